import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../../scripts/steps/chromium.js";
import { serve } from "../../e2e/server.js";
import { build } from "./library.js";

/** Serves the build that is being measured, and calls `work` with that site, a browser and a page of a laptop's size. */
export async function inChromium(work) {
  const site = await serve(join(build, "dist"));
  const browser = await chromium.launch({ executablePath: await findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
    return await work({ site, browser, page });
  } finally {
    await browser.close();
    await site.close();
  }
}

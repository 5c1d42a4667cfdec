import { existsSync } from "node:fs";
import { attempt, run, runPackage, which } from "./process.js";
import { log } from "./project.js";

/** The headless shell comes first: it has no browser window to set up, so a test starts in half the time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const onPath = () => NAMES.map((name) => which(name)).find(Boolean);

/** The path of a Chromium for the browser tests, which is installed if there is none. */
export async function findChromium() {
  const known = process.env.HOPSLIDE_CHROMIUM || onPath();
  if (known) return known;

  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return chromium.executablePath();

  const apt = process.getuid?.() === 0 && which("apt-get");
  if (apt) {
    log("installing Chromium for the browser tests");
    attempt(apt, ["update"]);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run(apt, ["install", "--yes", "--quiet", "chromium-headless-shell", "fonts-noto-cjk"], { env });
    return onPath();
  }
  runPackage("@playwright/test", "playwright", ["install", "chromium"]);
  return chromium.executablePath();
}

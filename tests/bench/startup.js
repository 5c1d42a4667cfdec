// A first visit to a page with one tag, from a host that gzips, on a slow connection.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { inChromium } from "./helpers/browser.js";
import { build } from "./helpers/library.js";
import { median } from "./helpers/timing.js";

const PAGE =
  '<!doctype html><script defer src="hopslide.js"></script><hopslide-puzzle start="WWW*BBB"></hopslide-puzzle>';
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: -1 };
const VISITS = 7;

/** Runs in the page, before its own script. `timeline` resolves to when each thing happened. */
function watchStartUp() {
  const times = {};
  window.Worker = class extends Worker {
    constructor(...args) {
      times.workerCreated = performance.now();
      super(...args);
      // The first reply that carries progress has come from the C++.
      this.addEventListener("message", ({ data }) => {
        if (data.value?.progress) times.workerReady ??= performance.now();
      });
    }
  };
  window.timeline = new Promise((resolve) => {
    const look = () => {
      const root = document.querySelector("hopslide-puzzle")?.shadowRoot;
      if (root?.querySelector("[part=stage] .frog")) times.board ??= performance.now();
      // A timer that is set in a frame fires after that frame is painted.
      if (!root?.textContent.includes("10 moves")) return requestAnimationFrame(() => setTimeout(look));
      const [script] = performance.getEntriesByName(new URL("hopslide.js", location).href);
      resolve({ ...times, downloaded: script.responseEnd, answer: performance.now() });
    };
    look();
  });
}

/** Each visit has a new browser context, and so no cache of the script or of its compiled code. */
async function visit(browser, address) {
  const page = await browser.newPage({ locale: "en-US" });
  await page.addInitScript(watchStartUp);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(address);
  const timeline = await page.evaluate("timeline");
  await page.close();
  return timeline;
}

export default function measure() {
  return inChromium(async ({ site, browser }) => {
    const script = gzipSync(readFileSync(join(build, "dist/hopslide.js")));
    site.add("hopslide.js", script, { "content-encoding": "gzip" });
    const visits = [];
    for (let at = 0; at < VISITS; at++) visits.push(await visit(browser, site.add("post.html", PAGE)));
    const row = (work, timeOf, maxRatio) => ({
      work: `Start-up: ${work}`,
      time: median(visits.map(timeOf)),
      maxRatio,
    });
    const workerTime = (times) => times.workerReady - times.workerCreated;
    return [
      row("downloading the page and the script", (times) => times.downloaded),
      row(
        "the main thread, before and after the worker",
        (times) => times.answer - times.downloaded - workerTime(times),
      ),
      row("the worker, from its creation to its first result", workerTime, 0.5),
      row("until the first board", (times) => times.board),
      row("until the first answer", (times) => times.answer, 1.1),
    ];
  });
}

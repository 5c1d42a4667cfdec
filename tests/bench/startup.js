// A first visit to a page with one tag, from a host that gzips, on a slow connection.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { inChromium } from "./helpers/browser.js";
import { build } from "./helpers/library.js";
import { median } from "./helpers/timing.js";

const WIDGET = { script: "hopslide.js", element: "hopslide-puzzle" };
const REPLAY = { script: "hopslide-replay.js", element: "hopslide-replay" };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: -1 };
const VISITS = 7;

/** Runs in the page, before its own script. `timeline` resolves to when each thing happened. */
function watchStartUp({ script, element }) {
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
      const root = document.querySelector(element)?.shadowRoot;
      if (root?.querySelector("[part=stage] .frog")) times.board ??= performance.now();
      // A timer that is set in a frame fires after that frame is painted.
      if (!root?.textContent.includes("10 moves")) return requestAnimationFrame(() => setTimeout(look));
      const [download] = performance.getEntriesByName(new URL(script, location).href);
      resolve({ ...times, downloaded: download.responseEnd, answer: performance.now() });
    };
    look();
  });
}

/** Each visit has a new browser context, and so no cache of the script or of its compiled code. */
async function visit(browser, address, tag) {
  const page = await browser.newPage({ locale: "en-US" });
  await page.addInitScript(watchStartUp, tag);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(address);
  const timeline = await page.evaluate("timeline");
  await page.close();
  return timeline;
}

async function visitsTo(tag, site, browser) {
  const { script, element } = tag;
  site.add(script, gzipSync(readFileSync(join(build, "dist", script))), { "content-encoding": "gzip" });
  const post = `<!doctype html><script defer src="${script}"></script><${element} start="WWW*BBB"></${element}>`;
  const visits = [];
  for (let at = 0; at < VISITS; at++) visits.push(await visit(browser, site.add("post.html", post), tag));
  return visits;
}

export default function measure() {
  return inChromium(async ({ site, browser }) => {
    const visits = await visitsTo(WIDGET, site, browser);
    // In a build that has no small script, a replay needs the whole widget.
    const hasReplay = existsSync(join(build, "dist", REPLAY.script));
    const replayVisits = hasReplay ? await visitsTo(REPLAY, site, browser) : visits;
    const [widgetTime, replayTime] = [visits, replayVisits].map((all) =>
      median(all.map(({ answer }) => answer)),
    );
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
      {
        work: "Start-up: the small script, until the first answer",
        time: replayTime,
        baseline: widgetTime,
        target: "at least 2.5x",
        isMet: hasReplay && 2.5 * replayTime <= widgetTime,
      },
    ];
  });
}

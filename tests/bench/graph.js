// The Graph tab in Chromium: how long a layout takes, and whether turning and panning stay smooth.
import { inChromium } from "./helpers/browser.js";
import { median } from "./helpers/timing.js";

const GRAPHS = [
  { name: "the two halves of the 2×3", start: "2 1 3/4 5 .", maxMs: 500 },
  { name: "five frogs a side", start: "WWWWW*BBBBB", maxMs: 3000 },
];
const MAX_FRAME_MS = 50;
const ROUNDS = 3;

/** Runs in the page. Opens the tab, and returns the time until the graph has been painted. */
async function timeLayout(widget) {
  const began = performance.now();
  widget.mode = "graph";
  // A timer that is set in a frame fires after that frame is painted.
  while (!widget.shadowRoot.querySelector("svg.graph path"))
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}

/** Runs in the page. Moves the graph once in each frame, first whole and then zoomed in. Returns the longest frame. */
async function longestFrame(graph) {
  const frames = [];
  for (const key of [...Array(20).fill("ArrowRight"), "+", ...Array(20).fill("ArrowLeft")]) {
    const began = await new Promise(requestAnimationFrame);
    graph.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true, cancelable: true }));
    frames.push((await new Promise(requestAnimationFrame)) - began);
  }
  return Math.max(...frames);
}

export default function measure() {
  const row = (work, times, maxMs) => {
    const time = median(times);
    return { work, time, target: `at most ${maxMs} ms`, isMet: time <= maxMs };
  };
  return inChromium(async ({ site, browser }) => {
    const rows = [];
    for (const { name, start, maxMs } of GRAPHS) {
      const [layouts, frames] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
        await page.goto(`${site.url}#${new URLSearchParams({ start })}`);
        await page
          .locator("[part=answer]")
          .getByText(/moves|No route/)
          .first()
          .waitFor();
        layouts.push(await page.locator("hopslide-puzzle").evaluate(timeLayout));
        await page.getByRole("button", { name: "Last", exact: true }).click({ timeout: 5000 });
        frames.push(await page.locator("svg.graph").evaluate(longestFrame));
        await page.close();
      }
      rows.push(row(`Graph: ${name}, from opening the tab until drawn`, layouts, maxMs));
      rows.push(row(`Graph: ${name}, longest frame while turning and panning`, frames, MAX_FRAME_MS));
    }
    return rows;
  });
}

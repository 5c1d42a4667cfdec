// The lesson in Chromium on the hardest 3×3: how soon a step is drawn, and whether playing blocks the page.
import { inChromium } from "./helpers/browser.js";
import { loadLibrary } from "./helpers/library.js";
import { median, millisecondsOf } from "./helpers/timing.js";

const { solve } = await loadLibrary();
const PUZZLE = "#start=8672543%2E1&goal=12345678%2E&algorithm=bfs";
const LAST_STEP = 181_380;
const STEPS = [10, 90_000, 1000, 150_000, 20_000, LAST_STEP - 1, LAST_STEP];
const [MAX_SOLVES, LEAST_TARGET_MS, MAX_TASK_MS] = [20, 100, 50];
const [THROTTLE, MAX_FRAME_MS] = [4, 100];
const [ROUNDS, SOLVES] = [3, 50];

/** Runs in the page, before its own script: `drawn(step)` resolves to the time when the tree is painted. */
function watchTree() {
  window.drawn = (step) =>
    new Promise((resolve) => {
      const isDrawn = () =>
        document
          .querySelector("hopslide-puzzle")
          ?.shadowRoot?.querySelector(`hopslide-tree[data-step="${step}"]`);
      // A timer set in a frame fires after that frame's painting.
      const look = () =>
        isDrawn() ? resolve(performance.now()) : requestAnimationFrame(() => setTimeout(look));
      look();
    });
  const step = new URLSearchParams(location.hash.slice(1)).get("step");
  if (step) window.opened = window.drawn(step);
}

/** Times a warm solve in the library. Timing it through the element would include a render, and so loosen the target. */
async function timeSolve() {
  const times = [];
  for (let run = 0; run < SOLVES; run++)
    times.push(await millisecondsOf(() => solve("8672543.1", { goal: "12345678.", algorithm: "bfs" })));
  return median(times);
}

async function open(page, site, step) {
  await page.goto("about:blank");
  await page.goto(`${site.url}${PUZZLE}&mode=search&step=${step}`);
  return page.evaluate("opened");
}

const timeStep = (page, step) =>
  page.evaluate(async (wanted) => {
    const began = performance.now();
    document.querySelector("hopslide-puzzle").step = wanted;
    return (await window.drawn(wanted)) - began;
  }, step);

/** The longest task on the main thread. It comes from a trace, since the Long Tasks API reports nothing under 50 ms. */
async function longestTask(browser, page) {
  await timeStep(page, 0);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("Full");
  await browser.startTracing(page, {
    categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"],
  });
  await page.getByRole("button", { name: "Play", exact: true }).evaluate((play, last) => {
    performance.mark("playing");
    play.click();
    return window.drawn(last);
  }, LAST_STEP);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.find(({ name }) => name === "playing");
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts, dur }) =>
      name === "RunTask" && pid === main.pid && tid === main.tid && ts + dur > main.ts,
  );
  return Math.max(...tasks.map(({ dur }) => dur / 1000));
}

/** The longest frame of a whole search at full speed, on a CPU as slow as a phone's. */
async function slowFrames(page) {
  await timeStep(page, 0);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  const frames = await page
    .getByRole("button", { name: "Play", exact: true })
    .evaluate(async (play, last) => {
      const times = [performance.now()];
      const note = () => times.push(performance.now()) && requestAnimationFrame(note);
      play.click();
      note();
      await window.drawn(last);
      await new Promise((resolve) => setTimeout(resolve, 800));
      return times.slice(1).map((time, at) => time - times[at]);
    }, LAST_STEP);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return Math.max(...frames);
}

/** The same in a new browser, where none of the code that draws the tree has been compiled yet. */
const firstSlowFrames = () =>
  inChromium(async ({ site, page }) => {
    await page.addInitScript(watchTree);
    await open(page, site, 0);
    await page.getByRole("combobox", { name: "Speed" }).selectOption("Full");
    return slowFrames(page);
  });

export default async function measure() {
  const solving = await timeSolve();
  return inChromium(async ({ site, browser, page }) => {
    await page.addInitScript(watchTree);
    const [links, steps, tasks, frames, firstFrames] = [[], [], [], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      links.push(await open(page, site, LAST_STEP));
      const times = [];
      for (const step of STEPS) times.push(await timeStep(page, step));
      steps.push(Math.max(...times));
      tasks.push(await longestTask(browser, page));
      frames.push(await slowFrames(page));
      firstFrames.push(await firstSlowFrames());
    }

    const within = (work, times, most) => {
      const time = median(times);
      return { work, time, target: `at most ${Math.round(most)} ms`, isMet: time <= most };
    };
    const mostToDraw = Math.max(MAX_SOLVES * solving, LEAST_TARGET_MS);
    return [
      { work: "Lesson: one plain BFS solve, in Node", time: solving },
      within("Lesson: slowest step, from setting it until drawn", steps, mostToDraw),
      { work: "Lesson: last step from its link, loading the page included", time: median(links) },
      within("Lesson: longest main-thread task at full speed", tasks, MAX_TASK_MS),
      within("Lesson: longest frame at full speed, with the CPU four times slower", frames, MAX_FRAME_MS),
      within("Lesson: the same on the first play in a new browser", firstFrames, MAX_FRAME_MS),
    ];
  });
}

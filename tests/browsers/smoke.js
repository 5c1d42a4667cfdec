// Run by `npm run test:browsers`, with the browsers' names as arguments.
import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { after, before, describe, it } from "node:test";
import { serve } from "../e2e/server.js";
import { BROWSERS } from "./browsers.js";
import { userOf } from "./user.js";

const INDEX = new URL("../../dist/index.html", import.meta.url).href;
const SCREENSHOTS = new URL("../../build/screenshots/", import.meta.url);
const ANSWER = "[part=answer] [role=status]";
const BOARD = "[part=stage] [part=board]";
const HINTED = `${BOARD} [aria-pressed=true]`;

/** `atStart` and `atGoal` match what a screen reader is told of the board. */
const PUZZLES = {
  tiles: {
    attributes: { start: "4137265.8", goal: "12345678." },
    layoutClass: "multi-row",
    moves: 7,
    atStart: /4, 1, 3; 7, 2, 6; 5, gap, 8$/,
    atGoal: /1, 2, 3; 4, 5, 6; 7, 8, gap$/,
  },
  frogs: {
    attributes: { start: "WWW*BBB", goal: "BBB*WWW" },
    layoutClass: "single-row",
    moves: 10,
    atStart: /(white, ){3}empty(, black){3}$/,
    atGoal: /(black, ){3}empty(, white){3}$/,
  },
  cards: {
    attributes: { start: "s.A/ssB", goal: "??B/??A", rules: "grid" },
    layoutClass: "multi-row",
    moves: 17,
    atStart: /s, gap, A; s, s, B$/,
    atGoal: /B; .*A$/,
  },
};

/** What to try in each mode, once the puzzle is solved. */
const MODES = {
  async replay(user, { moves, atStart, atGoal }) {
    await user.sees(BOARD, atStart);
    await user.clicks("Next");
    await user.sees(".count", new RegExp(`^1 / ${moves}$`));
    await user.pressesRight();
    await user.sees(".count", new RegExp(`^2 / ${moves}$`));
    await user.clicks("Last");
    await user.sees(BOARD, atGoal);
  },
  async search(user) {
    await user.sees(".sentence", /^Only the start is waiting/);
    await user.clicks("Last");
    await user.sees(".sentence", /^The goal, in \d+ moves/);
    await user.seesTree();
  },
  async compare(user, { moves }) {
    await user.sees("[part=chart]");
    await user.sees("tbody tr:first-child td", new RegExp(`^${moves}$`));
    await user.sees("tbody tr:last-child td", /^[^…]/);
  },
  async play(user, { atStart }) {
    await user.sees(BOARD, atStart);
    await user.clicks("Hint");
    await user.sees(HINTED);
    await user.clicksOn(HINTED);
    await user.sees("button[aria-label=Undo]:not([aria-disabled])");
  },
  async quiz(user) {
    await user.sees(".choices button");
    await user.clicksOn(".choices button");
    await user.sees(".verdict", /^(Right|No)/);
  },
  async graph(user, { moves }) {
    await user.sees(".graph-caption", /^BFS begins at the start/);
    await user.sees(".walker strong", new RegExp(`^${moves} moves from the goal`));
    await user.clicks("Last");
    await user.sees(".graph-caption", new RegExp(`^BFS meets the goal at depth ${moves}\\.`));
    await user.sees(".graph .marker");
  },
};

// These two run in the page.
function followLink(attributes) {
  location.hash = new URLSearchParams(attributes);
}
function addWidget(attributes) {
  const widget = document.createElement("hopslide-puzzle");
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  document.body.append(widget);
}

function smokeTest(name) {
  let browser, user, site, host;
  before(async () => {
    browser = await BROWSERS[name].launch({ width: 1280, height: 1000 });
    user = userOf(browser);
    [site, host] = [await serve(), await serve()];
  });
  after(() => Promise.all([browser?.close(), site?.close(), host?.close()]));

  /** A page on another origin than the script's. */
  function hostPage(policy) {
    const page = `<!doctype html><title>Host</title><script src="${site.url}hopslide.js"></script><body>`;
    return host.add("host.html", page, policy ? { "content-security-policy": policy } : {});
  }
  const withoutWorker = () => `default-src 'self'; script-src ${site.origin} 'wasm-unsafe-eval'`;

  function check(title, body) {
    it(title, async () => {
      try {
        await body();
      } finally {
        // Moving pieces come to rest first.
        await browser.evaluate(() => new Promise((done) => setTimeout(done, 500)));
        const file = `${name} ${title}.png`.replace(/[^\w.]+/g, "-");
        await writeFile(new URL(file, SCREENSHOTS), await browser.screenshot());
      }
    });
  }

  const places = [
    ["page", Object.keys(MODES), () => site.url, followLink],
    ["page from a file", ["replay"], () => INDEX, followLink],
    ["widget from another origin", ["replay"], () => hostPage(), addWidget],
    [
      "widget under a strict policy",
      ["replay"],
      () => hostPage(`${withoutWorker()}; worker-src blob:`),
      addWidget,
    ],
  ];
  for (const [place, modes, address, show] of places)
    for (const mode of modes)
      for (const [kind, puzzle] of Object.entries(PUZZLES))
        check(`${place}: ${mode}, ${kind}`, async () => {
          await user.open(address(), show, { ...puzzle.attributes, mode, lang: "en" });
          await user.sees(`.${puzzle.layoutClass} .mode`);
          await user.sees(ANSWER, new RegExp(`^${puzzle.moves} moves`));
          await MODES[mode](user, puzzle);
          assert.deepEqual(await user.errors(), []);
        });

  check("widget names the directive that its worker needs", async () => {
    await user.open(hostPage(withoutWorker()), addWidget, { ...PUZZLES.frogs.attributes, lang: "en" });
    await user.sees("[part=error]", /worker-src blob:/);
    assert.match((await user.errors()).join("\n"), /^.*worker-src blob:$/);
  });
}

await mkdir(SCREENSHOTS, { recursive: true });
for (const name of process.argv.slice(2)) describe(name, () => smokeTest(name));

import { readFileSync } from "node:fs";
import {
  answer,
  board,
  button,
  caption,
  expect,
  expectBoard,
  menu,
  scrubber,
  tab,
  test,
} from "../fixtures.js";

const SAMPLES = {
  tiles: {
    path: ["12345678.", "1234567.8", "1234.6758", "123.46758"],
    moves: ["slide 8 to the right", "slide 5 down", "slide 4 to the right"],
  },
  frogs: {
    path: ["*WWBB", "WW*BB", "WWBB*"],
    moves: ["white hops over one, left", "black hops over one, left"],
  },
};

/** Counts the animations that the page starts, in `window.animated`. */
const countAnimations = (page) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.animated = 0;
    Element.prototype.animate = function (...args) {
      window.animated++;
      return animate.apply(this, args);
    };
  });

test("opens on a solved example, and every other example is one click away", async ({ page, open }) => {
  await open();
  await expect(answer(page)).toContainText("7 moves");
  for (const part of [answer(page), board(page), button(page, "Play")])
    await expect(part).toBeInViewport({ ratio: 1 });

  for (const [puzzle, examples] of Object.entries({
    "Sliding tiles": {
      "Sample 1": "3 moves",
      "Sample 2": "22 moves",
      Hardest: "31 moves",
      "No route": "No route",
      "4×4": "\\d+ moves",
      "5×5": "\\d+ moves",
    },
    "Frogs and cups": {
      "Sample 1": "2 moves",
      "Sample 2": "10 moves",
      "Sample 3": "1 move",
      Hardest: "44 moves",
      "No route": "No route",
    },
  })) {
    await tab(page, puzzle).click();
    await expect(tab(page, puzzle)).toHaveAttribute("aria-selected", "true");
    for (const [name, expectedText] of Object.entries(examples)) {
      await button(page, name).click();
      await expect(answer(page)).toHaveText(new RegExp(`^${expectedText} `));
    }
  }
});

for (const [kind, { path, moves }] of Object.entries(SAMPLES)) {
  const last = moves.length;

  test(`${kind}: buttons, keys, scrubber and list all move along the path`, async ({
    page,
    open,
    events,
  }) => {
    await open({ start: path[0], goal: path[last] });
    const list = page.getByRole("list", { name: "Moves" }).getByRole("button");
    await expect(list).toHaveText(["0 Start", ...moves.map((move, at) => `${at + 1} ${move}`)]);
    await expect(button(page, "Previous")).toBeDisabled();
    const expectStep = async (step) => {
      await expectBoard(page, path[step]);
      await expect(caption(page)).toContainText(moves[step - 1] ?? "Start");
      await expect(list.nth(step)).toHaveAttribute("aria-current", "step");
      expect((await events("step")).at(-1)).toEqual({ step, position: path[step] });
    };

    for (const [key, step] of [
      ["ArrowRight", 1],
      ["End", last],
      ["ArrowLeft", last - 1],
      ["Home", 0],
      ["Space", last],
    ]) {
      await page.keyboard.press(key);
      await expectStep(step);
    }
    for (const [name, step] of [
      ["Previous", last - 1],
      ["First", 0],
      ["Next", 1],
      ["Last", last],
    ]) {
      await button(page, name).click();
      await expectStep(step);
    }
    await expect(button(page, "Next")).toBeDisabled();
    await scrubber(page).fill("0");
    await expectStep(0);
    await list.nth(1).click();
    await expectStep(1);
    expect(await events("solved")).toMatchObject([{ moves: last, path }]);
  });
}

test("plays at the chosen speed to the end, and pauses", async ({ page, open, events }) => {
  await open({ start: "WWW*BBB" });
  await menu(page, "Speed").selectOption("1/s");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await expect(button(page, "Next")).toBeEnabled();
  await menu(page, "Speed").selectOption("8/s");
  await button(page, "Play").click();
  await expectBoard(page, "BBB*WWW");
  await expect(button(page, "Play")).toBeVisible();
  expect((await events("step")).map(({ step }) => step)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

for (const start of ["8672543.1", "WWW*BBB"]) {
  test(`fast clicking leaves every piece of ${start} in its place`, async ({ page, open }) => {
    const places = () =>
      board(page).evaluate(async (svg) => {
        await Promise.allSettled(svg.getAnimations({ subtree: true }).map(({ finished }) => finished));
        const origin = svg.getBoundingClientRect();
        return Array.from(svg.querySelectorAll("[data-cell]:has(*)"), (one) => {
          const { x, y } = one.getBoundingClientRect();
          return [
            one.dataset.cell,
            one.textContent.trim(),
            Math.round(x - origin.x),
            Math.round(y - origin.y),
          ];
        });
      });
    await open({ start, step: 6 });
    await expect(scrubber(page)).toHaveValue("6");
    const atRest = await places();

    await button(page, "First").click();
    await button(page, "Next").click({ clickCount: 7 });
    await button(page, "Previous").evaluate((previous) => [1, 2, 3].map(() => previous.click()));
    await button(page, "Next").dblclick();
    await expect(scrubber(page)).toHaveValue("6");
    expect(await places()).toEqual(atRest);
  });
}

test("a move is animated unless motion is reduced", async ({ page, open }) => {
  await countAnimations(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open({ start: "*WWBB", goal: "WWBB*" });
  await button(page, "Next").click();
  await expectBoard(page, "WW*BB");
  expect(await page.evaluate("animated")).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await button(page, "Next").click();
  await expectBoard(page, "WWBB*");
  expect(await page.evaluate("animated")).toBe(1);
});

test("Copy gives the textbook program for the puzzle shown", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open();
  await page.getByRole("heading", { name: "A program you can submit" }).click();
  for (const [puzzle, file] of [
    ["Sliding tiles", "tiles.cpp"],
    ["Frogs and cups", "frogs.cpp"],
  ]) {
    await tab(page, puzzle).click();
    const program = page.getByRole("group", { name: file });
    await button(program, "Copy").click();
    await expect(program.getByRole("status")).toHaveText("Copied");
    const source = readFileSync(
      new URL(`../../../textbook/${file.split(".")[0]}/${file}`, import.meta.url),
      "utf8",
    );
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(source);
  }
});

test("a browser without WebAssembly gets a message", async ({ page, open }) => {
  await page.addInitScript(() => delete window.WebAssembly && delete window.Worker);
  await open();
  await expect(page.getByRole("alert")).toContainText("with WebAssembly turned on");
});

test("a browser that cannot parse the script gets a message", async ({ page, site, open, pageErrors }) => {
  const message = page.getByText("Safari 16.4 or a later browser");
  await open();
  await expect(message).toBeHidden();
  site.add("page.js", "syntax from the future");
  await open();
  await expect(message).toBeVisible();
  expect(pageErrors.splice(0)).toHaveLength(1);
});

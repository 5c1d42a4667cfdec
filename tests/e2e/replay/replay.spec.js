// hopslide-replay.js, the small script.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { solve } from "hopslide";
import { answer, test as base, button, caption, expect, expectBoard } from "../fixtures.js";

const SCRIPT = new URL("../../../dist/hopslide-replay.js", import.meta.url);
const tag = (attributes = 'start="WWW*BBB"') => `<hopslide-replay ${attributes}>Ten hops.</hopslide-replay>`;
const post = (body = tag(), script = "hopslide-replay.js") =>
  `<!doctype html><meta charset="utf-8"><script defer src="${script}"></script>${body}`;

const test = base.extend({
  /** Opens a page that has the script and this body. */
  show: async ({ page, site }, use) => {
    await use((body, headers) => page.goto(site.add("post.html", post(body), headers)));
  },
});

const set = (page, values) =>
  page.locator("hopslide-replay").evaluate((it, given) => void Object.assign(it, given), values);

async function expectWorking(scope) {
  await expect(answer(scope)).toContainText("10 moves");
  await button(scope, "Last").click();
  await expectBoard(scope, "BBB*WWW");
}

test("the script is ASCII, and at most 64 kB gzipped", () => {
  const script = readFileSync(SCRIPT);
  expect(script.findIndex((byte) => byte > 127)).toBe(-1);
  expect(gzipSync(script).length).toBeLessThanOrEqual(64_000);
});

test("it finds the path that the library's BFS finds, up to its limit", async ({ page, show, events }) => {
  await show();
  await expect.poll(() => events("solved")).toHaveLength(1);
  for (const [index, { start, ...options }] of [
    { start: "8672543.1" },
    { start: "283104765", goal: "snail" },
    { start: "1 2/3 .", goal: "1 2/3 ." },
    { start: "9 8 7 6 5/4 3 2 1 ." },
    { start: "21345678." },
    { start: "WW*BB", reach: 1 },
    { start: "WW*BB", goal: "WW*WB" },
    { start: "WWWWWWWWW*BBBBBBBBBB", reach: 2 },
    { start: `BB${"W".repeat(28)}*` },
  ].entries()) {
    await set(page, { goal: undefined, reach: undefined, start, ...options });
    const expected = await solve(start, { ...options, algorithm: "bfs" });
    await expect.poll(() => events("solved")).toHaveLength(index + 2);
    const { goal, moves, path } = expected;
    expect((await events("solved")).at(-1)).toEqual({ start: expected.start, goal, moves, path });
  }
  await set(page, { start: "WWW*BBB", reach: 2 ** 32 });
  await expect(answer(page)).toContainText(`${(await solve("WWW*BBB", { reach: 6 })).moves} moves`);
});

test("it says what is wrong, in every language, and recovers", async ({ page, show, events }) => {
  await show();
  const cases = [
    [{ start: "" }, "empty", /Give the tag a start/],
    [{ goal: "/" }, "empty", /^The goal holds no position/],
    [{ start: "12345678" }, "no-gap", /no gap/],
    [{ start: "WW**BB" }, "many-gaps", /more than one gap/],
    [{ start: "[1,2,3,0]" }, "bad-symbol", /“\[”.*hopslide\.js and <hopslide-puzzle>/],
    [{ start: "12345o78." }, "bad-symbol", /“o”.*If this is another notation and not a typo/],
    [{ goal: "BBR*WWW" }, "bad-symbol", /^In the goal: “R”/],
    [{ start: "12345679." }, "bad-pieces", /Tile 9 .* 8 is missing/],
    [{ start: "1 2 3/4 ." }, "bad-shape", /Row 2 has a length of 2/],
    [{ start: "1 2 3 4 5 ." }, "bad-shape", /Put a \/ between/],
    [{ goal: "WB*" }, "bad-shape", /^The start has 7 cups, but the goal has 3/],
    [{ goal: "12345678." }, "bad-shape", /^One of .* tiles, and the other is frogs/],
    [{ goal: "snail" }, "bad-option", /“snail”.*mirror/],
    [{ start: "12345678.", goal: "1 2/3 ." }, "bad-shape", /^The start is 3x3, but the goal is 2x2/],
    [{ start: "W*B B*W *WB" }, "bad-shape", /list of puzzles, use hopslide\.js and <hopslide-puzzle>/],
    [{ start: "1 2 3 4/5 6 7 8/9 10 11 ." }, "too-large", /two million.*hopslide\.js/],
    [{ start: "WWWWWWWWWW*BBBBBBBBBB" }, "too-large", /two million.*hopslide\.js/],
    [{ start: `${"W".repeat(40)}*` }, "too-large", /31 cups\.$/],
    [{ rules: "ring 2" }, "bad-option", /rules.*hopslide\.js/],
    [{ reach: 0 }, "bad-option", /reach must be a whole number from 1 up, not “0”/],
    [{ step: "last" }, "bad-option", /step must be .* not “last”/],
    [{ theme: "blue" }, "bad-option", /theme must be one of auto, light, dark/],
  ];
  const valid = { start: "WWW*BBB", goal: "", reach: undefined, rules: "", step: 0, theme: "", lang: "en" };
  for (const [values, code, message] of cases) {
    await set(page, { ...valid, ...values });
    await expect(page.getByRole("alert")).toHaveText(message);
    expect((await events("error")).at(-1)).toEqual({ code, message: expect.stringMatching(message) });
    for (const lang of ["zh-Hans", "zh-Hant"]) {
      await set(page, { lang });
      await expect(page.getByRole("alert")).toHaveText(/^[^{]*\p{Script=Han}[^{]*$/u);
      // The other script does not define this tag, so advice to change one must name both.
      const advice = await page.getByRole("alert").textContent();
      expect(advice.includes("<hopslide-puzzle>")).toBe(advice.includes("hopslide.js"));
    }
  }
  expect(await events("error")).toHaveLength(cases.length);
  await set(page, valid);
  await expectWorking(page);
});

test("with no route, it names an assumed goal or frogs that differ", async ({ page, show }) => {
  const notice = page.locator("[part=notice]");
  await show(tag('start="WWW*BBB" goal="BBB*WWB"'));
  await expect(answer(page)).toHaveText(/No route\s+The goal cannot be reached/);
  await expect(notice).toContainText("The start has 3 white frogs, but the goal has 2.");
  for (const goal of ["", " "]) {
    await set(page, { start: "283104765", goal });
    await expect(notice).toHaveText("No goal was given, so “12345678.” was assumed.");
    await set(page, { goal: "12345678." });
    await expect(notice).toHaveCount(0);
    await expect(answer(page)).toContainText("No route");
  }
  await set(page, { start: "WWW*BBB", goal: "" });
  await expectWorking(page);
  await expect(notice).toHaveCount(0);
});

test("a solver that throws is not said to have failed to start, and the next puzzle works", async ({
  page,
  show,
}) => {
  // The binding throws if it is given anything but a string.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      postMessage.call(this, request.start === "W*B" ? { ...request, start: 1 } : request);
    };
  });
  await show(tag('start="W*B"'));
  await expect(page.getByRole("alert")).toHaveText(/^hopslide failed while solving this puzzle.*string/);
  await set(page, { start: "WWW*BBB" });
  await expectWorking(page);
});

test("`step` and the keys move it, and the host page gets none of those keys", async ({
  page,
  show,
  events,
}) => {
  await show(tag('start="123.46758" step="1"'));
  await page.evaluate(() =>
    addEventListener("keydown", ({ key }) => document.body.append(`host got ${key}`)),
  );
  await expectBoard(page, "1234.6758");
  await page.locator("hopslide-replay").evaluate((it) => it.focus());
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("hopslide-replay")).toHaveAttribute("step", "2");
  await set(page, { step: 99 });
  await expectBoard(page, "12345678.");
  await expect(page.getByText("host got")).toHaveCount(0);
  expect(await events("step")).toEqual([
    { step: 1, position: "1234.6758" },
    { step: 2, position: "1234567.8" },
    { step: 3, position: "12345678." },
  ]);
  expect(await events("solved")).toHaveLength(1);
});

test("`autoplay` and the events wait until the tag is in view", async ({ page, show, events }) => {
  await show(`<div style="height: 3000px"></div>${tag('start="123.46758" autoplay')}`);
  await expect(answer(page)).toContainText("3 moves");
  await expect(button(page, "Play")).toBeAttached();
  expect(await events("solved")).toEqual([]);
  await page.locator("hopslide-replay").scrollIntoViewIfNeeded();
  await expectBoard(page, "12345678.");
  expect((await events("step")).map(({ step }) => step)).toEqual([0, 1, 2, 3]);
});

for (const start of ["WWW*BBB", "123.46758"])
  test(`of eight tags of ${start} with no placeholder, only those in view play`, async ({
    page,
    show,
    events,
  }) => {
    await show(tag(`start="${start}" autoplay`).repeat(8));
    await expect(answer(page)).toHaveCount(8);
    const tags = page.locator("hopslide-replay");
    await expect(tags.first()).toHaveAttribute("step", "3");
    const hasMoved = await tags.evaluateAll((all) => all.map(({ step }) => step > 0));
    expect(hasMoved).toEqual([true, true, true, false, false, false, false, false]);
    expect(await events("solved")).toHaveLength(3);
  });

test("a tag in view is solved before the tags that are not", async ({ page, show }) => {
  await page.addInitScript(() =>
    addEventListener("hopslide-solved", () => {
      const tags = [...document.querySelectorAll("hopslide-replay")];
      window.solvedByThen = tags.filter((it) => it.shadowRoot.querySelector(".answer")).length;
    }),
  );
  await show(`<div hidden>${tag('start="2 1 3 4 5/6 7 8 9 ."').repeat(19)}</div>${tag()}`);
  await expect.poll(() => page.evaluate(() => window.solvedByThen)).toBeLessThan(5);
});

test("it follows the page's language and theme, and takes the custom properties", async ({ page, show }) => {
  await show(`<div lang="zh-TW" style="color: white; --hopslide-radius: 3px">${tag()}</div>`);
  const frame = page.locator("[part=frame]");
  await expect(caption(page)).toContainText("起始");
  await expect(frame).toHaveCSS("color-scheme", "dark");
  await expect(frame).toHaveCSS("border-radius", "3px");
  await set(page, { lang: "zh-Hans", theme: "light" });
  await expect(caption(page)).toContainText("初始");
  await expect(frame).toHaveCSS("color-scheme", "light");
});

test("it works from another origin without CORS, and from file://", async ({ page, site, otherSite }) => {
  await page.goto(site.add("post.html", post(tag(), `${otherSite.url}hopslide-replay.js`)));
  await expectWorking(page);
  const file = test.info().outputPath("post.html");
  writeFileSync(file, post(tag(), SCRIPT));
  await page.goto(pathToFileURL(file).href);
  await expectWorking(page);
});

test("twenty tags share one worker, and each gets its own answer", async ({ page, show }) => {
  const moves = Array.from({ length: 20 }, (_, index) => index + 1);
  await show(moves.map((count) => tag(`start="*${"W".repeat(count)}" reach="1"`)).join(""));
  await expect(answer(page)).toContainText(moves.map((count) => new RegExp(`^\\s*${count} move`)));
  expect(page.workers()).toHaveLength(1);
});

for (const scripts of [
  ["hopslide-replay.js", "hopslide.js"],
  ["hopslide.js", "hopslide-replay.js"],
])
  test(`${scripts.join(" and then ")} work on one page, with a custom board too`, async ({ page, site }) => {
    const ring = '<hopslide-puzzle start="ab.cd" goal="a.bcd" rules="ring 2" step="1"></hopslide-puzzle>';
    const drawn = async (head) => {
      await page.goto(site.add("post.html", `<!doctype html>${head}${ring}${tag()}`));
      const widget = page.locator("hopslide-puzzle");
      await expect(answer(widget)).toContainText("1 move");
      await expect(caption(widget)).toContainText("Step 1");
      return (await widget.locator("[part=stage]").innerHTML()).replace(/<!--.*?-->/g, "");
    };
    const alone = await drawn('<script src="hopslide.js"></script>');
    expect(await drawn(scripts.map((name) => `<script src="${name}"></script>`).join(""))).toBe(alone);
    await expectWorking(page.locator("hopslide-replay"));
  });

test.describe("under a Content Security Policy", () => {
  const docs = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
  const [strict, older] = [...docs.matchAll(/^Content-Security-Policy: (.*)$/gm)].map(([, policy]) => policy);

  for (const [name, policy] of Object.entries({ strict, older }))
    test(`it works with the ${name} directives`, async ({ page, show }) => {
      await show(tag(), { "content-security-policy": policy });
      await expectWorking(page);
      await expect(page.locator("[part=frame]")).toHaveCSS("display", "grid");
    });

  for (const missing of ["worker-src blob:", "'wasm-unsafe-eval'"])
    test(`it names a missing ${missing}, below the tag's children`, async ({ page, show, events }) => {
      await show(tag(), { "content-security-policy": strict.replace(missing, "") });
      await expect(page.getByRole("alert")).toContainText(missing);
      await expect(page.locator("body")).toMatchAriaSnapshot("- text: Ten hops.");
      expect(await events("error")).toMatchObject([{ code: "unsupported" }]);
    });
});

test("a browser that is too old is told so", async ({ page, show }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await show();
  await expect(page.getByRole("alert")).toContainText("needs Chrome 109");
});

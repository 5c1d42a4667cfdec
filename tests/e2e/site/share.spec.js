// Opens each thing that Share produces, as the person who receives it would.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { answer, test as base, button, expect, expectBoard, field, linkOf, scrubber } from "../fixtures.js";

const TILES = { start: "12345678.", goal: "123.46758" };
const FROGS = { start: "WWW*BBB", goal: "BBB*WWW" };
const LINK = "Link to this step";
const TAG = /^(Tag for your page|Full tag)$/;
const SMALL_TAG = "Small tag (recommended)";
const IFRAME = "Iframe";

const box = (page, name) => page.getByRole("group", { name, exact: true });
const snippet = (page, name) => box(page, name).locator("pre").textContent();
const status = (page) => page.locator("hopslide-share > .row").getByRole("status");

/** Makes a file and downloads it. */
async function download(page, format) {
  await button(page, format).click();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /^Download/ }).click(),
  ]);
  const path = test.info().outputPath(saved.suggestedFilename());
  await saved.saveAs(path);
  return path;
}

const test = base.extend({
  /** Opens the page at a link, and its Share card. */
  share: async ({ page, open }, use) => {
    await use(async (link) => {
      await open(link);
      await expect(answer(page)).not.toContainText("Searching");
      await button(page, "Share").click();
      await page.getByText("Put it in your own page").click();
    });
  },
  /** Opens another site's page, which holds `html` in a column of that width. */
  paste: async ({ page, otherSite }, use) => {
    await use((html, width = 700) =>
      page.goto(
        otherSite.add(
          "post.html",
          `<!doctype html><meta charset="utf-8"><div style="width: ${width}px">${html}</div>`,
        ),
      ),
    );
  },
});

test("the link, the tag and the iframe open at this step", async ({ page, share, paste }) => {
  await share(FROGS);
  await button(page, "Last").click();
  await expect(box(page, LINK)).toContainText("step=10");
  const [link, tag, iframe] = await Promise.all([LINK, TAG, IFRAME].map((name) => snippet(page, name)));
  expect(new URL(link).hash).not.toMatch(/[.*]/);

  await paste(tag);
  await expectBoard(page, "BBB*WWW");
  await paste(iframe);
  await expectBoard(page.frameLocator("iframe"), "BBB*WWW");
  await expect(page.frameLocator("iframe").getByRole("banner")).toHaveCount(0);
  await page.goto(link);
  await expectBoard(page, "BBB*WWW");
  await expect(field(page, "Start")).toBeVisible();
});

for (const [name, link] of Object.entries({
  ...Object.fromEntries(
    ["replay", "search", "graph", "compare", "play", "quiz"].map((mode) => [mode, { ...TILES, mode }]),
  ),
  frogs: FROGS,
  "a choice of modes": { ...TILES, modes: "play replay" },
  "its rule": { ...FROGS, "show-rules": "" },
  "no route": { start: "21345678." },
})) {
  test(`the iframe fits ${name} in a blog's column`, async ({ page, share, paste }) => {
    await share(link);
    await paste(await snippet(page, IFRAME));
    const frame = page.frameLocator("iframe");
    await expect(answer(frame)).toContainText(/moves|No route/);
    const spare = await frame.locator("hopslide-puzzle").evaluate((it) => innerHeight - it.offsetHeight);
    expect(spare).toBeGreaterThanOrEqual(0);
    // The page's own widget has up to two rows of buttons that an embedded one lacks.
    expect(spare).toBeLessThan(link.mode === "replay" || link === FROGS ? 40 : 130);
  });
}

for (const [name, link, label, maxShift = 0] of [
  ["tiles", TILES, TAG],
  ["tiles, with the small script", TILES, SMALL_TAG],
  ["frogs, with the small script", { ...FROGS, reach: 2, step: 3 }, SMALL_TAG],
  ["a lesson on frogs", { ...FROGS, mode: "search" }, TAG, 100],
]) {
  test(`the tag for ${name} is short, and holds the room until its script comes`, async ({
    page,
    share,
    paste,
  }) => {
    await share(link);
    const [script, tag] = (await snippet(page, label)).split("\n");
    expect(script).toMatch(/^<script defer /);
    expect(tag.length).toBeLessThan(300);
    await paste(tag);
    await expect(page.getByText(link.start)).toBeVisible();
    const height = () => page.locator("body > div").evaluate((column) => column.offsetHeight);
    const reserved = await height();
    await page.addScriptTag({ url: script.match(/src="(.*?)"/)[1] });
    await expect(answer(page)).toContainText("moves");
    await expect(page.locator("[slot=placeholder]")).toBeHidden();
    expect(Math.abs((await height()) - reserved)).toBeLessThanOrEqual(maxShift);
  });
}

test("the small script is offered only where it shows the same", async ({ page, share }) => {
  for (const link of [
    { ...FROGS, mode: "search" },
    { ...FROGS, "hide-answer": "" },
    { ...FROGS, algorithm: "dfs" },
    { start: ".1234", goal: ".4321", rules: "ring 2" },
    { start: "1 2 3 4/5 6 7 8/9 10 . 11" },
    { start: "21345678." },
  ]) {
    await share(link);
    await expect(box(page, "Tag for your page")).toBeVisible();
    await expect(box(page, SMALL_TAG)).toHaveCount(0);
  }
});

test("on a phone the tags are shown whole, and a longer text is cut between lines", async ({
  page,
  share,
}) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await share(TILES);
  const hidden = await page
    .locator("hopslide-embed pre")
    .evaluateAll((all) => all.map((it) => it.scrollHeight - it.clientHeight));
  expect(hidden).toEqual([0, 0, 0]);

  await button(page, "Offline HTML file").click();
  await page.getByText("The text of hopslide.html").click();
  const lines = await box(page, "hopslide.html")
    .locator("pre")
    .evaluate((it) => {
      const { paddingTop, lineHeight } = getComputedStyle(it);
      return (it.clientHeight - Number.parseFloat(paddingTop)) / Number.parseFloat(lineHeight);
    });
  expect(lines).toBeCloseTo(Math.round(lines), 1);
});

test("each tag's script can be downloaded, from file:// too", async ({ page }) => {
  const built = (name) => new URL(`../../../dist/${name}`, import.meta.url);
  await page.goto(built("index.html").href);
  await button(page, "Share").click();
  await page.getByText("Put it in your own page").click();
  for (const name of ["hopslide-replay.js", "hopslide.js"]) {
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, `Download ${name}`).click(),
    ]);
    expect(saved.suggestedFilename()).toBe(name);
    expect(readFileSync(await saved.path()).equals(readFileSync(built(name)))).toBe(true);
  }
});

test.describe("in a browser set to Chinese", () => {
  test.use({ locale: "zh-TW" });

  test("the tags and the iframe keep that language, and are still ASCII", async ({ page, open }) => {
    await open(FROGS);
    await button(page, "分享").click();
    const snippets = page.locator("hopslide-embed pre");
    await expect(snippets).toHaveText([/ lang="zh-Hant"/, / lang="zh-Hant"/, /lang=zh-Hant/]);
    expect((await snippets.allTextContents()).join("")).toMatch(/^[\n -~]+$/);
  });
});

test("a link and a tag hold the chosen puzzle in canonical form, and the address keeps the text", async ({
  page,
  share,
}) => {
  const typed = "[4, 1, 3, 7, 2, 6, 5, 0, 8]\n[1, 2, 3, 0, 4, 6, 7, 5, 8]\n[1, 2, 3, 4, 5, 6, 7, 0, 8]";
  await share({ start: typed, each: "start", case: 2 });
  const { hash } = new URL(await snippet(page, LINK));
  expect(hash).toBe("#start=123%2E46758&goal=12345678%2E");
  expect(await snippet(page, TAG)).toContain(
    '<hopslide-puzzle start="123.46758" goal="12345678." lang="en">',
  );
  expect(linkOf(page).start).toBe(typed);
});

test("the offline file works with no network", async ({ page, context, share }) => {
  await share({ ...FROGS, step: 4 });
  const path = await download(page, "Offline HTML file");
  await expect(box(page, "hopslide.html")).toBeHidden();
  await page.getByText("The text of hopslide.html").click();
  expect((await snippet(page, "hopslide.html")) === readFileSync(path, "utf8")).toBe(true);
  await context.setOffline(true);
  await page.goto(pathToFileURL(path).href);
  await expect(scrubber(page)).toHaveValue("4");
  await field(page, "Start").fill("BBBW*WW");
  await expect(answer(page)).toContainText("1 move");
});

test("a download is removed when it no longer matches the page", async ({ page, share }) => {
  await share(FROGS);
  const file = page.getByRole("link", { name: /^Download/ });
  await button(page, "Offline HTML file").click();
  await expect(file).toBeVisible();
  await page.getByRole("tab", { name: "Try it" }).click();
  await expect(file).toBeHidden();
});

test("the SVG strip has a captioned board for each step from `from` to `to`", async ({ page, share }) => {
  await share({ ...TILES, from: 1 });
  const path = await download(page, "SVG strip");
  await expect(page.getByRole("img", { name: "Sliding tiles: 12345678. → 123.46758" })).toBeVisible();
  await page.goto(pathToFileURL(path).href);
  await expect(page.locator("parsererror")).toHaveCount(0);
  await expect(page.locator("svg > g > text")).toHaveText([
    "(1) slide 8 to the right",
    "(2) slide 5 down",
    "(3) slide 4 to the right",
  ]);
  await expect(page.getByText("7", { exact: true })).toHaveCount(3);
});

test("a picture respects to=0, as the replay does", async ({ page, share }) => {
  await share({ ...TILES, to: 0 });
  await page.goto(pathToFileURL(await download(page, "SVG strip")).href);
  await expect(page.locator("svg > g > text")).toHaveText(["Start"]);
});

test("the GIF decodes to frames that differ, and loops", async ({ page, share }) => {
  await share(TILES);
  const bytes = readFileSync(await download(page, "Animated GIF"));
  await expect(page.getByRole("img", { name: "Sliding tiles: 12345678. → 123.46758" })).toBeVisible();
  const { frames, loops } = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const sums = [];
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const pixels = new Uint8Array(image.allocationSize());
      await image.copyTo(pixels);
      image.close();
      sums.push(pixels.reduce((sum, byte) => (sum * 31 + byte) | 0));
    }
    return { frames: sums, loops: repetitionCount === Number.POSITIVE_INFINITY };
  }, bytes.toString("base64"));
  expect(new Set(frames).size).toBeGreaterThan(12);
  expect(loops).toBe(true);
});

for (const [kind, puzzle, moves] of [
  ["tiles", TILES, 3],
  ["frogs", FROGS, 10],
  ["a ring", { start: "1234.", goal: "1.234", rules: "ring 2" }, 1],
])
  test(`the moves in a GIF of ${kind} leave no trace behind`, async ({ page, share }) => {
    const lastFrameOf = async (link) => {
      await share(link);
      await button(page, "Animated GIF").click();
      return page.locator("hopslide-share img").evaluate(async ({ src }) => {
        const decoder = new ImageDecoder({ data: await (await fetch(src)).arrayBuffer(), type: "image/gif" });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { image } = await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 });
        const pixels = new Uint8Array(image.allocationSize());
        await image.copyTo(pixels);
        return pixels.toBase64();
      });
    };
    const played = Buffer.from(await lastFrameOf({ ...puzzle, to: moves }), "base64");
    const still = Buffer.from(await lastFrameOf({ ...puzzle, from: moves, to: moves }), "base64");
    expect(played.length).toBe(still.length);
    // The two files have different palettes.
    expect(played.filter((byte, index) => Math.abs(byte - still[index]) > 64).length).toBe(0);
  });

test("a path that cannot be drawn says why", async ({ page, share }) => {
  await share({ start: "21345678." });
  await button(page, "SVG strip").click();
  await expect(status(page)).toHaveText("There is no path to draw.");
  await share({ start: "8672543.1", algorithm: "dfs" });
  await button(page, "Animated GIF").click();
  await expect(status(page)).toContainText("up to 150 moves");
});

test("a custom board's symbols stay text in every output, in Markdown too", async ({
  page,
  share,
  paste,
}) => {
  const typed = `<b> "'&amp; _$&_ <!-- 青 .`;
  await share({ start: typed, goal: typed.split(" ").reverse().join(" "), rules: "row 2" });
  const [link, tag, iframe] = await Promise.all([LINK, TAG, IFRAME].map((name) => snippet(page, name)));
  expect(tag.replace(/<[^>]*>/g, "")).toMatch(/^[a-z\d\s&#;.:!-]+$/i);
  const file = pathToFileURL(await download(page, "Offline HTML file")).href;
  for (const [visit, scope] of [
    [() => paste(tag), page],
    [() => paste(iframe), page.frameLocator("iframe")],
    [() => page.goto(link), page],
    [() => page.goto(file), page],
  ]) {
    await visit();
    await expect(scope.locator("hopslide-puzzle")).toHaveJSProperty("start", typed);
    await expect(scope.locator("b")).toHaveCount(0);
  }
});

test("the tag is ASCII, so it can be pasted into a page in any encoding", async ({ page, share, paste }) => {
  await share({ start: "１２３４５６７．８" });
  const tag = await snippet(page, TAG);
  expect(tag).toMatch(/^[\n -~]+$/);
  await paste(tag);
  await expectBoard(page, "1234567.8");
});

test("an address on this computer gets a warning, and a public one does not", async ({
  page,
  share,
  site,
}) => {
  const warning = page.getByText("These links point to this computer");
  await share(FROGS);
  await expect(warning).toBeVisible();

  await page.goto(new URL("../../../dist/index.html", import.meta.url).href);
  await button(page, "Share").click();
  await expect(warning).toBeVisible();

  // Answered here from the loopback server; nothing is sent to this name.
  await page.route("http://school.test/**", async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: site.origin + new URL(route.request().url()).pathname }),
    });
  });
  await page.goto(site.url.replace(site.origin, "http://school.test"));
  await button(page, "Share").click();
  await page.getByText("Put it in your own page").click();
  await expect(box(page, TAG)).toContainText("http://school.test/course/hopslide/hopslide.js");
  await expect(warning).toBeHidden();
});

test("Copy works with the clipboard API and without, and selects the text when all fails", async ({
  page,
  context,
  share,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await share(FROGS);
  await page.evaluate(() => {
    window.board = navigator.clipboard;
  });
  const clipboard = () => page.evaluate(() => board.readText());
  const copy = async (name, expectedText) => {
    await button(box(page, name), "Copy").click();
    await expect(box(page, name).getByRole("status")).toHaveText(expectedText);
    return snippet(page, name);
  };
  expect(await copy(LINK, "Copied")).toBe(await clipboard());

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  expect(await copy(TAG, "Copied")).toBe(await clipboard());

  await page.evaluate(() => {
    document.execCommand = () => false;
  });
  expect(await copy(IFRAME, "Selected: copy it yourself")).toBe(
    await page.evaluate(() => String(getSelection())),
  );
});

test("Share in the header brings its controls into view", async ({ page, open }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open({ start: "4137265.8", mode: "quiz" });
  await expect(page.getByText("Question 1 of 10")).toBeVisible();
  await button(page, "Share").click();
  await expect(button(page, "Offline HTML file")).toBeInViewport({ ratio: 1 });
});

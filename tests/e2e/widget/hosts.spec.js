// The built files, in the places where people put them.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { answer, button, expect, expectBoard, statistic, tab, test } from "../fixtures.js";

const DIST = new URL("../../../dist/", import.meta.url);
const FIGURE = '<hopslide-puzzle start="WWW*BBB">Ten hops.</hopslide-puzzle>';
const post = (script = "hopslide.js", figure = FIGURE) =>
  `<!doctype html><script src="${script}"></script>${figure}`;

const isFallbackShown = (page) =>
  page.evaluate(() => document.querySelector("hopslide-puzzle").firstChild.assignedSlot !== null);

async function expectWorking(scope) {
  await expect(answer(scope)).toContainText("10 moves");
  await button(scope, "Last").click();
  await expectBoard(scope, "BBB*WWW");
}

test.describe("hopslide.js", () => {
  test("is ASCII, and under 300 kB gzipped", () => {
    const script = readFileSync(new URL("hopslide.js", DIST));
    expect(script.findIndex((byte) => byte > 127)).toBe(-1);
    expect(gzipSync(script).length).toBeLessThan(300_000);
  });

  test("works from another origin without CORS, and fetches nothing more", async ({
    page,
    site,
    otherSite,
  }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const script = `${otherSite.url}hopslide.js`;
    await page.goto(site.add("post.html", post(script)));
    await expectWorking(page);
    expect(requests.filter((url) => url.startsWith("http"))).toEqual([page.url(), script]);
  });

  test("works from file://", async ({ page }) => {
    const file = test.info().outputPath("post.html");
    writeFileSync(file, post(new URL("hopslide.js", DIST)));
    await page.goto(pathToFileURL(file).href);
    await expectWorking(page);
  });

  for (const [name, path] of [
    ["the tag", "post.html"],
    ["the embedded page", "index.html#start=WWW%2ABBB&embed"],
  ]) {
    test(`${name} works in a sandboxed iframe`, async ({ page, site, otherSite }) => {
      otherSite.add("post.html", post());
      const iframe = `<iframe sandbox="allow-scripts" src="${otherSite.url}${path}" width="700" height="500"></iframe>`;
      await page.goto(site.add("outer.html", iframe));
      await expectWorking(page.frameLocator("iframe"));
    });
  }

  for (const charset of ["GBK", "Big5", "windows-1252"]) {
    test(`reads and shows Chinese in a page in ${charset}`, async ({ page, site }) => {
      // Full-width letters and digits, which only the C++ in the worker makes sense of.
      const start = [..."１２３４５６７．８"].map((symbol) => `&#${symbol.codePointAt(0)};`).join("");
      const body = post("hopslide.js", `<hopslide-puzzle lang="zh-Hans" start="${start}"></hopslide-puzzle>`);
      await page.goto(site.add("post.html", body, { "content-type": `text/html; charset=${charset}` }));
      expect(await page.evaluate(() => document.characterSet)).toBe(charset);
      await expect(answer(page)).toContainText("1 步");
      await expect(button(page, "下一步")).toBeVisible();
    });
  }

  test("can be loaded twice", async ({ page, site }) => {
    await page.goto(site.add("post.html", post() + post()));
    for (const at of [0, 1]) await expectWorking(page.locator("hopslide-puzzle").nth(at));
    expect(await isFallbackShown(page)).toBe(false);
    expect(page.workers()).toHaveLength(1);
  });
});

test.describe("a browser that is too old", () => {
  for (const [feature, remove] of [
    ["DecompressionStream", () => delete window.DecompressionStream],
    ["container queries", () => Object.assign(CSS, { supports: () => false })],
    ["WebAssembly", () => delete window.WebAssembly],
  ]) {
    test(`for ${feature} shows the tag's children and one sentence`, async ({ page, site, events }) => {
      await page.addInitScript(remove);
      await page.goto(site.add("post.html", post()));
      await expect(page.locator("body")).toMatchAriaSnapshot(`
        - /children: equal
        - text: Ten hops.
        - alert: /^This browser cannot run hopslide, which needs Chrome 109/`);
      expect(await events("error")).toMatchObject([{ code: "unsupported" }]);
    });
  }
});

test.describe("a worker", () => {
  const setStart = (page, start, more) =>
    page
      .locator("hopslide-puzzle")
      .evaluate((it, values) => void Object.assign(it, values), { start, ...more });

  test("that ended while it was idle is replaced, and the next puzzle is solved", async ({
    page,
    site,
    events,
  }) => {
    await page.goto(site.add("post.html", post()));
    await expectWorking(page);
    await page.workers()[0].evaluate(() => void setTimeout(close));
    await expect.poll(() => page.workers()).toHaveLength(0);
    await setStart(page, "123.46758");
    await expect(answer(page)).toContainText("3 moves");
    expect(await events("error")).toEqual([]);
  });

  for (const [how, end] of [
    ["with an error", () => void setTimeout(() => reportError(new Error("Mock failure")))],
    ["in silence", () => void setTimeout(close)],
  ]) {
    test(`that ends ${how} during a search is reported, and replaced`, async ({
      page,
      site,
      events,
      pageErrors,
    }) => {
      await page.clock.install();
      await page.goto(site.add("post.html", post()));
      await setStart(page, "24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 .", {
        algorithm: "idastar",
      });
      await expect(button(page, "Stop")).toBeVisible();
      await page.workers()[0].evaluate(end);
      await expect.poll(() => page.workers()).toHaveLength(0);
      await page.clock.runFor(25_000);
      await expect(page.getByRole("alert")).toContainText("The browser stopped hopslide's worker");
      expect(await events("error")).toMatchObject([{ code: "unsupported" }]);

      await setStart(page, "123.46758");
      await expect(answer(page)).toContainText("3 moves");
      pageErrors.splice(0, Infinity, ...pageErrors.filter((error) => !error.includes("Mock failure")));
    });
  }

  test("that cannot instantiate the WebAssembly names the cause, and tries again", async ({
    page,
    site,
    events,
  }) => {
    await page.addInitScript(() => {
      const failOnce = `const { instantiate } = WebAssembly;
        WebAssembly.instantiate = async () => {
          WebAssembly.instantiate = instantiate;
          throw new RangeError("Out of memory: wasm memory");
        };`;
      window.Blob = class extends Blob {
        constructor(parts, options) {
          super([`{${failOnce}}`, ...parts], options);
        }
      };
    });
    await page.goto(site.add("post.html", post()));
    await expect(page.getByRole("alert")).toHaveText(
      /The cause was: RangeError: Out of memory: wasm memory$/,
    );
    expect(await isFallbackShown(page)).toBe(true);
    expect(await events("error")).toMatchObject([{ code: "limit" }]);
    await setStart(page, "123.46758");
    await expect(answer(page)).toContainText("3 moves");
  });
});

test("a widget has a width of its own in a parent that is only as wide as its content", async ({
  page,
  site,
}) => {
  await page.goto(
    site.add("post.html", post("hopslide.js", `<figure style="display: inline-block">${FIGURE}</figure>`)),
  );
  const width = async () => (await page.locator("[part=frame]").boundingBox()).width;
  await expectWorking(page);
  expect(await width()).toBe(600);
  await page.setViewportSize({ width: 400, height: 800 });
  expect(await width()).toBe(400 - 2 * 8 - 2 * 40);
});

test("any number of tabs fit in a narrow widget", async ({ page, site }) => {
  const figure = '<hopslide-puzzle start="W*B" editable style="width: 280px"></hopslide-puzzle>';
  await page.goto(site.add("post.html", post("hopslide.js", figure)));
  await tab(page, "Quiz").evaluate((last) => last.after(...[1, 2, 3, 4].map(() => last.cloneNode(true))));
  const frame = await page.locator("[part=frame]").boundingBox();
  for (const one of await page.getByRole("tab").all()) {
    const { x, width } = await one.boundingBox();
    expect(x + width).toBeLessThan(frame.x + frame.width);
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a widget shows its children", async ({ page, site }) => {
    await page.goto(site.add("post.html", post()));
    await expect(page.getByText("Ten hops.")).toBeVisible();
  });

  test("every example says what it would show", async ({ page, site }) => {
    await page.goto(`${site.url}examples.html`);
    for (const figure of await page.locator("hopslide-puzzle").all()) await expect(figure).toHaveText(/\S/);
  });
});

test.describe("a Content Security Policy", () => {
  const docs = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
  const [documented, older] = [...docs.matchAll(/^Content-Security-Policy: (.*)$/gm)].map(
    ([, policy]) => policy,
  );
  const under = (site, policy, body = post()) =>
    site.add("post.html", body, { "content-security-policy": policy });

  test("with the documented directives blocks nothing, in any mode", async ({ page, site }) => {
    await page.addInitScript(() => {
      window.blocked = [];
      addEventListener("securitypolicyviolation", (event) => blocked.push(event.violatedDirective));
    });
    await page.goto(under(site, documented, post().replace("start=", "editable start=")));
    await expectWorking(page);
    await expect(page.locator("[part=frame]")).toHaveCSS("display", "grid");
    for (const [mode, selector] of [
      ["Search", "[part=tree] canvas"],
      ["Compare", "[part=chart]"],
      ["Try it", "[part=stage]"],
    ]) {
      await tab(page, mode).click();
      await expect(page.locator(selector)).toBeVisible();
    }
    expect(await page.evaluate(() => blocked)).toEqual([]);
  });

  test("with the older documented directives works too", async ({ page, site }) => {
    expect(older).not.toMatch(/wasm-unsafe-eval|worker-src/);
    await page.goto(under(site, older));
    await expectWorking(page);
    await expect(page.locator("[part=frame]")).toHaveCSS("display", "grid");
  });

  for (const missing of ["worker-src blob:", "'wasm-unsafe-eval'"]) {
    test(`without ${missing} is named, above the fallback`, async ({ page, site, events }) => {
      await page.goto(under(site, documented.replace(missing, "")));
      await expect(page.getByRole("alert")).toContainText(missing);
      expect(await isFallbackShown(page)).toBe(true);
      expect(await events("error")).toEqual([
        { code: "unsupported", message: expect.stringContaining(missing) },
      ]);
    });
  }
});

test.describe("dist/", () => {
  for (const place of ["a sub-path", "file://"]) {
    test(`works from ${place}, and asks no other host for anything`, async ({ page, site, events }) => {
      const folder = place === "file://" ? DIST.href : site.url;
      const unexpectedRequests = [];
      page.on("request", (request) => {
        if (!request.url().startsWith(folder) && !/^(blob|data):/.test(request.url()))
          unexpectedRequests.push(request.url());
      });
      page.on("requestfailed", (request) => unexpectedRequests.push(request.url()));
      page.on("response", (response) => response.status() >= 400 && unexpectedRequests.push(response.url()));

      await page.goto(`${folder}index.html#start=WWW%2ABBB`);
      await expectWorking(page);
      await button(page, "Share").click();
      await button(page, "Offline HTML file").click();
      await expect(page.getByRole("link", { name: "Download hopslide.html" })).toBeVisible();

      await page.setViewportSize({ width: 800, height: 7000 });
      await page.getByRole("link", { name: "See examples of embedding" }).click();
      await expect(page).toHaveTitle("Embedding hopslide");
      await expect.poll(() => events("solved")).toHaveLength(8);
      expect(await events("error")).toEqual([]);
      expect(unexpectedRequests).toEqual([]);
    });
  }
});

test("the two searches among the examples stay in step", async ({ page, site }) => {
  await page.goto(`${site.url}examples.html`);
  const [bfs, astar] = await page.locator("#pair hopslide-puzzle").all();
  for (const figure of [bfs, astar]) await expect(statistic(figure, "Expanded")).toHaveText("2");
  await button(bfs, "Next").click();
  await expect(statistic(astar, "Expanded")).toHaveText("3");
  await button(astar, "First").click();
  await expect(statistic(bfs, "Expanded")).toHaveText("0");
});

test("on a phone each tab is in the same place in every mode", async ({ page, site }) => {
  const figure = '<hopslide-puzzle start="W*B" editable style="width: 340px"></hopslide-puzzle>';
  await page.goto(site.add("post.html", post("hopslide.js", figure)));
  const places = () =>
    page.getByRole("tab").evaluateAll((tabs) => tabs.map((one) => [one.offsetLeft, one.offsetTop]));
  await expect(answer(page)).toContainText("3 moves");
  const before = await places();
  await tab(page, "Search").click();
  await expect(button(page, "Full screen")).toBeVisible();
  expect(await places()).toEqual(before);
});

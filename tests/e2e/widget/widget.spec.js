// Tests <hopslide-puzzle> as a host page uses it, through its attributes and events.
import { readdirSync, readFileSync } from "node:fs";
import {
  answer,
  test as base,
  board,
  button,
  caption,
  expect,
  expectBoard,
  field,
  scrubber,
  tab,
} from "../fixtures.js";

const MODES = ["replay", "search", "graph", "compare", "play"];
const TILES = 'start="12345678." goal="123.46758"';
const FROGS = 'start="WWW*BBB" goal="BBB*WWW"';
const ENDLESS =
  'start="24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 ." algorithm="idastar"';

const figure = (attributes) => `<hopslide-puzzle ${attributes}></hopslide-puzzle>`;
const widget = (page) => page.locator("hopslide-puzzle");
const set = (page, properties) =>
  widget(page).evaluate((it, given) => void Object.assign(it, given), properties);

const test = base.extend({
  /** Opens a page with the script in its head. */
  post: async ({ page, site }, use) => {
    const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>';
    await use((body) =>
      page.goto(site.add("post.html", `${head}<script src="hopslide.js"></script><body>${body}`)),
    );
  },
});

test.describe("a figure", () => {
  test("is a board, the answer and the controls, until editable adds the rest", async ({ page, post }) => {
    await post(figure(FROGS));
    await expect(answer(page)).toContainText("10 moves");
    await expectBoard(page, "WWW*BBB");
    await expect(button(page, "Next")).toBeVisible();
    await expect(page.getByRole("tab").or(page.getByRole("textbox"))).toHaveCount(0);

    await set(page, { editable: true });
    await expect(page.getByRole("tab")).toHaveText([
      "Solution",
      "Search",
      "Graph",
      "Compare",
      "Try it",
      "Quiz",
    ]);
    await expect(field(page, "Start")).toHaveValue("WWW*BBB");
  });

  test("leaves the host's address, title, styles, globals and scrolling alone", async ({ page, site }) => {
    await page.goto(
      site.add("plain.html", `<!doctype html><title>A post</title>${figure(`${FROGS} editable`)}`),
    );
    const host = () =>
      page.evaluate(() => [
        location.href,
        history.length,
        document.documentElement.outerHTML.replace(/<hopslide-puzzle.*?>|<script.*?script>/g, ""),
        document.styleSheets.length + document.adoptedStyleSheets.length,
        Object.keys(window).filter((name) => !/^(lit|reactiveElement)/.test(name)),
        scrollY,
      ]);
    const before = await host();
    await page.addScriptTag({ url: "hopslide.js" });
    await expect(answer(page)).toContainText("10 moves");
    await button(page, "Last").click();
    await tab(page, "Search").click();
    await page.keyboard.press("PageDown");
    await expect(widget(page)).toHaveAttribute("step", "1");
    expect(await host()).toEqual(before);
  });

  test("stays between from and to, and autoplay stops there", async ({ page, post, events }) => {
    await post(figure(`${FROGS} from="2" to="4" autoplay`));
    await expect.poll(async () => (await events("step")).at(-1)?.step).toBe(4);
    await expect(button(page, "Play")).toBeVisible();
    const [{ path }] = await events("solved");
    await expectBoard(page, path[4]);
    await button(page, "First").click();
    await expectBoard(page, path[2]);
    expect(new Set((await events("step")).map(({ step }) => step))).not.toContain(1);
    await expect(scrubber(page)).toHaveAttribute("min", "2");
    await expect(scrubber(page)).toHaveAttribute("max", "4");
  });

  test("offers the listed modes, and opens on the first", async ({ page, post }) => {
    await post(figure(`${TILES} modes="play, replay" hide-answer`));
    await expect(page.getByRole("tab")).toHaveText(["Try it", "Solution"]);
    await expect(button(page, "Hint")).toBeVisible();
    await button(page, "Show the answer").click();
    await expect(answer(page)).toContainText("3 moves");
  });
});

test.describe("layout", () => {
  for (const mode of MODES) {
    test(`${mode} fits 280 px`, async ({ page, post, events }) => {
      await page.setViewportSize({ width: 600, height: 9000 });
      const figures = [TILES, FROGS].flatMap((puzzle) =>
        ["", "editable"].map((extra) => figure(`${puzzle} mode="${mode}" ${extra}`)),
      );
      await post(`<div style="width: 280px">${figures.join("")}</div>`);
      await expect.poll(() => events("solved")).toHaveLength(4);
      const spilling = (all) =>
        all.filter((it) => it.scrollWidth > 280).map((it) => `${it.outerHTML}: ${it.scrollWidth}`);
      await expect.poll(() => widget(page).evaluateAll(spilling)).toEqual([]);
    });

    test(`${mode} keeps one height as it loads`, async ({ page, post, events }) => {
      // Six layouts of a 3×3's graph would take too long.
      const tiles = mode === "graph" ? "１２３/.４５" : "１２３.４６７５８";
      const figures = [`start="${tiles}"`, FROGS].flatMap((puzzle) =>
        [280, 700, 1000].flatMap((width) =>
          ["", "editable"].map((extra) =>
            figure(`${puzzle} mode="${mode}" ${extra} style="position: absolute; top: 0; width: ${width}px"`),
          ),
        ),
      );
      await post(`${figures.join("")}<script>
        const heights = new Map();
        const observer = new ResizeObserver((entries) => {
          for (const { target } of entries) heights.get(target).add(target.offsetHeight);
        });
        for (const it of document.querySelectorAll("hopslide-puzzle")) {
          heights.set(it, new Set());
          observer.observe(it);
        }
      </script>`);
      await expect.poll(() => events("solved")).toHaveLength(12);
      if (mode === "compare") await expect(page.getByRole("cell", { name: /…$/ })).toHaveCount(0);
      else await expect.poll(() => events("step")).toHaveLength(12);
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      const moved = await page.evaluate(() =>
        [...heights].filter(([, seen]) => seen.size > 1).map(([it, seen]) => `${it.outerHTML}: ${[...seen]}`),
      );
      expect(moved).toEqual([]);
    });
  }

  test("the search has two columns at a blog's width", async ({ page, post }) => {
    await post(figure(`${TILES} mode="search" style="width: 700px"`));
    await expect(caption(page)).toContainText("Only the start");
    const [code, tree] = [
      await page.locator(".program").boundingBox(),
      await page.locator(".tree-area").boundingBox(),
    ];
    expect(code.x + code.width).toBeLessThanOrEqual(tree.x);
    expect(code.y).toBeLessThan(tree.y + tree.height);
  });

  test("takes the room that a flex or grid container gives it", async ({ page, post, events }) => {
    await page.setViewportSize({ width: 1100, height: 3000 });
    const containers = [
      "display: flex",
      "display: grid; place-items: center",
      "display: flex; flex-flow: column; align-items: center",
    ];
    await post(
      containers.map((style) => `<div style="width: 700px; ${style}">${figure(FROGS)}</div>`).join(""),
    );
    await expect.poll(() => events("solved")).toHaveLength(3);
    expect(await widget(page).evaluateAll((all) => all.map((it) => it.offsetWidth))).toEqual([700, 700, 700]);
  });

  for (const style of ["transform: scale(0.6); transform-origin: 0 0", "zoom: 1.4"]) {
    test(`a tile can be dragged under ${style}`, async ({ page, post }) => {
      await post(`<div style="width: 700px; ${style}">${figure(`${TILES} mode="play"`)}</div>`);
      await expectBoard(page, "12345678.");
      await button(page, "6, row 2, column 3").dragTo(button(page, "gap, row 3, column 3"));
      await expectBoard(page, "12345.786");
    });
  }
});

test("keys work only with focus, are then kept from the host, and Escape gives them back", async ({
  page,
  post,
}) => {
  await post(`${figure(FROGS)}<script>
    const heard = [];
    for (const type of ["keydown", "keypress"]) document.addEventListener(type, ({ key }) => heard.push(key));
  </script>`);
  const heard = () => page.evaluate(() => heard.splice(0));
  await expect(answer(page)).toContainText("10 moves");
  await page.keyboard.press("ArrowRight");
  expect(await heard()).toEqual(["ArrowRight"]);
  await expect(scrubber(page)).toHaveValue("0");

  await board(page).click();
  for (const [key, step] of Object.entries({
    End: 10,
    ArrowLeft: 9,
    PageUp: 8,
    Home: 0,
    ArrowRight: 1,
    PageDown: 2,
    n: 2,
  })) {
    await page.keyboard.press(key);
    await expect(scrubber(page)).toHaveValue(String(step));
  }
  expect(await heard()).toEqual([]);
  await page.keyboard.press("Control+k");
  expect(await heard()).toContain("k");

  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  expect(await heard()).toEqual(["ArrowRight"]);
  await expect(scrubber(page)).toHaveValue("2");
});

test.describe("styles", () => {
  test("the host's CSS changes nothing inside", async ({ page, post }) => {
    await post(
      figure(
        `${TILES} editable theme="light" style="position: absolute; inset: 0 auto auto 0; width: 700px"`,
      ),
    );
    await expect(answer(page)).toContainText("3 moves");
    const frame = page.locator("[part=frame]");
    const styles = () =>
      frame.evaluate((root) => {
        const names = [
          "color",
          "fill",
          "stroke",
          "font",
          "text-align",
          "text-transform",
          "text-shadow",
          "direction",
        ];
        return [root, ...root.querySelectorAll("*")].map((it) => {
          const style = getComputedStyle(it);
          return [
            it.localName,
            JSON.stringify(it.getBoundingClientRect()),
            ...names.map((name) => style.getPropertyValue(name)),
          ].join(" ");
        });
      });
    const before = await styles();
    await page.addStyleTag({
      content: `html { font-size: 62.5%; direction: rtl; --ink: red; --pad: 90px; --stage-height: 9px }
        * { color: red !important; font: italic 900 40px/3 serif !important; letter-spacing: 5px; word-spacing: 9px;
          text-align: right; text-transform: uppercase; text-indent: 3em; text-shadow: 2px 2px blue; white-space: pre;
          word-break: break-all; fill: red; stroke: red; list-style: square; box-sizing: content-box }
        div, p, span, button, svg, textarea, .root, .board { display: none !important }`,
    });
    const after = await styles();
    const first = after.findIndex((look, at) => look !== before[at]);
    expect(after[first], "the first element that changed").toBe(before[first]);
  });

  test("custom properties and parts restyle it", async ({ page, post }) => {
    await post(`<style>
      body { --hopslide-accent: rgb(1, 2, 3); --hopslide-tile-text: rgb(4, 5, 6); --hopslide-board-height: 200px }
      hopslide-puzzle::part(frame) { border: 0 }
      hopslide-puzzle::part(answer) { display: none }
    </style>${figure(TILES)}`);
    await expectBoard(page, "12345678.");
    await expect(button(page, "Play")).toHaveCSS("background-color", "rgb(1, 2, 3)");
    await expect(board(page).getByText("5")).toHaveCSS("fill", "rgb(4, 5, 6)");
    await expect(page.locator("[part=stage]")).toHaveCSS("height", "200px");
    await expect(page.locator("[part=frame]")).toHaveCSS("border-top-width", "0px");
    await expect(page.locator("[part=answer]")).toBeHidden();
  });

  test("it follows the host's dark mode, however that is switched", async ({ page, post }) => {
    await post(`<style>.dark { color: oklch(0.9 0 0) }</style><main>${figure(TILES)}</main>`);
    const expectScheme = (scheme) => expect(page.locator("[part=frame]")).toHaveCSS("color-scheme", scheme);
    await expect(answer(page)).toContainText("3 moves");
    for (const selector of ["html", "main"]) {
      for (const scheme of ["dark", "light"]) {
        await page.locator(selector).evaluate((it) => it.classList.toggle("dark"));
        await expectScheme(scheme);
      }
    }
    // A page with no dark mode stays light on a dark system.
    await page.emulateMedia({ colorScheme: "dark" });
    await expectScheme("light");
    await page.addStyleTag({ content: "html { color-scheme: light dark }" });
    await expectScheme("dark");
    await set(page, { theme: "light" });
    await expectScheme("light");
  });
});

test.describe("changes", () => {
  test("attributes and properties change at any time, and mirror each other", async ({
    page,
    post,
    events,
  }) => {
    await post(figure(ENDLESS));
    await expect(button(page, "Stop")).toBeVisible();
    await set(page, { start: "WWW*BBB", algorithm: "bfs", goalTest: "expand", step: 10 });
    await expectBoard(page, "BBB*WWW");
    await expect(widget(page)).toHaveAttribute("goal-test", "expand");

    await widget(page).evaluate((it) => {
      it.setAttribute("start", "nonsense");
      it.setAttribute("start", "123.46758");
      it.removeAttribute("step");
    });
    await expectBoard(page, "123.46758");
    await expect(widget(page)).toHaveJSProperty("step", 0);
    expect((await events("solved")).map(({ moves }) => moves)).toEqual([10, 3]);
    expect((await events("step")).at(-1)).toEqual({ step: 0, position: "123.46758" });
    expect([await events("error"), await events("change")]).toEqual([[], []]);

    await button(page, "Next").click();
    await expect.poll(() => events("change")).toEqual([{ step: 1 }]);
  });

  test("properties set before the script has loaded count", async ({ page, site }) => {
    await page.goto(site.add("late.html", figure("")));
    await set(page, { start: "WWW*BBB", step: 10 });
    await page.addScriptTag({ url: "hopslide.js" });
    await expectBoard(page, "BBB*WWW");
  });

  test("moved mid-search, it searches on; moved later, it keeps its step", async ({ page, post }) => {
    await post(`${figure(ENDLESS)}<main></main><aside></aside>`);
    const moveTo = (selector) =>
      widget(page).evaluate((it, to) => document.querySelector(to).append(it), selector);
    await expect(button(page, "Stop")).toBeVisible();
    await moveTo("main");
    await button(page, "Stop").click();
    await expect(button(page, "Keep looking")).toBeVisible();

    await set(page, { start: "WWW*BBB", step: 9 });
    await expect(answer(page)).toContainText("10 moves");
    await moveTo("aside");
    await button(page, "Next").click();
    await expectBoard(page, "BBB*WWW");
  });

  test("removed mid-search, in any mode, it stops the search and is collected", async ({ page, post }) => {
    await page.setViewportSize({ width: 1100, height: 9000 });
    const started = page.waitForEvent("worker");
    // No locator or handle touches these widgets, since either would keep them alive.
    await post(MODES.map((mode) => figure(`${ENDLESS} mode="${mode}" editable autoplay`)).join(""));
    const worker = await started;
    await page.waitForFunction(() =>
      [...document.body.children].every((it) => it.shadowRoot.textContent.includes("positions a second")),
    );
    await page.evaluate(() => {
      window.removed = [...document.body.children].map((it) => new WeakRef(it));
      document.body.replaceChildren();
    });
    const alive = async () => {
      await page.requestGC();
      return page.evaluate(() => removed.map((it) => it.deref()?.mode).filter(Boolean));
    };
    await expect.poll(alive).toEqual([]);

    // A running search looks at the clock in every turn of the worker's event loop.
    const countClockReadings = async () => {
      let styles = 0;
      performance.now = () => ++styles && Performance.prototype.now.call(performance);
      for (let turn = 0; turn < 5; turn++) await new Promise((done) => setTimeout(done));
      return styles;
    };
    await expect.poll(() => worker.evaluate(countClockReadings)).toBe(0);
  });

  test("twenty widgets share one worker, and each reports when it comes into view", async ({
    page,
    post,
    events,
  }) => {
    await post(
      `<div style="height: 2000px"></div>${`<p style="margin-bottom: 1000px">${figure(FROGS)}</p>`.repeat(20)}`,
    );
    await expect(answer(widget(page).last())).toContainText("10 moves");
    expect(await events("solved")).toHaveLength(0);
    await widget(page).nth(7).scrollIntoViewIfNeeded();
    await expect(answer(widget(page).nth(7))).toContainText("10 moves");
    await expect.poll(() => events("solved")).toHaveLength(1);

    await page.addStyleTag({ content: "p { position: fixed; top: 0; width: 600px }" });
    await expect.poll(() => events("solved")).toHaveLength(20);
    expect(page.workers()).toHaveLength(1);
  });
});

test("a bad attribute shows its cause in place and fires hopslide-error, until it is fixed", async ({
  page,
  post,
  events,
}) => {
  await post(figure(TILES));
  for (const [name, value, code, cause] of [
    ["start", "", "empty", "There is no board here"],
    ["start", "12345677.", "bad-pieces", "tile 7 appears twice"],
    ["goal", "WW*BB", "bad-shape", "the same puzzle"],
    ["algorithm", "<b>best</b>", "bad-option", "algorithm cannot be “<b>best</b>”"],
    ["memory", "lots", "bad-option", "not “lots”"],
    ["mode", "edit", "bad-option", "mode cannot be “edit”"],
    ["modes", "play edit", "bad-option", "modes cannot be “edit”"],
    ["theme", "blue", "bad-option", "theme cannot be “blue”"],
    ["step", "-1", "bad-option", "step must be a whole number"],
    ["to", "end", "bad-option", "to must be a whole number"],
  ]) {
    await expect(answer(page)).toContainText("3 moves");
    const before = await widget(page).getAttribute(name);
    const write = (text) =>
      widget(page).evaluate(
        (it, [key, to]) => (to === null ? it.removeAttribute(key) : it.setAttribute(key, to)),
        [name, text],
      );
    await write(value);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect.soft((await events("error")).at(-1)).toEqual({ code, message: expect.stringContaining(cause) });
    await write(before);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  expect(await events("error")).toHaveLength(10);
});

test.describe("docs/embedding.md", () => {
  const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
  const docs = read("docs/embedding.md");
  const source = readdirSync(new URL("../../../web", import.meta.url), { recursive: true })
    .filter((path) => /^(element|core|widget|features).*\.(ts|css)$/.test(path))
    .map((path) => read(`web/${path}`))
    .join("\n");
  const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
  /** The names in the first column of the table under a heading. */
  const listed = (heading) => {
    const section = docs.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
    return found(found(section, /^\|(.*?)\|/gm).join(), /`(.*?)`/g);
  };

  test("lists the attributes, events, custom properties and parts that exist", async ({ page, post }) => {
    await post("");
    const attributes = await page.evaluate(() => customElements.get("hopslide-puzzle").observedAttributes);
    expect(listed("Attributes")).toEqual(attributes.sort());
    expect(listed("Events")).toEqual(found(source, /"(hopslide-\w+)": CustomEvent/g));
    expect(listed("Custom properties")).toEqual(found(source, /var\((--hopslide-[\w-]+)/g));
    expect(listed("Parts")).toEqual(
      [...new Set(found(source, /\bpart="(.*?)"/g).flatMap((names) => names.split(" ")))].sort(),
    );
  });

  for (const [at, [, example]] of [...docs.matchAll(/^```html\n(.*?)^```/gms)].entries()) {
    test(`HTML example ${at + 1} runs`, async ({ page, site }) => {
      await page.setViewportSize({ width: 800, height: 3000 });
      const isSmall = example.startsWith("<hopslide-replay");
      const source = isSmall ? "hopslide-replay.js" : "hopslide.js";
      const script = example.includes(source) ? "" : `<script src="${source}"></script>`;
      await page.goto(site.add("example.html", `<!doctype html><meta charset="utf-8">${script}${example}`));
      const scope = example.includes("<iframe") ? page.frameLocator("iframe") : page;
      const tags = scope.locator("hopslide-puzzle, hopslide-replay");
      await expect(tags.first()).toBeVisible();
      for (const it of await tags.all())
        if (await it.evaluate(({ bare }) => bare)) await expect(caption(it)).toHaveText(/\w/);
        else await expect(answer(it)).toContainText(/\d+ moves|How many/);
      await expect(scope.getByRole("alert")).toHaveCount(0);
      if (example.includes("<output")) await expect(page.locator("output")).toHaveText("10 moves");
    });
  }
});

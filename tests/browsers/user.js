// The actions of a user on the one widget in a window, in any of the browsers.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

const TIMEOUT_MS = 20_000;

/** Runs in the page. Returns the text and the centre of the first match in the widget, or null if none is visible. */
function inspect(selector, label) {
  const matches = document.querySelector("hopslide-puzzle")?.shadowRoot?.querySelectorAll(selector) ?? [];
  const textOf = (element) => element.getAttribute("aria-label") ?? element.textContent.trim();
  const element = [...matches].find((one) => !label || textOf(one) === label);
  if (!element) return null;
  if (label) element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const centre = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return width > 0 && height > 0 ? { text: textOf(element), centre } : null;
}

/** Runs in the page. */
function recordErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
  addEventListener("hopslide-error", ({ detail }) => window.errors.push(detail.message));
}

/** Runs in the page. */
function coloursInTree() {
  const canvas = document.querySelector("hopslide-puzzle").shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** Repeats `check` until it no longer throws. */
async function eventually(check) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await setTimeout(50)) {
    try {
      return await check();
    } catch {}
  }
  return check();
}

export function userOf(browser) {
  async function find(selector, label = "") {
    const found = await browser.evaluate(inspect, selector, label);
    assert.ok(found, `nothing is drawn for ${selector} ${label}`);
    return found;
  }
  return {
    /**
     * WebDriver cannot run a script ahead of a page's own, so `url` loads first, and
     * `show` runs in the page to give it the puzzle once errors are being recorded.
     */
    async open(url, show, ...args) {
      await browser.goto("about:blank");
      await browser.goto(url);
      await browser.evaluate(recordErrors);
      await browser.evaluate(show, ...args);
    },
    sees: (selector, pattern = /^/) =>
      eventually(async () => assert.match((await find(selector)).text, pattern)),
    seesTree: () =>
      eventually(async () => assert.ok((await browser.evaluate(coloursInTree)) > 2, "blank tree")),
    clicks: async (label) => browser.click((await eventually(() => find("button", label))).centre),
    clicksOn: async (selector) => browser.click((await find(selector)).centre),
    pressesRight: () => browser.pressRight(),
    errors: () => browser.evaluate(() => window.errors),
  };
}

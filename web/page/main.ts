// The site. It uses <hopslide-puzzle> as any page would: attributes in, events out.
import { html, nothing, render } from "lit";
import frogsProgram from "../../cpp/textbook/frogs.cpp?raw";
import tilesProgram from "../../cpp/textbook/tiles.cpp?raw";
import "../element/index.js";
import { call, request } from "../engine/client.js";
import { LANGUAGE_NAMES, languageFor, MESSAGES, PAGE_MESSAGES } from "../messages/index.js";
import { Latest } from "../model/latest.js";
import { ATTRIBUTES, type Attributes, attributesIn } from "../model/link.js";
import type { Loaded } from "../model/session.js";
import { button, choicesOf, menu, tabs } from "../views/controls.js";
import { icon } from "../views/icons.js";
import { Address } from "./address.js";
import { card, type Site, unfold } from "./card.js";
import { copyable } from "./copyable.js";
import { EXAMPLES, OPENING } from "./examples.js";
import { exercise } from "./exercise.js";
import { share } from "./share.js";
import { testCases } from "./test-cases.js";
import "./page.css";

const PROGRAMS = { tiles: tilesProgram, frogs: frogsProgram };
/** Keys typed closer together than this make one entry in the history. */
const TYPING_MS = 1500;

const app = document.getElementById("app") as HTMLElement;
const widget = document.createElement("hopslide-puzzle");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const address = new Address(open);
const reading = new Latest();
let loaded: Loaded | undefined;
let isEmbedded = false;
let typedAt = Number.NEGATIVE_INFINITY;

/** The widget's attributes, as a link gives them. */
function state(): Attributes {
  const attributes: Attributes = {};
  for (const name of ATTRIBUTES) {
    const value = widget.getAttribute(name);
    if (value !== null && (name !== "editable" || isEmbedded)) attributes[name] = value;
  }
  return isEmbedded ? { ...attributes, embed: "" } : attributes;
}

function open(link: Attributes): void {
  isEmbedded = "embed" in link;
  const attributes = {
    ...("start" in link ? {} : OPENING.tiles),
    ...(isEmbedded ? {} : { editable: "" }),
    ...link,
  };
  for (const name of ATTRIBUTES) {
    const value = attributes[name];
    if (value === undefined) widget.removeAttribute(name);
    else widget.setAttribute(name, value);
  }
  refresh();
}

function go(attributes: Attributes): void {
  address.push(attributes);
  open(attributes);
}

/** Another puzzle, seen in the same way. */
function choose(puzzle: Attributes): void {
  const { mode, lang, theme, algorithm, "hide-answer": hideAnswer } = state();
  const kept = {
    mode,
    lang,
    theme,
    algorithm: mode === "search" ? algorithm : undefined,
    "hide-answer": hideAnswer,
  };
  go({ ...puzzle, ...Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined)) });
}

/** Draws the page, and again once it has read the puzzle that the widget holds. */
function refresh(): void {
  draw();
  reading.start(async (signal) => {
    const { start: input = "", goal, size, reach, algorithm, order, "goal-test": goalTest, memory } = state();
    const given = Object.entries({ goal, size, reach, algorithm, order, goalTest, memory });
    const options = Object.fromEntries(given.filter(([, value]) => value));
    // The widget shows what is wrong with a puzzle that cannot be read.
    const puzzle = await call("read", request(input, options), { signal }).catch(() => undefined);
    if (puzzle) loaded = { puzzle, input, options };
    draw();
  });
}

function header({ page, attributes, language }: Site, isDark: boolean) {
  const set = (changed: Attributes) => go({ ...attributes, ...changed });
  return html`<header>
    <h1><img src="icon.svg" alt="" width="30" height="30">hopslide</h1>
    <p class="tagline">${page.tagline}</p>
    <div class="row">
      ${menu(page.language, choicesOf(LANGUAGE_NAMES), language, (lang) => set({ lang }), false)}
      <button type="button" class="bare" aria-label=${page.theme} title=${page.theme} aria-pressed=${isDark}
        @click=${() => set({ theme: isDark ? "light" : "dark" })}>${icon("moon")}</button>
      ${button(page.share.title, () => unfold("share"), { icon: "share", isBare: true })}
    </div>
  </header>`;
}

function picker({ kind, text, page, attributes }: Site) {
  return html`<div class="picker">
    ${tabs(page.puzzle, choicesOf(text.board.name), kind, (name) => choose(OPENING[name]))}
    <div class="examples" role="group" aria-label=${page.examples}>
      ${EXAMPLES[kind].map(([name, puzzle]) => {
        const isShown = puzzle.start === attributes.start && puzzle.goal === attributes.goal;
        return html`<button type="button" aria-pressed=${isShown} @click=${() => choose(puzzle)}>${name(page)}</button>`;
      })}
    </div>
  </div>`;
}

function cards(site: Site) {
  const { kind, page } = site;
  return html`<div class="cards">
    ${card("cases", page.cases, () => testCases(site))}
    ${card("exercise", page.exercise, () => exercise(site))}
    ${card("program", page.program, () => copyable(`${kind}.cpp`, PROGRAMS[kind], page))}
    ${card("share", page.share, () => share(site))}
  </div>`;
}

function draw(): void {
  const attributes = state();
  const language = languageFor([attributes.lang ?? ""]);
  const [text, page] = [MESSAGES[language], PAGE_MESSAGES[language]];
  const site = {
    attributes,
    loaded,
    kind: loaded?.puzzle.shape.kind ?? "tiles",
    language,
    text,
    page,
    choose,
  };
  const isDark = attributes.theme === "dark" || (attributes.theme !== "light" && systemIsDark.matches);
  // Only when they differ: the widget watches this element, and measures the page at each change.
  const className = `${isDark ? "dark" : "light"} ${isEmbedded ? "embedded" : ""}`;
  const { documentElement: root } = document;
  if (root.lang !== language || root.className !== className)
    Object.assign(root, { lang: language, className });
  if (document.title !== page.title) document.title = page.title;
  render(
    html`${isEmbedded ? nothing : header(site, isDark)}
      <main>${isEmbedded ? html`<h1 class="unseen">hopslide</h1>` : picker(site)}${widget}${isEmbedded ? nothing : cards(site)}</main>
      ${isEmbedded ? nothing : html`<footer>${page.footer}</footer>`}`,
    app,
  );
}

widget.addEventListener("hopslide-change", ({ detail }) => {
  const isStep = Object.keys(detail).every((name) => name === "step" || name === "move");
  const isTyping = widget.shadowRoot?.activeElement instanceof HTMLTextAreaElement;
  const continuesTyping = isTyping && performance.now() - typedAt < TYPING_MS;
  if (isTyping) typedAt = performance.now();
  // An iframe's entries would join its host's history.
  if (isStep || continuesTyping || isEmbedded) address.replace(state());
  else address.push(state());
  if (isStep) draw();
  else refresh();
});

// The puzzle is what this page is for, so it gets the keys that nothing else has a use for.
addEventListener("keydown", (event) => {
  const isFree =
    event.target === document.body || (event.target instanceof HTMLButtonElement && event.key !== " ");
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (isFree && isPlain && widget.getBoundingClientRect().top > -200) widget.takeKey(event);
});

// `toggle` does not bubble.
addEventListener("toggle", draw, true);
systemIsDark.addEventListener("change", draw);
open(attributesIn(location.hash));

// The site. It uses <hopslide-puzzle> as any page would: attributes in, events out.
import { html, nothing, render } from "lit";
import frogsProgram from "../../cpp/textbook/frogs.cpp?raw";
import tilesProgram from "../../cpp/textbook/tiles.cpp?raw";
import "../element/index.js";
import { call, request } from "../engine/client.js";
import type { Shape } from "../engine/core.js";
import { languageFor, MESSAGES } from "../messages/index.js";
import { Latest } from "../model/latest.js";
import { ATTRIBUTES, type Attributes, attributesIn } from "../model/link.js";
import { tabs } from "../views/controls.js";
import { icon } from "../views/icons.js";
import { Address } from "./address.js";
import { card } from "./card.js";
import { copyable } from "./copyable.js";
import { EXAMPLES, OPENING } from "./examples.js";
import "./page.css";

const PROGRAMS = { tiles: tilesProgram, frogs: frogsProgram };
/** Keys typed closer together than this make one entry in the history. */
const TYPING_MS = 1500;

const app = document.getElementById("app") as HTMLElement;
const widget = document.createElement("hopslide-puzzle");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const address = new Address(open);
const reading = new Latest();
let kind: Shape["kind"] = "tiles";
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

/** Draws the page, and again once it knows which puzzle the widget holds. */
function refresh(): void {
  draw();
  reading.start(async (signal) => {
    const puzzle = await call("read", request(widget.start ?? "", { size: widget.size }), { signal }).catch(
      () => undefined,
    );
    kind = puzzle?.shape.kind ?? kind;
    draw();
  });
}

function draw(): void {
  const now = state();
  const language = languageFor(now.lang);
  const text = MESSAGES[language];
  const isDark = now.theme === "dark" || (now.theme !== "light" && systemIsDark.matches);
  document.documentElement.lang = language;
  document.documentElement.className = `${isDark ? "dark" : "light"} ${isEmbedded ? "embedded" : ""}`;
  document.title = text.page.title;

  const kinds = (["tiles", "frogs"] as const).map((name) => [name, text.board.name[name]] as const);
  const header = html`<header>
    <h1><img src="icon.svg" alt="" width="30" height="30">hopslide</h1>
    <p class="tagline">${text.page.tagline}</p>
    <div class="row">
      <button type="button" class="bare" aria-label=${text.page.theme} title=${text.page.theme} aria-pressed=${isDark}
        @click=${() => go({ ...state(), theme: isDark ? "light" : "dark" })}>${icon("moon")}</button>
    </div>
  </header>`;
  const picker = html`<div class="picker">
    ${tabs(text.page.puzzle, kinds, kind, (name) => choose(OPENING[name]))}
    <div class="examples" role="group" aria-label=${text.page.examples}>${EXAMPLES[kind].map(
      ([
        name,
        puzzle,
      ]) => html`<button type="button" aria-pressed=${puzzle.start === now.start && puzzle.goal === now.goal}
        @click=${() => choose(puzzle)}>${name(text.page)}</button>`,
    )}</div>
  </div>`;
  const cards = html`<div class="cards">
    ${card("program", text.page.program, copyable(`${kind}.cpp`, PROGRAMS[kind], text))}
  </div>`;
  const around = <T>(part: T) => (isEmbedded ? nothing : part);
  render(
    html`${around(header)}
      <main>${isEmbedded ? html`<h1 class="unseen">hopslide</h1>` : picker}${widget}${around(cards)}</main>
      ${around(html`<footer>${text.page.footer}</footer>`)}`,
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
  if (!isStep) refresh();
});

// The puzzle is what this page is for, so it gets the keys that nothing else has a use for.
addEventListener("keydown", (event) => {
  const isFree =
    event.target === document.body || (event.target instanceof HTMLButtonElement && event.key !== " ");
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (isFree && isPlain && widget.getBoundingClientRect().top > -200) widget.takeKey(event);
});

systemIsDark.addEventListener("change", draw);
open(attributesIn(location.hash));

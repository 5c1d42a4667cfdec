// The parts of the page above the widget: the header and the choice of puzzle.
import { html } from "lit";
import { button, choicesOf, menu, tabs } from "../core/controls.js";
import { icon } from "../core/icons.js";
import { LANGUAGE_NAMES } from "../core/language.js";
import type { OptionValues } from "../engine/options.js";
import type { State } from "../widget/state/state.js";
import { areSame } from "../widget/state/values.js";
import { openCard, type Site } from "./card.js";
import { CUSTOM_BOARD, DEFAULT_PUZZLES, EXAMPLES, WHOLE_SEARCH } from "./examples.js";
import { entryOf, GALLERY } from "./gallery.js";

export function header({ session, page, language, kind, choose }: Site, isDark: boolean) {
  const set = (view: OptionValues<"view">) => session.dispatch({ type: "view", view });
  return html`<header>
    <h1><img src="icon.svg" alt="" width="30" height="30">hopslide</h1>
    <p class="tagline">${page.tagline}</p>
    <div class="row">
      <a class="learn" aria-label=${page.learn.long} href="learn.html?lang=${language}${isDark ? "&theme=dark" : "&theme=light"}"><span class="long-label">${page.learn.long}</span><span class="short-label">${page.learn.short}</span></a>
      <button type="button" class="whole-search" aria-label=${page.wholeSearch.long} @click=${() => choose(WHOLE_SEARCH[kind])}>
        <img src="radial-tree.svg" alt="" width="28" height="28"><span class="long-label">${page.wholeSearch.long}</span><span class="short-label">${page.wholeSearch.short}</span></button>
      <span class="language">${icon("globe")}${menu(page.language, choicesOf(LANGUAGE_NAMES), language, (lang) => set({ lang }), { isLabelHidden: true })}</span>
      ${button(page.theme, () => set({ theme: isDark ? "light" : "dark" }), { icon: "moon", isIconOnly: true, isPressed: isDark })}
      ${button(page.share.title, () => openCard("share"), { icon: "share", isIconOnly: true })}
    </div>
  </header>`;
}

/**
 * The last state of each kind of puzzle, and of the user's custom board. It is restored when they choose it
 * again.
 */
const savedStates = new Map<Site["kind"] | OptionValues, State>();

/** The examples are buttons where there is room for them, and one menu where there is not. */
export function picker({ session, kind, language, page, choose }: Site) {
  const examples = EXAMPLES[kind];
  const isCustomBoard = kind === "custom" && !entryOf(session.values);
  const shown = examples.findIndex(([, puzzle]) =>
    isCustomBoard ? puzzle === CUSTOM_BOARD : areSame(puzzle, session.state.puzzle),
  );
  const names = examples.map(([name], index) => [index, name(page, language)] as const);
  if (session.solveState.parsed) savedStates.set(kind, session.state);
  if (isCustomBoard) savedStates.set(CUSTOM_BOARD, session.state);
  const resume = (key: Site["kind"] | OptionValues, fallback: OptionValues) => {
    const state = savedStates.get(key);
    if (state) session.dispatch({ type: "resume", state });
    else choose(fallback);
  };
  const switchKind = (name: Site["kind"]) => resume(name, DEFAULT_PUZZLES[name]);
  const open = (index: number) => {
    const [, puzzle] = examples[index] ?? [];
    const hasGame = index === shown && "played" in session.values;
    if (puzzle && !hasGame) resume(puzzle, puzzle);
  };
  const kinds = choicesOf(page.kinds).map(
    ([name, { long, short }]) =>
      [
        name,
        html`<span class="long-label">${long}</span><span class="short-label" aria-hidden="true">${short}</span>`,
      ] as const,
  );
  return html`<div class="picker">
    ${tabs(page.puzzle, kinds, kind, switchKind)}
    <div class="examples" role="group" aria-label=${page.examples}>
      ${names.map(([index, name]) => button(name, () => open(index), { isPressed: index === shown }))}
    </div>
    ${menu(page.examples, [[-1, page.examples], ...names], shown, open, { isLabelHidden: true })}
  </div>`;
}

/**
 * Nine digits are parsed as a 3×3 of tiles. If a gallery puzzle is written with the same digits, this offers to
 * open it.
 */
export function lookalike({ solveState, kind, language, page, choose }: Site) {
  if (kind !== "tiles" || !solveState.parsed) return undefined;
  const { start, goal } = solveState.parsed.puzzle;
  const entry = GALLERY.find(({ puzzle }) => puzzle.start === start.text && puzzle.goal === goal.text);
  if (!entry) return undefined;
  const name = entry.name[language];
  return html`<p class="lookalike">${page.lookalike(name)} ${button(page.openPuzzle(name), () => choose(entry.puzzle))}</p>`;
}

// What stands above the widget.
import { html } from "lit";
import { button, choicesOf, menu, tabs } from "../core/controls.js";
import { icon } from "../core/icons.js";
import { LANGUAGE_NAMES } from "../core/language.js";
import type { OptionValues } from "../engine/options.js";
import type { State } from "../widget/state/state.js";
import { areSame } from "../widget/state/values.js";
import { type Site, unfold } from "./card.js";
import { CUSTOM_BOARD, EXAMPLES, OPENING, WHOLE_SEARCH } from "./examples.js";
import { entryOf, GALLERY } from "./gallery.js";

export function header({ session, page, language, kind, choose }: Site, isDark: boolean) {
  const set = (view: OptionValues<"view">) => session.dispatch({ type: "view", view });
  return html`<header>
    <h1><img src="icon.svg" alt="" width="30" height="30">hopslide</h1>
    <p class="tagline">${page.tagline}</p>
    <div class="row">
      <a class="learn" aria-label=${page.learn.long} href="learn.html?lang=${language}${isDark ? "&theme=dark" : "&theme=light"}"><span class="long">${page.learn.long}</span><span class="short">${page.learn.short}</span></a>
      <button type="button" class="whole-search" aria-label=${page.wholeSearch.long} @click=${() => choose(WHOLE_SEARCH[kind])}>
        <img src="disc.svg" alt="" width="28" height="28"><span class="long">${page.wholeSearch.long}</span><span class="short">${page.wholeSearch.short}</span></button>
      <span class="language">${icon("globe")}${menu(page.language, choicesOf(LANGUAGE_NAMES), language, (lang) => set({ lang }), { isLabelHidden: true })}</span>
      ${button(page.theme, () => set({ theme: isDark ? "light" : "dark" }), { icon: "moon", isBare: true, isPressed: isDark })}
      ${button(page.share.title, () => unfold("share"), { icon: "share", isBare: true })}
    </div>
  </header>`;
}

/** Each kind of puzzle, and the reader's own board, as it was last seen: for when it is chosen again. */
const left = new Map<Site["kind"] | OptionValues, State>();

/** The examples are buttons where there is room for them, and one menu where there is not. */
export function picker({ session, kind, language, page, choose }: Site) {
  const examples = EXAMPLES[kind];
  const isCustomBoard = kind === "custom" && !entryOf(session.values);
  const shown = examples.findIndex(([, puzzle]) =>
    isCustomBoard ? puzzle === CUSTOM_BOARD : areSame(puzzle, session.state.puzzle),
  );
  const names = examples.map(([name], at) => [at, name(page, language)] as const);
  if (session.solveState.parsed) left.set(kind, session.state);
  if (isCustomBoard) left.set(CUSTOM_BOARD, session.state);
  const resume = (key: Site["kind"] | OptionValues, afresh: OptionValues) => {
    const state = left.get(key);
    if (state) session.dispatch({ type: "resume", state });
    else choose(afresh);
  };
  const turnTo = (name: Site["kind"]) => resume(name, OPENING[name]);
  const open = (at: number) => {
    const [, puzzle] = examples[at] ?? [];
    const isUnderWay = at === shown && "played" in session.values;
    if (puzzle && !isUnderWay) resume(puzzle, puzzle);
  };
  const kinds = choicesOf(page.kinds).map(
    ([name, { long, short }]) =>
      [
        name,
        html`<span class="long">${long}</span><span class="short" aria-hidden="true">${short}</span>`,
      ] as const,
  );
  return html`<div class="picker">
    ${tabs(page.puzzle, kinds, kind, turnTo)}
    <div class="examples" role="group" aria-label=${page.examples}>
      ${names.map(([at, name]) => button(name, () => open(at), { isPressed: at === shown }))}
    </div>
    ${menu(page.examples, [[-1, page.examples], ...names], shown, open, { isLabelHidden: true })}
  </div>`;
}

/** Nine digits are read as a 3×3, though a puzzle on another board may be written with the same ones. */
export function lookalike({ solveState, kind, language, page, choose }: Site) {
  if (kind !== "tiles" || !solveState.parsed) return undefined;
  const { start, goal } = solveState.parsed.puzzle;
  const entry = GALLERY.find(({ puzzle }) => puzzle.start === start.text && puzzle.goal === goal.text);
  if (!entry) return undefined;
  const name = entry.name[language];
  return html`<p class="lookalike">${page.lookalike(name)} ${button(page.openPuzzle(name), () => choose(entry.puzzle))}</p>`;
}

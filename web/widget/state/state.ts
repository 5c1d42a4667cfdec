// All that is shown, as one plain value. intents.ts changes it; attributes, links and Share are projections of it.
import {
  MODE_NAMES,
  type ModeName,
  OPTIONS,
  PANELS,
  type Panel,
  type Values,
  wholeNumberIn,
} from "../../engine/options.js";
import { inScope, merged, withoutEmpty, wordsIn } from "./values.js";

export type Tab = Values<"method" | "place">;

export interface State {
  /** As it was typed, readable or not. The same object for as long as the puzzle is the same. */
  puzzle: Values<"puzzle">;
  work: Values<"work">;
  view: Values<"view" | "limit">;
  /** The method that every mode starts from. */
  base: Values<"method">;
  /** What each mode has of its own. An empty method overrules the base with the usual one. */
  tabs: Record<ModeName, Tab>;
}

export const tabsOf = (make: (mode: ModeName) => Tab): State["tabs"] =>
  Object.fromEntries(MODE_NAMES.map((mode) => [mode, make(mode)])) as State["tabs"];

export const BLANK: State = { puzzle: { start: "" }, work: {}, view: {}, base: {}, tabs: tabsOf(() => ({})) };

/** What is the reader's own, and no part of any puzzle or of what they did to it. */
export const readersOwn = ({ view: { lang, theme, runs, code } }: State): Values<"view"> => ({
  lang,
  theme,
  runs,
  code,
});

export const isMode = (name: unknown): name is ModeName => MODE_NAMES.some((mode) => mode === name);

/** The modes that the reader may switch between. */
export function offeredIn({ view }: State): readonly ModeName[] {
  const listed = wordsIn(view.modes).filter(isMode);
  return listed.length === 0 && "editable" in view ? MODE_NAMES : listed;
}

export const modeOf = (state: State): ModeName =>
  isMode(state.view.mode) ? state.view.mode : (offeredIn(state)[0] ?? "replay");

/** The options that describe one mode, by default the one on show: the element's attributes. */
export function valuesOf(state: State, mode = modeOf(state)): Values {
  const { puzzle, work, view, base, tabs } = state;
  return withoutEmpty({ ...puzzle, ...work, ...view, ...base, ...tabs[mode] });
}

/** A place in a replay or a lesson: a step, and how many of its moves have been tried (absent: all). */
export interface Cursor {
  step: number;
  move?: number;
}

export const cursorOf = ({ step, move }: Values): Cursor => ({
  step: wholeNumberIn(step) ?? 0,
  move: wholeNumberIn(move),
});

export type Unit = (typeof OPTIONS.unit.choices)[number];

/** A link into the middle of an expansion goes on by moves, unless it says otherwise. */
export const unitOf = ({ unit, move }: Values): Unit =>
  OPTIONS.unit.choices.find((choice) => choice === unit) ?? (move === undefined ? "expansion" : "move");

export const USUAL_PANELS: readonly Panel[] = ["board", "tree", "queue", "code", "counts"];

export function panelsOf({ panels }: Values): readonly Panel[] {
  const listed = PANELS.filter((panel) => wordsIn(panels).includes(panel));
  return listed.length > 0 ? listed : USUAL_PANELS;
}

/** A mode's own method and place, from the options that describe it: whatever the base does not already say. */
export function tabOf(values: Values, base: State["base"]): Tab {
  const own: Values = inScope(values, "method", "place");
  for (const name of Object.keys(base) as (keyof typeof base)[])
    own[name] = own[name] === base[name] ? undefined : (own[name] ?? "");
  return merged({}, own);
}

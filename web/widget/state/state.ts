// All that is shown, as one plain value. intents.ts changes it; attributes, links and Share are projections of it.
import {
  MODE_NAMES,
  type ModeName,
  OPTIONS,
  type OptionValues,
  parseWholeNumber,
} from "../../engine/options.js";
import { inScope, merge, splitWords, withoutEmpty } from "./values.js";

export type ModeState = OptionValues<"method" | "place">;

export interface State {
  /** As it was typed, readable or not. The same object for as long as the puzzle is the same. */
  puzzle: OptionValues<"puzzle">;
  work: OptionValues<"work">;
  view: OptionValues<"view" | "limit">;
  /** The method that every mode starts from. */
  baseMethod: OptionValues<"method">;
  /** What each mode has of its own. An empty method overrules the base with the usual one. */
  modeStates: Record<ModeName, ModeState>;
}

export const mapModes = (make: (mode: ModeName) => ModeState): State["modeStates"] =>
  Object.fromEntries(MODE_NAMES.map((mode) => [mode, make(mode)])) as State["modeStates"];

export const EMPTY_STATE: State = {
  puzzle: { start: "" },
  work: {},
  view: {},
  baseMethod: {},
  modeStates: mapModes(() => ({})),
};

/** What is the reader's own, and no part of any puzzle or of what they did to it. */
export const userPreferences = ({ view: { lang, theme, runs, code } }: State): OptionValues<"view"> => ({
  lang,
  theme,
  runs,
  code,
});

export const isMode = (name: unknown): name is ModeName => MODE_NAMES.some((mode) => mode === name);

/** The modes that the reader may switch between. */
export function offeredModesOf({ view }: State): readonly ModeName[] {
  const listed = splitWords(view.modes).filter(isMode);
  return listed.length === 0 && "editable" in view ? MODE_NAMES : listed;
}

export const modeOf = (state: State): ModeName =>
  isMode(state.view.mode) ? state.view.mode : (offeredModesOf(state)[0] ?? "replay");

/** The options that describe one mode, by default the one on show: the element's attributes. */
export function valuesOf(state: State, mode = modeOf(state)): OptionValues {
  const { puzzle, work, view, baseMethod, modeStates } = state;
  return withoutEmpty({ ...puzzle, ...work, ...view, ...baseMethod, ...modeStates[mode] });
}

/** A place in a replay or a lesson: a step, and how many of its moves have been tried (absent: all). */
export interface Cursor {
  step: number;
  move?: number;
}

export const cursorOf = ({ step, move }: OptionValues): Cursor => ({
  step: parseWholeNumber(step) ?? 0,
  move: parseWholeNumber(move),
});

export type Unit = (typeof OPTIONS.unit.choices)[number];

/** A link into the middle of an expansion goes on by moves, unless it says otherwise. */
export const unitOf = ({ unit, move }: OptionValues): Unit =>
  OPTIONS.unit.choices.find((choice) => choice === unit) ?? (move === undefined ? "expansion" : "move");

/** A mode's own method and place, from the options that describe it: whatever the base does not already say. */
export function modeStateOf(values: OptionValues, baseMethod: State["baseMethod"]): ModeState {
  const modeState: OptionValues = inScope(values, "method", "place");
  for (const name of Object.keys(baseMethod) as (keyof typeof baseMethod)[])
    modeState[name] = modeState[name] === baseMethod[name] ? undefined : (modeState[name] ?? "");
  return merge({}, modeState);
}

/** The part of a path of that many moves that `from` and `to` choose. */
export function stepRangeOf(moves: number, { from, to }: OptionValues): { first: number; last: number } {
  const last = Math.max(0, Math.min(moves, parseWholeNumber(to) ?? moves));
  return { first: Math.min(parseWholeNumber(from) ?? 0, last), last };
}

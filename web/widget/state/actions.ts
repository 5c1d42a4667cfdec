// What can happen to the state, as one pure function.
import {
  descriptionOf,
  LESSON_MODES,
  type ModeName,
  type OptionName,
  type OptionValues,
} from "../../engine/options.js";
import {
  type Cursor,
  EMPTY_STATE,
  isMode,
  type ModeState,
  mapModes,
  modeOf,
  modeStateOf,
  type State,
  unitOf,
  userPreferences,
  valuesOf,
} from "./state.js";
import { areSame, inScope, merge, pick, withoutEmpty } from "./values.js";

export type Action =
  /** A link is opened, or an earlier state comes back. */
  | { type: "open"; state: State }
  /** The author sets attributes. */
  | { type: "set"; values: OptionValues }
  /** Another puzzle, with whatever options come with it. */
  | { type: "choose"; values: OptionValues }
  /** A puzzle that was left comes back with its work, in the mode, language and theme of now. */
  | { type: "resume"; state: State }
  /** Part of the puzzle changes. */
  | { type: "edit"; puzzle: OptionValues<"puzzle"> }
  | { type: "view"; view: OptionValues<"view"> }
  /** With a method, that mode starts again with it, laid over this mode's. */
  | { type: "mode"; mode: ModeName; method?: OptionValues<"method"> }
  | { type: "method"; method: OptionValues<"method"> }
  /** `isFast` is set while a player goes too fast for a single step to be seen. */
  | { type: "seek"; cursor: Cursor; isFast?: boolean }
  /** The path that is shown is the one from this round, from now on. */
  | { type: "pin"; round: number; rewinds: boolean }
  | FeatureAction;

/** A change that a feature defines, to its own options. */
export interface FeatureAction {
  type: "feature";
  apply(state: State): State;
  /** Undo can bring back the state from before it. That is always so when the puzzle changes. */
  isUndoable?: boolean;
  /** It leaves nothing for Redo to bring back. */
  clearsRedo?: boolean;
  /** The browser's Back button does not stop at it. */
  isMinor?: boolean;
}

/** Lays `changes` over what describes one mode. */
export function withModeState(state: State, changes: ModeState, mode = modeOf(state)): State {
  const modeState = modeStateOf(merge(valuesOf(state, mode), changes), state.baseMethod);
  return { ...state, modeStates: { ...state.modeStates, [mode]: modeState } };
}

/** The unit is written only where the cursor does not imply it. */
export function withCursor(state: State, cursor: ModeState, unit = unitOf(valuesOf(state))): State {
  const implied = unitOf({ move: merge(valuesOf(state), cursor).move });
  return withModeState(state, { ...cursor, unit: unit === implied ? undefined : unit });
}

const AT_FIRST_STEP: ModeState = { step: undefined, move: undefined, answers: undefined };

/** A method, as far as it applies to that puzzle: `rules` fix the order of moves. */
const methodFor = ({ rules }: OptionValues, values: OptionValues): ModeState =>
  merge(inScope(values, "method"), rules === undefined ? {} : { order: undefined });

/** Nothing that was about the old puzzle outlives it. The lesson's method is a matter of study, and stays. */
function withPuzzle(state: State, puzzle: State["puzzle"]): State {
  const modeStates = mapModes((mode) =>
    LESSON_MODES.includes(mode) ? methodFor(puzzle, state.modeStates[mode]) : {},
  );
  return { ...state, puzzle, work: {}, modeStates };
}

function edit(state: State, changes: State["puzzle"]): State {
  const puzzle = withoutEmpty(merge(state.puzzle, changes));
  if (areSame(puzzle, state.puzzle)) return state;
  // Pasted moves are typed text, and may be the very reason that the puzzle is being corrected.
  return { ...withPuzzle(state, puzzle), work: merge({}, { pasted: state.work.pasted }) };
}

const KEPT_ON_CHOOSING: OptionName[] = ["editable", "hideAnswer", "embed", "panels"];

function choose(state: State, values: OptionValues): State {
  const kept = pick(state.view, (name) => KEPT_ON_CHOOSING.includes(name));
  const mode = isMode(state.view.mode) || state.view.modes ? modeOf(state) : undefined;
  const view = inScope({ ...kept, ...userPreferences(state), mode, ...values }, "view", "limit");
  const lessonMethod = methodFor(values, valuesOf(state, "search"));
  const chosen = {
    ...EMPTY_STATE,
    puzzle: inScope(values, "puzzle"),
    view,
    modeStates: { ...EMPTY_STATE.modeStates, search: lessonMethod },
  };
  return withModeState(chosen, changesInScope(values, "method", "place"));
}

/** Like `inScope`, but keeps the changes that remove an option. */
const changesInScope = (changes: OptionValues, ...scopes: string[]): OptionValues =>
  Object.fromEntries(
    Object.entries(changes).filter(([name]) => scopes.includes(descriptionOf(name as OptionName).scope)),
  );

/** Attributes keep their values until they are set, so a step, `from` and `to` outlast a new `start` or `mode`. */
function set(state: State, changes: OptionValues): State {
  const puzzle = withoutEmpty(merge(state.puzzle, changesInScope(changes, "puzzle")));
  const kept = areSame(puzzle, state.puzzle)
    ? state
    : {
        ...state,
        puzzle,
        work: merge(state.work, { played: undefined, undone: undefined, round: undefined }),
        modeStates: mapModes((mode) => inScope(state.modeStates[mode], "method")),
      };
  const method = changesInScope(changes, "method");
  const next: State = {
    puzzle: kept.puzzle,
    work: merge(kept.work, {
      ...("played" in changes && { undone: undefined }),
      ...changesInScope(changes, "work"),
    }),
    view: merge(kept.view, changesInScope(changes, "view", "limit")),
    baseMethod: merge(kept.baseMethod, method),
    modeStates: mapModes((mode) => pick(kept.modeStates[mode], (name) => !(name in method))),
  };
  const { step, move, unit } = valuesOf(state);
  return withModeState(next, { step, move, unit, ...changesInScope(changes, "place") });
}

function withView(state: State, changes: OptionValues<"view">): State {
  const view = merge(state.view, changes);
  if (!("hideAnswer" in view) || "hideAnswer" in state.view) return { ...state, view };
  // How far a replay, a lesson or a game had come would give the answer away. Redo brings the game back.
  const undone = [state.work.played, state.work.undone].filter(Boolean).join("-") || undefined;
  return {
    ...state,
    view,
    work: merge(state.work, { played: undefined, undone }),
    modeStates: mapModes((mode) => merge(state.modeStates[mode], AT_FIRST_STEP)),
  };
}

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case "open":
      return action.state;
    case "set":
      return set(state, action.values);
    case "choose":
      return choose(state, action.values);
    case "resume": {
      const kept = { ...userPreferences(state), mode: state.view.mode };
      return { ...action.state, view: merge(action.state.view, kept) };
    }
    case "edit":
      return edit(state, action.puzzle);
    case "view":
      return withView(state, action.view);
    case "mode": {
      const { mode, method } = action;
      const { heuristic, order, goalTest } = valuesOf(state);
      const shown = withView(state, { mode });
      return method ? withCursor(shown, { heuristic, order, goalTest, ...method, ...AT_FIRST_STEP }) : shown;
    }
    case "method":
      return withCursor(state, { ...action.method, ...AT_FIRST_STEP });
    case "seek":
      return withCursor(state, {
        step: action.cursor.step > 0 ? String(action.cursor.step) : undefined,
        move: action.cursor.move?.toString(),
      });
    case "pin": {
      const pinned = { ...state, work: merge(state.work, { round: String(action.round) }) };
      return action.rewinds ? withModeState(pinned, AT_FIRST_STEP, "replay") : pinned;
    }
    case "feature":
      return action.apply(state);
  }
}

// The actions that change the state, and `reduce`, the pure function that applies them.
import {
  descriptionOf,
  LESSON_MODES,
  type ModeName,
  type OptionName,
  type OptionValues,
} from "../../engine/options.js";
import type { PathOptions } from "./solver.js";
import {
  type Cursor,
  EMPTY_STATE,
  isMode,
  type ModeState,
  mapModes,
  modeOf,
  modeStateOf,
  replayMethodOf,
  type State,
  unitOf,
  userPreferences,
  valuesOf,
} from "./state.js";
import { areSame, inScope, merge, pick, withoutEmpty } from "./values.js";

export type Action =
  /** A link is opened, or an earlier state comes back. */
  | { type: "open"; state: State }
  /** The host page sets attributes. */
  | { type: "set"; values: OptionValues }
  /** The user chooses another puzzle, which may bring options with it. */
  | { type: "choose"; values: OptionValues }
  /** The user returns to an earlier puzzle and their work on it. The current mode, language and theme stay. */
  | { type: "resume"; state: State }
  /** Part of the puzzle changes. */
  | { type: "edit"; puzzle: OptionValues<"puzzle"> }
  | { type: "view"; view: OptionValues<"view"> }
  /**
   * Opens a mode. If a method is given, that mode restarts with it, and takes any options that it lacks from the
   * current mode.
   */
  | { type: "mode"; mode: ModeName; method?: OptionValues<"method"> }
  | { type: "method"; method: OptionValues<"method"> }
  /** `isFast` is set while a player goes too fast for a single step to be seen. */
  | { type: "seek"; cursor: Cursor; isFast?: boolean }
  /** Records a path that the search has found. */
  | { type: "pin"; options: PathOptions; rewinds: boolean }
  | FeatureAction;

/** A change that a feature defines, to its own options. */
export interface FeatureAction {
  type: "feature";
  apply(state: State): State;
  /** Undo can bring back the state from before it. An action that changes the puzzle can always be undone. */
  isUndoable?: boolean;
  /** It clears the states that Redo could bring back. */
  clearsRedo?: boolean;
  /** The browser's Back button does not stop at it. */
  isMinor?: boolean;
}

/** Applies `changes` to the state of one mode. */
export function withModeState(state: State, changes: ModeState, mode = modeOf(state)): State {
  const modeState = modeStateOf(merge(valuesOf(state, mode), changes), state.baseMethod);
  return { ...state, modeStates: { ...state.modeStates, [mode]: modeState } };
}

/** Moves the current mode's cursor. The unit is stored only if it differs from the one that the cursor implies. */
export function withCursor(state: State, cursor: ModeState, unit = unitOf(valuesOf(state))): State {
  const implied = unitOf({ move: merge(valuesOf(state), cursor).move });
  return withModeState(state, { ...cursor, unit: unit === implied ? undefined : unit });
}

const AT_FIRST_STEP: ModeState = { step: undefined, move: undefined, answers: undefined };
const NO_PATH: PathOptions = { path: undefined, bestRound: undefined, bestPath: undefined };

/** A path belongs to the Solution tab's method, so it goes when that changes. */
const withoutStalePath = (before: State, after: State): State =>
  areSame(replayMethodOf(before), replayMethodOf(after))
    ? after
    : { ...after, work: merge(after.work, NO_PATH) };

/**
 * The method options that apply to a puzzle. A puzzle with `rules` has a fixed order of moves, so `order` is
 * dropped.
 */
const methodFor = ({ rules }: OptionValues, values: OptionValues): ModeState =>
  merge(inScope(values, "method"), rules === undefined ? {} : { order: undefined });

/**
 * Replaces the puzzle and clears everything that was about the old one. The lesson and the quiz keep their
 * method, because the user is studying it.
 */
function withPuzzle(state: State, puzzle: State["puzzle"]): State {
  const modeStates = mapModes((mode) =>
    LESSON_MODES.includes(mode) ? methodFor(puzzle, state.modeStates[mode]) : {},
  );
  return { ...state, puzzle, work: {}, modeStates };
}

function edit(state: State, changes: State["puzzle"]): State {
  const puzzle = withoutEmpty(merge(state.puzzle, changes));
  if (areSame(puzzle, state.puzzle)) return state;
  // Pasted moves are kept: the user entered them, and may be correcting the puzzle to match them.
  const { pasted, letters } = state.work;
  return { ...withPuzzle(state, puzzle), work: merge({}, { pasted, letters }) };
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

/** Like `inScope`, but keeps undefined values, which are the changes that remove an option. */
const changesInScope = (changes: OptionValues, ...scopes: string[]): OptionValues =>
  Object.fromEntries(
    Object.entries(changes).filter(([name]) => scopes.includes(descriptionOf(name as OptionName).scope)),
  );

/**
 * Applies attributes. An attribute keeps its value until it is set, so `step`, `from` and `to` survive a new
 * `start` or `mode`.
 */
function set(state: State, changes: OptionValues): State {
  const puzzle = withoutEmpty(merge(state.puzzle, changesInScope(changes, "puzzle")));
  const kept = areSame(puzzle, state.puzzle)
    ? state
    : {
        ...state,
        puzzle,
        work: merge(state.work, { played: undefined, undone: undefined, round: undefined, ...NO_PATH }),
        modeStates: mapModes((mode) => inScope(state.modeStates[mode], "method")),
      };
  const method = changesInScope(changes, "method");
  if ("goalTest" in method) method.goalTestFrom = undefined;
  const next: State = {
    puzzle: kept.puzzle,
    work: merge(kept.work, {
      ...("played" in changes && { undone: undefined }),
      // A round and a path describe each other, so one that is set alone replaces both.
      ...(("round" in changes || "path" in changes) && { round: undefined, ...NO_PATH }),
      ...changesInScope(changes, "work"),
    }),
    view: merge(kept.view, changesInScope(changes, "view", "limit")),
    baseMethod: merge(kept.baseMethod, method),
    modeStates: mapModes((mode) => pick(kept.modeStates[mode], (name) => !(name in method))),
  };
  const { step, move, unit } = valuesOf(state);
  const placed = withModeState(next, { step, move, unit, ...changesInScope(changes, "place") });
  return "path" in changes ? placed : withoutStalePath(state, placed);
}

function withView(state: State, changes: OptionValues<"view">): State {
  const view = merge(state.view, changes);
  if (!("hideAnswer" in view) || "hideAnswer" in state.view) return { ...state, view };
  // The answer has just been hidden. Progress in a replay, lesson or game would give it away, so all are rewound.
  // Redo can bring the game back.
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
      if (!method) return shown;
      return withoutStalePath(
        state,
        withCursor(shown, { heuristic, order, goalTest, ...method, ...AT_FIRST_STEP }),
      );
    }
    case "method":
      return withoutStalePath(state, withCursor(state, { ...action.method, ...AT_FIRST_STEP }));
    case "seek":
      return withCursor(state, {
        step: action.cursor.step > 0 ? String(action.cursor.step) : undefined,
        move: action.cursor.move?.toString(),
      });
    case "pin": {
      const pinned = { ...state, work: merge(state.work, action.options) };
      return action.rewinds ? withModeState(pinned, AT_FIRST_STEP, "replay") : pinned;
    }
    case "feature":
      return action.apply(state);
  }
}

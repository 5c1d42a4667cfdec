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
  forEachMode,
  isMode,
  type ModeState,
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
  | { type: "tab"; mode: ModeName; method?: OptionValues<"method"> }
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
export function inTab(state: State, changes: ModeState, mode = modeOf(state)): State {
  const tab = modeStateOf(merge(valuesOf(state, mode), changes), state.base);
  return { ...state, tabs: { ...state.tabs, [mode]: tab } };
}

/** The unit is written only where the cursor does not imply it. */
export function withCursor(state: State, cursor: ModeState, unit = unitOf(valuesOf(state))): State {
  const implied = unitOf({ move: merge(valuesOf(state), cursor).move });
  return inTab(state, { ...cursor, unit: unit === implied ? undefined : unit });
}

const REWOUND: ModeState = { step: undefined, move: undefined, answers: undefined };

/** A method, as far as it applies to that puzzle: `rules` fix the order of moves. */
const methodFor = ({ rules }: OptionValues, values: OptionValues): ModeState =>
  merge(inScope(values, "method"), rules === undefined ? {} : { order: undefined });

/** Nothing that was about the old puzzle outlives it. The lesson's method is a matter of study, and stays. */
function withPuzzle(state: State, puzzle: State["puzzle"]): State {
  const tabs = forEachMode((mode) =>
    LESSON_MODES.includes(mode) ? methodFor(puzzle, state.tabs[mode]) : {},
  );
  return { ...state, puzzle, work: {}, tabs };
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
  const lesson = methodFor(values, valuesOf(state, "search"));
  const chosen = {
    ...EMPTY_STATE,
    puzzle: inScope(values, "puzzle"),
    view,
    tabs: { ...EMPTY_STATE.tabs, search: lesson },
  };
  return inTab(chosen, only(values, "method", "place"));
}

/** Like `inScope`, but keeps the changes that remove an option. */
const only = (changes: OptionValues, ...scopes: string[]): OptionValues =>
  Object.fromEntries(
    Object.entries(changes).filter(([name]) => scopes.includes(descriptionOf(name as OptionName).scope)),
  );

/** Attributes keep their values until they are set, so a step, `from` and `to` outlast a new `start` or `mode`. */
function set(state: State, changes: OptionValues): State {
  const puzzle = withoutEmpty(merge(state.puzzle, only(changes, "puzzle")));
  const kept = areSame(puzzle, state.puzzle)
    ? state
    : {
        ...state,
        puzzle,
        work: merge(state.work, { played: undefined, undone: undefined, round: undefined }),
        tabs: forEachMode((mode) => inScope(state.tabs[mode], "method")),
      };
  const method = only(changes, "method");
  const reduce: State = {
    puzzle: kept.puzzle,
    work: merge(kept.work, { ...("played" in changes && { undone: undefined }), ...only(changes, "work") }),
    view: merge(kept.view, only(changes, "view", "limit")),
    base: merge(kept.base, method),
    tabs: forEachMode((mode) => pick(kept.tabs[mode], (name) => !(name in method))),
  };
  const { step, move, unit } = valuesOf(state);
  return inTab(reduce, { step, move, unit, ...only(changes, "place") });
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
    tabs: forEachMode((mode) => merge(state.tabs[mode], REWOUND)),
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
    case "tab": {
      const { mode, method } = action;
      const { heuristic, order, goalTest } = valuesOf(state);
      const shown = withView(state, { mode });
      return method ? withCursor(shown, { heuristic, order, goalTest, ...method, ...REWOUND }) : shown;
    }
    case "method":
      return withCursor(state, { ...action.method, ...REWOUND });
    case "seek":
      return withCursor(state, {
        step: action.cursor.step > 0 ? String(action.cursor.step) : undefined,
        move: action.cursor.move?.toString(),
      });
    case "pin": {
      const pinned = { ...state, work: merge(state.work, { round: String(action.round) }) };
      return action.rewinds ? inTab(pinned, REWOUND, "replay") : pinned;
    }
    case "feature":
      return action.apply(state);
  }
}

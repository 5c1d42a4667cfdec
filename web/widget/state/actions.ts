// What can happen to the state, as one pure function.
import { described, type ModeName, type OptionName, type Values } from "../../engine/options.js";
import { cellsIn, listOf } from "../../features/play/game.js";
import {
  BLANK,
  type Cursor,
  isMode,
  modeOf,
  readersOwn,
  type State,
  type Tab,
  tabOf,
  tabsOf,
  type Unit,
  unitOf,
  valuesOf,
} from "./state.js";
import { areSame, inScope, merged, picked, withoutEmpty } from "./values.js";

export type Intent =
  /** A link is opened, or an earlier state comes back. */
  | { type: "open"; state: State }
  /** The author sets attributes. */
  | { type: "set"; values: Values }
  /** Another puzzle, with whatever options come with it. */
  | { type: "choose"; values: Values }
  /** A puzzle that was left comes back with its work, in the mode, language and theme of now. */
  | { type: "resume"; state: State }
  /** Part of the puzzle changes. */
  | { type: "edit"; puzzle: Values<"puzzle"> }
  | { type: "view"; view: Values<"view"> }
  /** With a method, that mode starts again with it, laid over this mode's. */
  | { type: "tab"; mode: ModeName; method?: Values<"method"> }
  | { type: "method"; method: Values<"method"> }
  | { type: "seek"; cursor: Cursor }
  | { type: "unit"; unit: Unit }
  /** All of a quiz's answers so far. With a step, its questions begin there. */
  | { type: "answer"; answers: string; step?: number }
  /** The gap moves to these cells. */
  | { type: "move"; cells: number[] }
  /** Undoes or redoes moves until this many are made. */
  | { type: "rewind"; step: number }
  | { type: "restart" }
  /** A new game, with these moves waiting to be redone. */
  | { type: "follow"; cells: number[] }
  | { type: "note"; pasted: string }
  /** The path on show is that round's from now on. */
  | { type: "pin"; round: number; rewinds: boolean };

/** Lays `changes` over what describes one mode. */
function inTab(state: State, changes: Tab, mode = modeOf(state)): State {
  const tab = tabOf(merged(valuesOf(state, mode), changes), state.base);
  return { ...state, tabs: { ...state.tabs, [mode]: tab } };
}

/** The unit is written only where the cursor does not imply it. */
function at(state: State, cursor: Tab, unit = unitOf(valuesOf(state))): State {
  const implied = unitOf({ move: merged(valuesOf(state), cursor).move });
  return inTab(state, { ...cursor, unit: unit === implied ? undefined : unit });
}

const REWOUND: Tab = { step: undefined, move: undefined, answers: undefined };

/** A method, as far as it applies to that puzzle: `rules` fix the order of moves. */
const methodFor = ({ rules }: Values, values: Values): Tab =>
  merged(inScope(values, "method"), rules === undefined ? {} : { order: undefined });

/** Nothing that was about the old puzzle outlives it. The lesson's method is a matter of study, and stays. */
function withPuzzle(state: State, puzzle: State["puzzle"]): State {
  const tabs = tabsOf((mode) =>
    mode === "search" || mode === "quiz" ? methodFor(puzzle, state.tabs[mode]) : {},
  );
  return { ...state, puzzle, work: {}, tabs };
}

function edit(state: State, changes: State["puzzle"]): State {
  const puzzle = withoutEmpty(merged(state.puzzle, changes));
  if (areSame(puzzle, state.puzzle)) return state;
  // Pasted moves are typed text, and may be the very reason that the puzzle is being corrected.
  return { ...withPuzzle(state, puzzle), work: merged({}, { pasted: state.work.pasted }) };
}

const KEPT_ON_CHOOSING: OptionName[] = ["editable", "hideAnswer", "embed", "panels"];

function choose(state: State, values: Values): State {
  const kept = picked(state.view, (name) => KEPT_ON_CHOOSING.includes(name));
  const mode = isMode(state.view.mode) || state.view.modes ? modeOf(state) : undefined;
  const view = inScope({ ...kept, ...readersOwn(state), mode, ...values }, "view", "limit");
  const lesson = methodFor(values, valuesOf(state, "search"));
  const chosen = {
    ...BLANK,
    puzzle: inScope(values, "puzzle"),
    view,
    tabs: { ...BLANK.tabs, search: lesson },
  };
  return inTab(chosen, only(values, "method", "place"));
}

/** Like `inScope`, but keeps the changes that remove an option. */
const only = (changes: Values, ...scopes: string[]): Values =>
  Object.fromEntries(
    Object.entries(changes).filter(([name]) => scopes.includes(described(name as OptionName).scope)),
  );

/** Attributes keep their values until they are set, so a step, `from` and `to` outlast a new `start` or `mode`. */
function set(state: State, changes: Values): State {
  const puzzle = withoutEmpty(merged(state.puzzle, only(changes, "puzzle")));
  const kept = areSame(puzzle, state.puzzle)
    ? state
    : {
        ...state,
        puzzle,
        work: merged(state.work, { played: undefined, undone: undefined, round: undefined }),
        tabs: tabsOf((mode) => inScope(state.tabs[mode], "method")),
      };
  const method = only(changes, "method");
  const next: State = {
    puzzle: kept.puzzle,
    work: merged(kept.work, { ...("played" in changes && { undone: undefined }), ...only(changes, "work") }),
    view: merged(kept.view, only(changes, "view", "limit")),
    base: merged(kept.base, method),
    tabs: tabsOf((mode) => picked(kept.tabs[mode], (name) => !(name in method))),
  };
  const { step, move, unit } = valuesOf(state);
  return inTab(next, { step, move, unit, ...only(changes, "place") });
}

function withView(state: State, changes: Values<"view">): State {
  const view = merged(state.view, changes);
  if (!("hideAnswer" in view) || "hideAnswer" in state.view) return { ...state, view };
  // How far a replay, a lesson or a game had come would give the answer away. Redo brings the game back.
  return rewound({ ...state, view, tabs: tabsOf((mode) => merged(state.tabs[mode], REWOUND)) }, 0);
}

const rewound = (state: State, step: number): State =>
  withGame(state, [...cellsIn(state.work.played), ...cellsIn(state.work.undone)], step);

function withGame(state: State, cells: number[], step: number): State {
  const game = { played: listOf(cells.slice(0, step)), undone: listOf(cells.slice(step)) };
  return { ...state, work: merged(state.work, game) };
}

export function next(state: State, intent: Intent): State {
  switch (intent.type) {
    case "open":
      return intent.state;
    case "set":
      return set(state, intent.values);
    case "choose":
      return choose(state, intent.values);
    case "resume": {
      const kept = { ...readersOwn(state), mode: state.view.mode };
      return { ...intent.state, view: merged(intent.state.view, kept) };
    }
    case "edit":
      return edit(state, intent.puzzle);
    case "view":
      return withView(state, intent.view);
    case "tab": {
      const { mode, method } = intent;
      const { heuristic, order, goalTest } = valuesOf(state);
      const shown = withView(state, { mode });
      return method ? at(shown, { heuristic, order, goalTest, ...method, ...REWOUND }) : shown;
    }
    case "method":
      return at(state, { ...intent.method, ...REWOUND });
    case "seek":
      return at(state, {
        step: intent.cursor.step > 0 ? String(intent.cursor.step) : undefined,
        move: intent.cursor.move?.toString(),
      });
    case "unit":
      return at(state, {}, intent.unit);
    case "answer":
      return inTab(state, {
        answers: intent.answers || undefined,
        ...(intent.step && { step: String(intent.step) }),
      });
    case "move":
      return withGame(state, [...cellsIn(state.work.played), ...intent.cells], Number.POSITIVE_INFINITY);
    case "rewind":
      return rewound(state, intent.step);
    case "restart":
      return rewound(state, 0);
    case "follow":
      return withGame(state, intent.cells, 0);
    case "pin": {
      const pinned = { ...state, work: merged(state.work, { round: String(intent.round) }) };
      return intent.rewinds ? inTab(pinned, REWOUND, "replay") : pinned;
    }
    case "note":
      return { ...state, work: merged(state.work, { pasted: intent.pasted || undefined }) };
  }
}

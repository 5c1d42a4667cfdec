// The types of what cpp/wasm declares.

/** The searches, in the order in which the page offers them. */
export const ALGORITHMS = ["bfs", "dfs", "iddfs", "bidirectional", "greedy", "astar", "idastar"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const HEURISTICS = ["manhattan", "misplaced", "none"] as const;
export type Heuristic = (typeof HEURISTICS)[number];

export type ErrorCode =
  | "empty"
  | "no-gap"
  | "many-gaps"
  | "bad-symbol"
  | "bad-pieces"
  | "bad-shape"
  | "bad-option"
  | "too-large"
  | "limit"
  | "unsupported";

/** An error before it is worded. */
export interface ErrorData {
  code: ErrorCode;
  reason: string;
  details: Record<string, string>;
}

export type NoteReason =
  "other-goal" | "gap-assumed" | "board-ignored" | "option-ignored" | "number-ignored" | "tiles-renumbered";

/** A note on what was assumed or left out, before it is worded. Its `code` is its public reason. */
export type NoteData = Omit<ErrorData, "code"> & { code: NoteReason };

export type Result<T> = { value: T } | { error: ErrorData };

export interface Stats {
  /** Positions whose moves were tried. */
  expanded: number;
  /** Moves tried. */
  generated: number;
  /** The most positions held at once. */
  stored: number;
}

export interface SearchProgress extends Stats {
  /** Proved so far: no path has fewer moves than this. */
  atLeast: number;
  /** Memory held by the search. */
  bytes: number;
  /** With `within` or `round`: the length of the shortest path so far, and the last whole round. */
  moves?: number;
  round?: number;
}

export interface Point {
  x: number;
  y: number;
}

/** For each cell of the gap, the cells whose piece may move into it, in the order they are tried. */
export type Adjacency = readonly Uint16Array[];

export type ContestKind = "tiles" | "frogs";

/** A board, and how its pieces are written. */
export interface Shape {
  /** The notation that it came in, which picks its look and its wording. */
  kind: ContestKind | "own";
  /** On a board of one's own, the form of its `rules`. */
  rule: "" | "grid" | "row" | "torus" | "ring" | "king" | "knight" | "edges" | "table";
  rows: number;
  columns: number;
  reach: number;
  /** The letters that `order` arranges, if it applies. */
  directions: string;
  /** For each piece. */
  symbols: readonly string[];
  hasRepeats: boolean;
  /** See cpp/puzzle/points.hpp. */
  figure: "grid" | "ring" | "free";
  points: readonly Point[];
  adjacent: Adjacency;
  /** The table of each piece that goes one way only. */
  oneWay: Partial<Record<number, Adjacency>>;
}

/** The piece in each cell: an index into the symbols. Only a goal has `ANY`. */
export type Cells = Uint8Array;
export const [GAP, ANY] = [0, 255];

export interface Position {
  text: string;
  cells: Cells;
}

export interface UnsolvableReason {
  kind: "parity" | "colours" | "order" | "pieces" | "stranded" | "swaps" | "searched";
  inStart: number;
  inGoal: number;
  countsRow: boolean;
  /** On a board of one's own, the piece that it is about. */
  symbol: string;
}

export type GoalName = "blank-last" | "blank-first" | "snail" | "mirror";

/** See cpp/puzzle/edits.hpp. */
export type Tool =
  "swap" | "exchange" | "shuffle" | "repair" | "resize" | "addWhite" | "addBlack" | "remove" | "recolour";

export interface Puzzle {
  shape: Shape;
  start: Position;
  goal: Position;
  goalAssumed: boolean;
  notes: NoteData[];
  /** How many puzzles its text holds. */
  puzzles: number;
  /** How many positions there are, or 0 if too many to number. */
  positions: number;
  /** Whether the fewest moves can be proved from any start, in seconds or at worst minutes. */
  isProofExpected: boolean;
  obstacle?: UnsolvableReason;
  /** The tools that only some boards have, each with whether it can be used on this one. */
  tools: Partial<Record<Tool | "reach", boolean>>;
  /** The least and the most that "resize" gives a side. */
  sides: ArrayLike<number>;
  usualGoal?: GoalName;
  reachableGoal?: GoalName;
}

export interface Answer {
  /** The start and the goal, in canonical notation. */
  start: string;
  goal: string;
  /** True when neither the input nor the options gave a goal. */
  goalAssumed: boolean;
  /** -1 when the goal cannot be reached. */
  moves: number;
  /** Every position from start to goal; empty when the goal cannot be reached. */
  path: string[];
  /** Whether `moves` is proved to be the fewest. */
  optimal: boolean;
  /** No path is shorter. It equals `moves` where that is `optimal`. */
  atLeast: number;
  /** With `within` or `round`: the `round` that gives this path on any machine. */
  round?: number;
  /** "beam" is for a path that `within` found, and the usual search did not. */
  algorithm: Algorithm | "beam";
  stats: Stats;
}

export interface Endpoints extends Pick<Answer, "start" | "goal" | "goalAssumed"> {
  notes: NoteData[];
}

export type ListedPuzzle = Endpoints & { line: number };

/** The puzzles of a text, up to the first that is refused. */
export interface PuzzleList {
  puzzles: ListedPuzzle[];
  fault?: ErrorData;
}

export interface SolveResult extends Answer, Endpoints {
  obstacle?: UnsolvableReason;
  /** The gap's cell at each step of the path. */
  route: Uint16Array;
}

/** What `explore` learnt. With a `limit`, the layers stop short or the paths are not counted. */
export interface LayerCounts extends Endpoints {
  layers: Float64Array;
  moves?: number;
  shortestPaths?: number;
  limit?: ErrorData;
}

/** A search's tree: see cpp/solver/trace.hpp. */
export interface Tree {
  parents: Int32Array;
  depths: Int32Array;
  estimates: Int32Array;
  cells: Uint8Array;
  expanded: Int32Array;
  nodesAfter: Int32Array;
  movesTried: Uint8Array;
  dropped: Int32Array;
  triedGaps: Uint8Array;
  /** Places in `FATES`. */
  outcomes: Uint8Array;
  triedEstimates: Int32Array;
  layerEnds: Int32Array;
  tips: Int32Array;
  ending: "found" | "exhausted" | "horizon" | "memory";
}

/** What became of a move that was tried: `Outcome` in cpp/search/problem.hpp. */
export const MOVE_OUTCOMES = ["new", "seen", "goal", "tooFar", "again"] as const;
export type MoveOutcome = (typeof MOVE_OUTCOMES)[number];

export interface NodeInfo {
  depth: number;
  estimate: number;
  fromGoal: boolean;
  isStale: boolean;
}

export interface SearchSnapshot extends Stats {
  atLeast: number;
  waiting: number;
  head: (NodeInfo & { cells: Cells })[];
  texts: string[];
}

export interface ExpandedNode extends NodeInfo, Position {
  number: string;
  terms: Int32Array;
}

/** One expansion: see cpp/solver/replay_step.hpp. */
export interface StepDetail {
  current: ExpandedNode;
  divisor: number;
  attempts: (NodeInfo & { text: string })[];
  moments: [SearchSnapshot, ...SearchSnapshot[]];
  goal?: ExpandedNode;
}

/** Someone's own moves: see cpp/notation/moves.hpp. */
export interface CheckedMoves {
  style: "gap" | "tile" | "pieces" | "cups" | "cells" | "positions" | "cupPairs" | "cellPairs" | "answer";
  route: Uint16Array;
  illegal: string;
  why: "" | "edge" | "nothing" | "gap" | "far" | "way" | "leap" | "no-gap";
  endsAtGoal: boolean;
  written: number;
  claimed?: number;
}

export type MistakeId =
  | "row-wrap"
  | "short-reach"
  | "long-reach"
  | "negative-index"
  | "forwards-only"
  | "no-start-check"
  | "counts-positions"
  | "no-route-output"
  | "fixed-goal"
  | "too-small"
  | "not-shortest"
  | "too-slow";

/** See cpp/diagnosis/diagnose.hpp. */
export interface DiagnosisData {
  right: boolean;
  next?: string;
  oddRun?: number;
  mistake?: MistakeId;
  witness?: {
    run: number;
    puzzle: Puzzle;
    moves: number;
    route: Uint16Array;
    isIllegal: boolean;
    marked: number;
  };
}

export type OptionPairs = [name: string, value: string][];

export interface Task<T> {
  advance(budget: number): boolean;
  progress(): SearchProgress;
  /** Once it is done; or earlier, for what it has so far, if its progress has `moves`. */
  result(): Result<T>;
  delete(): void;
}

export interface Operations {
  read(text: Uint8Array, settings: OptionPairs): Puzzle;
  list(text: Uint8Array, settings: OptionPairs, keepsPair: boolean): PuzzleList;
  decode(file: Uint8Array): string;
  write(text: Uint8Array, settings: OptionPairs, cells: Cells): string;
  edit(
    text: Uint8Array,
    settings: OptionPairs,
    tool: Tool,
    isInGoal: boolean,
    first: number,
    second: number,
  ): Endpoints;
  solve(text: Uint8Array, settings: OptionPairs): SolveResult;
  follow(text: Uint8Array, settings: OptionPairs, moves: Uint8Array, letters: string): CheckedMoves;
  diagnose(problem: string, runs: [input: string, output: string, ending: number][]): DiagnosisData;
  generate(text: Uint8Array, settings: OptionPairs): Pick<SolveResult, "start" | "goal" | "moves" | "notes">;
  explore(text: Uint8Array, settings: OptionPairs): LayerCounts;
  layer(text: Uint8Array, settings: OptionPairs, depth: number, from: number, count: number): Cells[];
  trace(text: Uint8Array, settings: OptionPairs): Tree;
  step(text: Uint8Array, settings: OptionPairs, step: number): StepDetail;
}

export type Operation = keyof Operations;
export type Arguments<Name extends Operation> = Parameters<Operations[Name]>;
export type Value<Name extends Operation> = ReturnType<Operations[Name]>;
export type Bindings = { [Name in Operation]: (...args: Arguments<Name>) => Task<Value<Name>> };

/** What Emscripten builds. Each call makes an instance of the C++, with a heap of its own. */
export type Instantiate = (options: {
  wasmBinary?: ArrayBuffer;
  printErr(line: string): void;
}) => Promise<{ Engine: new () => Bindings }>;

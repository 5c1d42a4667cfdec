// What `solve` reports.
import type { Endpoints, UnsolvableReason } from "./puzzle.js";

/** The searches, in the order in which the page offers them. */
export const ALGORITHMS = ["bfs", "dfs", "iddfs", "bidirectional", "greedy", "astar", "idastar"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const HEURISTICS = ["manhattan", "misplaced", "none"] as const;
export type Heuristic = (typeof HEURISTICS)[number];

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
  /** For work whose size is known, the part that is done, from 0 to 1. */
  fraction?: number;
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
  /** "beam" is for a path that `within` found, and the default search did not. */
  algorithm: Algorithm | "beam";
  stats: Stats;
}

export interface SolveResult extends Answer, Endpoints {
  unsolvable?: UnsolvableReason;
  /** The gap's cell at each step of the path. */
  route: Uint16Array;
  /** The start's pieces, and the symbol of each. Only a grid or a row has `columns`. */
  startBoard: { cells: Uint8Array; symbols: string[]; columns?: number };
}

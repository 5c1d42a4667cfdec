// Chooses the algorithm and the time limit with which the widget solves a puzzle.
import type { Puzzle } from "../../engine/types/puzzle.js";
import type { ParsedPuzzle } from "./request.js";

/** BFS is the search being taught, so it solves every puzzle that is small enough for it to finish at once. */
const MAX_POSITIONS_FOR_BFS = 2_000_000;
/** The time limit of a search. It is long if a shortest path can probably be proved, and short if it cannot. */
const SECONDS_WITH_PROOF = 60;
const SECONDS_WITHOUT_PROOF = 5;

/** Normalises an option's value in the same way as the C++. */
export const normalise = (value = ""): string => value.normalize("NFKC").trim().toLowerCase();

/** Whether the puzzle is solved at once, and so needs no time limit. */
export const isSmall = ({ positions }: Puzzle): boolean =>
  positions > 0 && positions <= MAX_POSITIONS_FOR_BFS;

/** The options with which the page solves a puzzle. */
export function solveOptionsFor(
  { puzzle, request }: ParsedPuzzle,
  { within, round }: { within?: number; round?: number },
) {
  const algorithm = request.algorithm ?? (isSmall(puzzle) ? "bfs" : "auto");
  if (normalise(algorithm) !== "auto" || isSmall(puzzle)) return { algorithm, within: undefined };
  const defaultSeconds = puzzle.isProofExpected ? SECONDS_WITH_PROOF : SECONDS_WITHOUT_PROOF;
  return { algorithm, round, within: within ?? request.within ?? defaultSeconds };
}

/**
 * In textbooks, these searches test for the goal when they expand a position. The library's default is to test
 * when a position is generated, and existing links rely on that.
 */
export const testsGoalOnExpand = (algorithm?: string): boolean =>
  algorithm === "astar" || algorithm === "greedy";

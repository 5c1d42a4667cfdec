import type { Puzzle } from "../../engine/types/puzzle.js";
import type { ParsedPuzzle } from "./request.js";

/** BFS is the search being taught, so it gives the answer wherever it does so at once. */
const MAX_POSITIONS_FOR_BFS = 2_000_000;
/** Seconds until a search ends by itself: where a proof is in reach, and where it seldom is. */
const PROOF_SECONDS = 60;
const PATH_SECONDS = 5;

/** An option's value as the C++ reads it. */
export const normalise = (value = ""): string => value.normalize("NFKC").trim().toLowerCase();

/** Whether it is solved at once, and so needs no limit of time. */
export const isSmall = ({ positions }: Puzzle): boolean =>
  positions > 0 && positions <= MAX_POSITIONS_FOR_BFS;

/** The options with which the page solves a puzzle. */
export function solveOptionsFor(
  { puzzle, request }: ParsedPuzzle,
  { within, round }: { within?: number; round?: number },
) {
  const algorithm = request.algorithm ?? (isSmall(puzzle) ? "bfs" : "auto");
  if (normalise(algorithm) !== "auto" || isSmall(puzzle)) return { algorithm, within: undefined };
  const defaultSeconds = puzzle.isProofExpected ? PROOF_SECONDS : PATH_SECONDS;
  return { algorithm, round, within: within ?? request.within ?? defaultSeconds };
}

/** Textbooks have these test the goal as it is taken. The library's default, which links rely on, is the other way. */
export const testsGoalOnExpand = (algorithm?: string): boolean =>
  algorithm === "astar" || algorithm === "greedy";

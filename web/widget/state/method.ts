// How a search is to run, from options as they were written.
import { ALGORITHMS, type Algorithm, HEURISTICS, type Heuristic, type Puzzle } from "../../engine/core.js";
import type { OptionValues } from "../../engine/options.js";
import type { ParsedPuzzle } from "./request.js";

/** BFS is the search being taught, so it gives the answer wherever it does so at once. */
const MAX_FOR_BFS = 2_000_000;
/** Seconds until a search ends by itself: where a proof is in reach, and where it seldom is. */
const [PROOF_SECONDS, PATH_SECONDS] = [60, 5];

/** An option's value as the C++ reads it. */
export const normalise = (value = ""): string => value.normalize("NFKC").trim().toLowerCase();

/** Whether it is solved at once, and so needs no limit of time. */
export const isSmall = ({ positions }: Puzzle): boolean => positions > 0 && positions <= MAX_FOR_BFS;

/** The options with which the page solves a puzzle. */
export function solveOptionsFor(
  { puzzle, request }: ParsedPuzzle,
  { within, round }: { within?: number; round?: number },
) {
  const algorithm = request.algorithm ?? (isSmall(puzzle) ? "bfs" : "auto");
  if (normalise(algorithm) !== "auto" || isSmall(puzzle)) return { algorithm, within: undefined };
  const usual = puzzle.isProofExpected ? PROOF_SECONDS : PATH_SECONDS;
  return { algorithm, round, within: within ?? request.within ?? usual };
}

/** A lesson has no `auto`: it begins with BFS. */
export const algorithmOf = ({ algorithm }: OptionValues): Algorithm =>
  ALGORITHMS.find((name) => name === normalise(algorithm)) ?? "bfs";

export const heuristicOf = ({ heuristic }: OptionValues): Heuristic =>
  HEURISTICS.find((name) => name === normalise(heuristic)) ?? "manhattan";

/** Textbooks have these test the goal as it is taken. The library's default, which links rely on, is the other way. */
export const testsGoalOnExpand = (algorithm?: string): boolean =>
  algorithm === "astar" || algorithm === "greedy";

/** The change of method when the reader chooses another algorithm. */
export function chooseAlgorithm(algorithm: Algorithm, before: OptionValues): OptionValues<"method"> {
  if (testsGoalOnExpand(algorithm)) return { algorithm, goalTest: "expand" };
  return testsGoalOnExpand(algorithmOf(before)) ? { algorithm, goalTest: undefined } : { algorithm };
}

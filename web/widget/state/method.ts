// How a search is to run, from options as they were written.
import { ALGORITHMS, type Algorithm, HEURISTICS, type Heuristic, type Puzzle } from "../../engine/core.js";
import type { Values } from "../../engine/options.js";
import type { Loaded } from "./request.js";

/** BFS is the search being taught, so it gives the answer wherever it does so at once. */
const MOST_FOR_BFS = 2_000_000;
/** Seconds until a search ends by itself: where a proof is in reach, and where it seldom is. */
const [PROOF_SECONDS, PATH_SECONDS] = [60, 5];

/** An option's value as the C++ reads it. */
export const wordOf = (value = ""): string => value.normalize("NFKC").trim().toLowerCase();

/** Whether it is solved at once, and so needs no limit of time. */
export const isSmall = ({ positions }: Puzzle): boolean => positions > 0 && positions <= MOST_FOR_BFS;

/** The options with which the page solves a puzzle. */
export function methodFor(
  { puzzle, question }: Loaded,
  { within, round }: { within?: number; round?: number },
) {
  const algorithm = question.algorithm ?? (isSmall(puzzle) ? "bfs" : "auto");
  if (wordOf(algorithm) !== "auto" || isSmall(puzzle)) return { algorithm, within: undefined };
  const usual = puzzle.isProofExpected ? PROOF_SECONDS : PATH_SECONDS;
  return { algorithm, round, within: within ?? question.within ?? usual };
}

/** A lesson has no `auto`: it begins with BFS. */
export const algorithmOf = ({ algorithm }: Values): Algorithm =>
  ALGORITHMS.find((name) => name === wordOf(algorithm)) ?? "bfs";

export const heuristicOf = ({ heuristic }: Values): Heuristic =>
  HEURISTICS.find((name) => name === wordOf(heuristic)) ?? "manhattan";

/** Textbooks have these test the goal as it is taken. The library's default, which links rely on, is the other way. */
export const testsOnTaking = (algorithm?: string): boolean => algorithm === "astar" || algorithm === "greedy";

/** The change of method when the reader chooses another algorithm. */
export function choosing(algorithm: Algorithm, before: Values): Values<"method"> {
  if (testsOnTaking(algorithm)) return { algorithm, goalTest: "expand" };
  return testsOnTaking(algorithmOf(before)) ? { algorithm, goalTest: undefined } : { algorithm };
}

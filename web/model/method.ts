// How a search is to run, from options as they were written.
import { ALGORITHMS, type Algorithm, HEURISTICS, type Heuristic } from "../engine/core.js";
import type { Values } from "../engine/options.js";

/** An option's value as the C++ reads it. */
export const wordOf = (value = ""): string => value.normalize("NFKC").trim().toLowerCase();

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

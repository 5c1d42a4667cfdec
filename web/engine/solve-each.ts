import { call, encodeRequest, type Input, MAX_LIST_BYTES, type Options } from "./client.js";
import { asHopslideError, HopslideError } from "./error.js";
import { type Solution, solutionOf, withNotes } from "./solution.js";
import type { ListedPuzzle, PuzzleList } from "./types/puzzle.js";
import { en } from "./wording/en.js";

const PAUSE_EVERY_MS = 15;

/** The puzzles in a text, up to the first bad one. `keepsPair` is as in cpp/notation/cases.hpp. */
export const list = (
  input: Input,
  { signal, onProgress: _, ...options }: Options,
  keepsPair: boolean,
): Promise<PuzzleList> =>
  call("parseList", [...encodeRequest(input, options, MAX_LIST_BYTES), keepsPair], { signal });

/** Solves the puzzles of a list in turn. An error says which of them it is about. */
export async function* solveEach(
  { puzzles, listError }: PuzzleList,
  { signal, onProgress, goal: _goal, size: _size, each: _each, case: _case, ...options }: Options,
): AsyncGenerator<Solution> {
  const isList = puzzles.length > 1 || listError !== undefined;
  let paused = performance.now();
  const solve = async ({ start, goal, goalAssumed, notes }: ListedPuzzle) => {
    // The search looks for a nearer goal only if it has to assume one, and that is too slow for a list.
    const args = encodeRequest(goalAssumed && !isList ? start : `${start}\n\n${goal}`, options);
    const answer = await call("solve", args, { signal, onProgress });
    return solutionOf({ ...withNotes(answer, notes), goalAssumed }, en);
  };
  for (const [at, puzzle] of puzzles.entries()) {
    yield await solve(puzzle).catch((thrown: unknown) => {
      const error = asHopslideError(thrown);
      const place = { case: String(at + 1), caseLine: String(puzzle.line) };
      throw isList ? new HopslideError({ ...error, details: { ...error.details, ...place } }) : error;
    });
    // Quick searches never pause, and an abort signal can only arrive during a pause.
    if (performance.now() - paused < PAUSE_EVERY_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    paused = performance.now();
  }
  if (listError) throw new HopslideError(listError);
}

import { call, type Options } from "./client.js";
import { asHopslideError, HopslideError } from "./error.js";
import type { Input } from "./input.js";
import { MAX_LIST_BYTES } from "./reading/lines.js";
import { inSlices, pacer } from "./reading/pausable.js";
import { withDetails } from "./reading/position.js";
import { chosenPuzzle, type Listed } from "./reading/puzzles.js";
import { readInput, requestOf, textOption } from "./request.js";
import { type Solution, solutionOf, withNotes } from "./solution.js";
import { en } from "./wording/en.js";

/** The puzzles in a text, or only the one that `case` chooses. For `keepsPair`, see `ReadOptions`. */
export async function list(input: Input, options: Options, keepsPair: boolean): Promise<Listed[]> {
  const chosen = textOption(options.case);
  const how = { keepsPair: keepsPair || chosen !== undefined };
  const { puzzles } = await inSlices(readInput(input, { ...options }, MAX_LIST_BYTES, how), options.signal);
  return chosen === undefined ? puzzles : [chosenPuzzle(puzzles, chosen)];
}

/** Solves the puzzles of a list in turn, up to the first that is invalid. An error says which of them it is about. */
export async function* solveEach(
  puzzles: Listed[],
  { signal, onProgress, ...options }: Options,
): AsyncGenerator<Solution> {
  const isList = puzzles.length > 1;
  const pauseIfDue = pacer(signal);
  for (const [at, puzzle] of puzzles.entries()) {
    if ("error" in puzzle) throw new HopslideError(puzzle.error);
    const { args, notes } = requestOf(puzzle, options);
    const answer = await call(isList ? "solveInList" : "solve", args, { signal, onProgress }).catch(
      (thrown: unknown) => {
        const place = { case: String(at + 1), caseLine: String(puzzle.line) };
        throw isList ? new HopslideError(withDetails(asHopslideError(thrown), place)) : thrown;
      },
    );
    yield solutionOf(withNotes(answer, notes), en);
    await pauseIfDue();
  }
}

// Reads a user's input into requests for the C++, which takes only canonical positions.
import { encodeRequest, type LooseOptions } from "./client.js";
import { type Input, positionText, textOf } from "./input.js";
import { MAX_BYTES } from "./reading/lines.js";
import { atOnce, type Pausable } from "./reading/pausable.js";
import {
  chosenPuzzle,
  type Reading,
  type ReadOptions,
  type ReadPuzzle,
  readPuzzles,
} from "./reading/puzzles.js";
import type { NoteData } from "./types/errors.js";

export interface Request {
  args: ReturnType<typeof encodeRequest>;
  /** What the reader assumed or left out. */
  notes: NoteData[];
}

export const textOption = (value: unknown): string | undefined =>
  value === undefined || value === null ? undefined : positionText(value);

export function readInput(
  input: Input,
  options: LooseOptions,
  maxBytes = MAX_BYTES,
  how: ReadOptions = {},
): Pausable<Reading> {
  const [size, each, rules] = [options.size, options.each, options.rules].map(textOption);
  // Brackets tell the reader that all of an array is the board, with no index before it.
  const bracketed = (value: unknown, text: string) =>
    Array.isArray(value) && rules === undefined ? `[${text}]` : text;
  const goal = textOption(options.goal);
  return readPuzzles(bracketed(input, textOf(input, options.encoding, maxBytes)), {
    goal: goal && bracketed(options.goal, textOf(goal)),
    size,
    each,
    rules,
    ...how,
  });
}

export const requestOf = (
  { start, goal, notes }: Omit<ReadPuzzle, "line">,
  { encoding: _encoding, each: _each, case: _case, ...options }: LooseOptions,
): Request => ({
  args: encodeRequest(start.text, { ...options, goal: goal?.text }),
  notes,
});

/** The request for an input's only puzzle, or for the one that `case` chooses. */
export function requestFor(input: Input, options: LooseOptions, how?: ReadOptions): Request {
  const { puzzles } = atOnce(readInput(input, options, MAX_BYTES, how));
  return requestOf(chosenPuzzle(puzzles, textOption(options.case)), options);
}

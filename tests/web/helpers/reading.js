import { HopslideError } from "../../../web/engine/error.ts";
import { atOnce } from "../../../web/engine/reading/pausable.ts";
import { readInput } from "../../../web/engine/request.ts";

/** What the reader makes of an input: its puzzles, as "start > goal | start", and its notes, or else its first error. */
export function readingOf(input, options = {}) {
  try {
    const { puzzles } = atOnce(readInput(input, options, 4 * 2 ** 20, { keepsPair: false }));
    const invalid = puzzles.find(({ error }) => error);
    if (invalid) return { error: invalid.error.reason, details: invalid.error.details };
    return {
      puzzles: puzzles.map(({ start, goal }) => start.text + (goal ? ` > ${goal.text}` : "")).join(" | "),
      notes: [...new Set(puzzles.flatMap(({ notes }) => notes.map(({ reason }) => reason)))],
    };
  } catch (error) {
    if (!(error instanceof HopslideError)) throw error;
    return { error: error.reason, details: error.details };
  }
}

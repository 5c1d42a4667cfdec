import { messageOf } from "./error.js";
import { describeSteps, type Step } from "./steps.js";
import type { NoteData, NoteReason } from "./types/errors.js";
import type { Answer, SolveResult } from "./types/solve.js";
import type { EngineMessages } from "./wording/en.js";

/** Something that was assumed or ignored. */
export interface Note {
  reason: NoteReason;
  message: string;
}

export interface Solution extends Answer {
  /** One for each move. */
  steps: Step[];
  notes: Note[];
  /** Why the goal cannot be reached, when `moves` is -1. */
  reason?: string;
}

export const notesOf = (notes: NoteData[], text: EngineMessages): Note[] =>
  notes.map((note) => ({ reason: note.code, message: messageOf(note, text) }));

/** Adds the notes from reading the user's text to a result that was found from the puzzle's canonical form. */
export const withNotes = <Found extends { notes: NoteData[] }>(result: Found, notes: NoteData[]): Found => ({
  ...result,
  notes: [...notes, ...result.notes.filter((one) => !notes.some(({ reason }) => reason === one.reason))],
});

/** Converts a result to the form that the library returns, without the fields that only the views need. */
export function solutionOf(result: SolveResult, text: EngineMessages): Solution {
  const { route: _route, startBoard: _startBoard, unsolvable, ...answer } = result;
  const solution = { ...answer, steps: describeSteps(result), notes: notesOf(answer.notes, text) };
  return unsolvable ? { ...solution, reason: text.unsolvableReasons[unsolvable.kind](unsolvable) } : solution;
}

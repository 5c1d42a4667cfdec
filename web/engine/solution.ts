import type { Messages } from "../messages/en.js";
import type { Answer, NoteData, NoteReason, SolveResult } from "./core.js";
import { messageOf } from "./error.js";

/** Something that was assumed, or left out. */
export interface Note {
  reason: NoteReason;
  message: string;
}

export interface Solution extends Answer {
  notes: Note[];
  /** Why the goal cannot be reached, when `moves` is -1. */
  reason?: string;
}

export const notesOf = (remarks: NoteData[], text: Messages): Note[] =>
  remarks.map((remark) => ({ reason: remark.code, message: messageOf(remark, text) }));

/** An answer as the library gives it: without what only the views need. */
export function solutionOf({ route: _, obstacle, ...answer }: SolveResult, text: Messages): Solution {
  const solution = { ...answer, notes: notesOf(answer.notes, text) };
  return obstacle ? { ...solution, reason: text.unsolvableReasons[obstacle.kind](obstacle) } : solution;
}

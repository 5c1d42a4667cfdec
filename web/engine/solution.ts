import type { Messages } from "../messages/en.js";
import type { Answer, NoteReason, Remark, RoutedAnswer } from "./core.js";
import { worded } from "./error.js";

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

export const notesOf = (remarks: Remark[], text: Messages): Note[] =>
  remarks.map((remark) => ({ reason: remark.code, message: worded(remark, text) }));

/** An answer as the library gives it: without what only the views need. */
export function solutionOf({ route: _, obstacle, ...answer }: RoutedAnswer, text: Messages): Solution {
  const solution = { ...answer, notes: notesOf(answer.notes, text) };
  return obstacle ? { ...solution, reason: text.obstacles[obstacle.kind](obstacle) } : solution;
}

// The sentences in the `comment` column of `hopslide check moves`.
import { count, many } from "../../engine/format.js";
import type { MoveCheck } from "../../engine/index.js";

const ILLEGAL: Record<NonNullable<MoveCheck["why"]>, string> = {
  edge: "it would go off the edge of the board",
  nothing: "the board has no such piece or place",
  gap: "that place is the gap itself",
  far: "that piece is too far from the gap",
  way: "that piece may not go that way",
  leap: "it is not one move from the position before",
  "no-gap": "neither place is the gap",
  "other-piece": "it would move a different piece from the one named",
};

function verdictOn(
  { solved, moves, fewest, illegal, why, claimed, style }: MoveCheck,
  text?: string,
): string {
  if (why) return `Move ${illegal} is not legal: ${ILLEGAL[why]}.`;
  if (solved && fewest === undefined)
    return "The fewest moves were not proved in time (--within allows more).";
  if (solved)
    return moves === fewest ? "" : `That is ${many(moves - (fewest ?? 0), "move")} more than the fewest.`;
  if (fewest === -1) return claimed === -1 ? "There is no route, as the answer says." : "There is no route.";
  if (style === "answer")
    return claimed === -1 ? "The answer says that there is no route." : "This is a number, with no moves.";
  if (moves === 0 && text)
    return "No moves were found in this text. A spreadsheet may have turned them into a date.";
  if (moves === 0) return "There are no moves.";
  if ((claimed ?? moves) !== moves)
    return `The count says ${count(claimed ?? 0)}, but the list has ${many(moves, "move")}.`;
  return "The moves are legal, but they do not end at the goal.";
}

/** `text` is what the student wrote. */
export function commentOn(check: MoveCheck, text?: string): string {
  const reading = check.style === "tile" ? "The letters were read as moves of the tiles." : "";
  const sentences = new Set([verdictOn(check, text), reading, ...check.notes.map(({ message }) => message)]);
  return [...sentences].filter(Boolean).join(" ");
}

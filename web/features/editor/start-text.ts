// What an edit of Start does to the rest of the puzzle. It looks only at the fields as they now stand, so it cannot
// matter how their text got there.
import { HopslideError } from "../../engine/error.js";
import type { OptionValues } from "../../engine/options.js";
import { type Board, positionOf, sizeText } from "../../engine/reading/board.js";
import { halvesOf } from "../../engine/reading/custom-board.js";
import { isGoalName } from "../../engine/reading/labels.js";
import { positionIn } from "../../engine/reading/position.js";
import { readingOf } from "../../widget/state/request.js";

type Fields = OptionValues<"puzzle">;

/** With fewer cells than this, the user has only begun to type. A lone "*" is a row of one cup. */
const MIN_CELLS = 3;

/** What a text holds, if it reads: a whole puzzle, or one bare board. */
function contentOf(start: string, size?: string): "whole" | Board | undefined {
  // Taking each board as a start leaves open how they pair up.
  const reading = readingOf({ start, size, each: "start" });
  if (reading instanceof HopslideError) return undefined;
  const boards = reading.puzzles.flatMap((puzzle) => ("error" in puzzle ? [] : (puzzle.start.board ?? [])));
  const [first, second] = boards.filter(({ cells }) => cells.length >= MIN_CELLS);
  if (second) return "whole";
  if (!first || reading.puzzles.length > 1) return undefined;
  return reading.isWhole ? "whole" : first;
}

/** The board's own pieces in their usual order: tiles from 1 and then the gap, or the black frogs past the white. */
function usualGoalFor(board: Board): string {
  if (board.kind === "frogs")
    return `${board.position.replace(/[^B]/g, "")}*${board.position.replace(/[^W]/g, "")}`;
  const { length } = board.cells;
  return positionOf(
    Array.from({ length }, (_, cell) => (cell + 1) % length),
    board,
  );
}

/** Goal goes if it is for the other kind of puzzle, and follows the start's size if it is the usual one for its own. */
function goalBeside(start: Board, goal = ""): string | undefined {
  const name = goal.trim().toLowerCase();
  if (isGoalName(name)) return (name === "mirror") === (start.kind === "frogs") ? goal : undefined;
  const found = positionIn(goal, { likely: start });
  const board = "code" in found ? undefined : found.board;
  if (!board) return goal;
  if (board.kind !== start.kind) return undefined;
  return board.position === usualGoalFor(board) && sizeText(board) !== sizeText(start)
    ? usualGoalFor(start)
    : goal;
}

/** The changes that follow when Start has been edited to what `fields` hold. */
export function changesAfterStart({ start = "", goal, size, reach, rules }: Fields): Fields {
  const always = { each: undefined, case: undefined };
  // With nothing to change there is no need to read, which spares a long list at each key.
  if ((goal ?? size ?? reach) === undefined) return always;
  if (rules !== undefined) return halvesOf(start) ? { ...always, goal: undefined, size: undefined } : always;
  const alone = contentOf(start);
  if (alone === "whole") return { ...always, goal: undefined, reach: undefined, size: undefined };
  const sized = size === undefined ? undefined : contentOf(start, size);
  if (sized === "whole") return { ...always, goal: undefined, reach: undefined };
  const board = sized ?? alone;
  if (!board) return always;
  // The beginning of a flat list can be a 2×2 board, which is too little to replace `size`.
  const hasOwnShape =
    !sized && (board.kind === "frogs" || board.cells.length > 4 || /[/\n]/.test(start.trim()));
  return {
    ...always,
    goal: goalBeside(board, goal),
    ...(board.kind === "tiles" && { reach: undefined }),
    ...(hasOwnShape && { size: undefined }),
  };
}

/** The two boards of a Start that is just one pair, to be shown a field each. A note would lose its line, so a text with one stays. */
export function pairIn({ start = "", size, rules }: Fields): Fields | undefined {
  if (rules !== undefined) {
    const halves = halvesOf(start);
    return halves && { start: halves[0], goal: halves[1] };
  }
  const reading = readingOf({ start, size });
  const [puzzle, second] = reading instanceof HopslideError ? [] : reading.puzzles;
  if (!puzzle || second || "error" in puzzle || !puzzle.goal || puzzle.notes.length > 0) return undefined;
  return { start: puzzle.start.text, goal: puzzle.goal.text };
}

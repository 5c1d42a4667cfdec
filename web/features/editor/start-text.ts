// What an edit of Start does to the rest of the puzzle. It looks only at the fields as they now stand, so it cannot
// matter how their text got there.
import { HopslideError } from "../../engine/error.js";
import type { OptionValues } from "../../engine/options.js";
import { type Board, positionOf, sizeText } from "../../engine/reading/board.js";
import { halvesOf } from "../../engine/reading/custom-board.js";
import { isGoalName } from "../../engine/reading/labels.js";
import { positionIn } from "../../engine/reading/position.js";
import type { ReadPuzzle } from "../../engine/reading/puzzles.js";
import { readingOf } from "../../widget/state/request.js";

type Fields = OptionValues<"puzzle">;

/** With fewer cells than this, the user has only begun to type. A lone "*" is a row of one cup. */
const MIN_CELLS = 3;

/** The puzzles of a text in which every board is valid. Taking each as a start leaves open how they pair up. */
function validPuzzlesIn(
  start?: string,
  size?: string,
): { puzzles: ReadPuzzle[]; isWhole: boolean } | undefined {
  const reading = readingOf({ start, size, each: "start" });
  if (reading instanceof HopslideError) return undefined;
  const puzzles = reading.puzzles.flatMap((puzzle) => ("error" in puzzle ? [] : puzzle));
  return puzzles.length === reading.puzzles.length ? { puzzles, isWhole: reading.isWhole } : undefined;
}

function usualGoalFor(board: Board): string {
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
export function changesAfterStart({ start = "", goal, size, rules }: Fields): Fields {
  const always = { each: undefined, case: undefined };
  if (rules !== undefined) return halvesOf(start) ? { ...always, goal: undefined, size: undefined } : always;
  const [sized, alone] = [
    size === undefined ? undefined : validPuzzlesIn(start, size),
    validPuzzlesIn(start),
  ];
  const found = alone ?? sized;
  const board = found?.puzzles[0]?.start.board;
  if (!board || board.cells.length < MIN_CELLS) return always;
  if (found?.isWhole) return { ...always, goal: undefined, reach: undefined, size: alone ? undefined : size };
  // The beginning of a flat list can be a smaller board, so `size` gives way only to rows or to another kind of puzzle.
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

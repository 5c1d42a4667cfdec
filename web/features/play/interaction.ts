// How touching a board moves a piece.

import type { BoardInteraction } from "../../core/board.js";
import { canMove, gapOf, movableCells } from "../../core/path.js";
import type { Cells, Puzzle } from "../../engine/types/puzzle.js";
import type { ViewProps } from "../../widget/view.js";
import { makeMoves } from "./actions.js";

/** Calls `move` when a piece is tapped or swiped towards the gap. A swipe in another direction calls it with -1. */
export function moveInteraction(
  puzzle: Puzzle,
  cells: Cells,
  move: (cell: number) => void,
): BoardInteraction {
  const gap = gapOf(cells);
  return {
    tap: move,
    targetsOf: (cell) => (cell === gap ? movableCells(puzzle, cells) : [gap]),
    drop: (from, to) => move(to === gap ? from : to),
  };
}

/** Touching a piece in the replay opens the game. A new game goes on from the position that is shown, unless that is the goal. */
export function replayInteraction(
  { session, parsed, puzzle, answer, offeredModes }: ViewProps,
  cells: Cells,
  step: number,
): BoardInteraction | undefined {
  if (!parsed || !offeredModes.includes("play")) return undefined;
  const openGame = (cell: number) => {
    const { played, undone } = session.values;
    const isNew = !played && !undone && (step === 0 || step !== answer?.moves);
    const soFar = Array.from(answer?.route.subarray(1, step + 1) ?? []);
    session.dispatch({ type: "mode", mode: "play" });
    if (isNew) session.dispatch(makeMoves(canMove(puzzle, cells, cell) ? [...soFar, cell] : soFar));
  };
  return { ...moveInteraction(puzzle, cells, openGame), isPointerOnly: true };
}

// Writes moves in the forms that "Paste your own moves" and the marking of a sheet read back.
import { stepsOf } from "../../core/path.js";
import type { Puzzle } from "../../engine/types/puzzle.js";

/** The pieces that move, the cups that they leave from 1, or the cells that they leave from 0. */
export type Notation = "pieces" | "cups" | "cells";

export function writtenMoves({ shape, start }: Puzzle, route: ArrayLike<number>, notation: Notation): string {
  return stepsOf(start.cells, route, 0, route.length - 1)
    .flatMap(({ move }) => move ?? [])
    .map(({ piece, from }) => ({ pieces: shape.symbols[piece], cups: from + 1, cells: from })[notation])
    .join(" ");
}

/**
 * A game's moves, for a student to hand in. The brackets keep a spreadsheet from taking "4 5 8" for a date. A custom
 * board's pieces may have any symbol, so its moves are cells.
 */
export function movesToHandIn(puzzle: Puzzle, route: ArrayLike<number>): string {
  const notation = ({ tiles: "pieces", frogs: "cups", custom: "cells" } as const)[puzzle.shape.kind];
  return `[${writtenMoves(puzzle, route, notation)}]`;
}

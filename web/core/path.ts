// A path is a start and a route: the gap's cell at each step. The C++ has already judged every move.
import type { Cells } from "../engine/core.js";
import { GAP } from "../engine/core.js";
import { type OptionValues, parseWholeNumber } from "../engine/options.js";

/** The piece in `from` goes to `to`. */
export interface Move {
  piece: number;
  from: number;
  to: number;
}

export const gapOf = (cells: Cells): number => cells.indexOf(GAP);

export function swapCells(cells: Cells, a: number, b: number): Cells {
  const result = cells.slice();
  result[a] = cells[b] ?? GAP;
  result[b] = cells[a] ?? GAP;
  return result;
}

export function cellsAt(start: Cells, route: ArrayLike<number>, step: number): Cells {
  const cells = start.slice();
  for (let at = 1; at <= step && at < route.length; at++) {
    const from = route[at] ?? 0;
    cells[route[at - 1] ?? 0] = cells[from] ?? GAP;
    cells[from] = GAP;
  }
  return cells;
}

/** The move that made `cells`, whose gap was in `gapBefore`. */
function moveInto(cells: Cells, gapBefore: number): Move {
  return { piece: cells[gapBefore] ?? GAP, from: gapOf(cells), to: gapBefore };
}

export interface PathStep {
  step: number;
  cells: Cells;
  move?: Move;
}

/** The positions at steps `first` to `last`, each with the move that made it. */
export function stepsOf(start: Cells, route: ArrayLike<number>, first: number, last: number) {
  const at = (step: number, cells: Cells): PathStep => {
    const gapBefore = route[step - 1];
    return { step, cells, move: gapBefore === undefined ? undefined : moveInto(cells, gapBefore) };
  };
  let cells = cellsAt(start, route, first);
  const steps: [PathStep, ...PathStep[]] = [at(first, cells)];
  for (let step = first + 1; step <= last; step++) {
    cells = swapCells(cells, gapOf(cells), route[step] ?? 0);
    steps.push(at(step, cells));
  }
  return steps;
}

/** The steps of a path of that many moves that `from` and `to` leave. */
export function stepRangeOf(moves: number, { from, to }: OptionValues): { first: number; last: number } {
  const last = Math.max(0, Math.min(moves, parseWholeNumber(to) ?? moves));
  return { first: Math.min(parseWholeNumber(from) ?? 0, last), last };
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

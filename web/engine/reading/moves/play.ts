// Plays written moves. Whether one is legal is looked up in the tables that the C++ gives with a puzzle.
import { HopslideError } from "../../error.js";
import type { CheckedMoves } from "../../types/moves.js";
import { ANY, type Cells, GAP, type Puzzle, type Shape } from "../../types/puzzle.js";
import { errorOf } from "../board.js";
import { MAX_LIST_BYTES } from "../lines.js";
import { areEqual } from "./positions.js";

type Why = Exclude<CheckedMoves["why"], "">;

export interface WrittenMove {
  text: string;
  /** The cell whose piece it moves, or why there is none. */
  cellIn(cells: Cells, gap: number): number | Why;
  /** The piece that it is said to move, and the position that it is said to make. */
  piece?: number;
  position?: Cells;
}

/** The cell that lies so many steps from the gap in a direction, which is a place in up, down, left, right. */
export function cellFrom(
  gap: number,
  direction: number,
  steps: number,
  { rows, columns, rule }: Shape,
): number | Why {
  const wrap = (value: number, size: number) =>
    rule === "torus" || rule === "ring" ? (value + size) % size : value;
  const row = wrap(Math.floor(gap / columns) + steps * ([-1, 1][direction] ?? 0), rows);
  const column = wrap((gap % columns) + steps * ([0, 0, -1, 1][direction] ?? 0), columns);
  return row < 0 || row >= rows || column < 0 || column >= columns ? "edge" : row * columns + column;
}

function faultOf(
  { shape }: Puzzle,
  cells: Cells,
  gap: number,
  cell: number,
  { piece }: WrittenMove,
): Why | undefined {
  const moved = cells[cell];
  if (moved === undefined) return "nothing";
  if (cell === gap) return "gap";
  if (!shape.adjacent[gap]?.includes(cell)) return "far";
  if (piece !== undefined && piece !== moved) return "other-piece";
  return shape.oneWay[moved]?.[gap]?.includes(cell) === false ? "way" : undefined;
}

/** Plays the moves for as long as they are legal. `written` is how many there are. */
export function play(
  puzzle: Puzzle,
  style: CheckedMoves["style"],
  moves: Iterable<WrittenMove>,
  written: number,
): CheckedMoves {
  const cells = puzzle.start.cells.slice();
  let gap = cells.indexOf(GAP);
  const route = [gap];
  const swap = (a: number, b: number) => {
    [cells[a], cells[b]] = [cells[b] ?? GAP, cells[a] ?? GAP];
  };
  const result = (illegal = "", why: CheckedMoves["why"] = "") => {
    const endsAtGoal = puzzle.goal.cells.every((wanted, cell) => wanted === ANY || wanted === cells[cell]);
    return { style, route: Uint16Array.from(route), illegal, why, endsAtGoal, written };
  };
  for (const move of moves) {
    const cell = move.cellIn(cells, gap);
    if (typeof cell === "string") return result(move.text, cell);
    const fault = faultOf(puzzle, cells, gap, cell, move);
    if (fault) return result(move.text, style === "positions" && fault !== "other-piece" ? "leap" : fault);
    swap(gap, cell);
    if (move.position && !areEqual(move.position, cells)) {
      swap(gap, cell);
      return result(move.text, style === "positions" ? "leap" : "other-position");
    }
    gap = cell;
    if (route.push(cell) > MAX_LIST_BYTES + 1)
      throw new HopslideError(errorOf("too-large", "moves-too-long"));
  }
  return result();
}

export const solves = ({ endsAtGoal, why }: CheckedMoves): boolean => endsAtGoal && !why;

/** The first reading that solves the puzzle, or else the first of those that get furthest. */
export const bestOf = (first: CheckedMoves, ...others: CheckedMoves[]): CheckedMoves =>
  [first, ...others].find(solves) ??
  others.reduce((best, other) => (other.route.length > best.route.length ? other : best), first);

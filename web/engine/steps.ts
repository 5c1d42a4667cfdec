import type { SolveResult } from "./types/solve.js";

/** One move of a path. */
export interface Step {
  /** The symbol of the piece that moves, such as "8" or "W". */
  piece: string;
  /** The cell that it leaves and the cell that it goes to, counted row by row from 0. */
  from: number;
  to: number;
  /** The way that the piece goes, on a grid or a row. */
  direction?: "up" | "down" | "left" | "right";
}

function directionOf(from: number, to: number, columns: number): Step["direction"] {
  if (Math.floor(from / columns) === Math.floor(to / columns)) return to < from ? "left" : "right";
  return to < from ? "up" : "down";
}

/** A route lists the gap's cells, so each piece moves from the gap's next cell to its last one. */
export function describeSteps({ route, startBoard: { cells, symbols, columns } }: SolveResult): Step[] {
  const pieces = Array.from(cells, (piece) => symbols[piece] ?? "");
  return Array.from(route.subarray(1), (from, index) => {
    const [to, piece] = [route[index] ?? 0, pieces[from] ?? ""];
    pieces[to] = piece;
    return columns ? { piece, from, to, direction: directionOf(from, to, columns) } : { piece, from, to };
  });
}

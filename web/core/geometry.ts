// Sizes and directions, worked out from the coordinates that the C++ gives each cell.
import type { Point, Shape } from "../engine/types/puzzle.js";

/** A plain grid or row, for a board that is drawn and not played: its table of moves is empty. */
export function gridShape({
  kind,
  rows,
  columns,
  reach,
  symbols,
}: Pick<Shape, "kind" | "rows" | "columns" | "reach" | "symbols">): Shape {
  const points = Array.from({ length: rows * columns }, (_, cell) => ({
    x: cell % columns,
    y: Math.floor(cell / columns),
  }));
  const noMoves = { directions: "", hasRepeats: false, adjacent: [], oneWay: {} };
  return { kind, rows, columns, reach, symbols, points, rule: "grid", geometry: "grid", ...noMoves };
}

/** The size of the board, measured in cells. */
export function extentOf({ points }: Shape): { width: number; height: number } {
  return {
    width: 1 + Math.max(...points.map(({ x }) => x)),
    height: 1 + Math.max(...points.map(({ y }) => y)),
  };
}

/** A board of one row is wide and low, so the views arrange it differently from other boards. */
export const isSingleRow = (shape: Shape): boolean => extentOf(shape).height < 1.5;

/** The vector from one cell to another, measured in cells. */
function offsetOf({ points }: Shape, from: number, to: number): Point {
  const [a, b] = [points[from], points[to]];
  return a && b ? { x: b.x - a.x, y: b.y - a.y } : { x: 0, y: 0 };
}

type Direction = "up" | "down" | "left" | "right";

/** The direction of a move between two neighbouring cells of a grid. Any other move has no direction. */
export function directionOf(shape: Shape, from: number, to: number): Direction | undefined {
  const { x, y } = offsetOf(shape, from, to);
  if (shape.geometry !== "grid" || Math.abs(x) + Math.abs(y) !== 1) return undefined;
  if (x !== 0) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** Whether the board has several rows and every move has a direction. An arrow key then picks out one piece. */
export const isSliding = (shape: Shape): boolean =>
  !isSingleRow(shape) &&
  shape.adjacent.every((cells, gap) => cells.every((cell) => directionOf(shape, cell, gap)));

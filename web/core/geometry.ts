// What follows from the points that the C++ gives a board's cells.
import type { Point, Shape } from "../engine/types/puzzle.js";

/** In cells. */
export function extentOf({ points }: Shape): { width: number; height: number } {
  return {
    width: 1 + Math.max(...points.map(({ x }) => x)),
    height: 1 + Math.max(...points.map(({ y }) => y)),
  };
}

/** One row of cells: its small pictures are laid out otherwise than a block's. */
export const isSingleRow = (shape: Shape): boolean => extentOf(shape).height < 1.5;

/** From one cell to another, in cells. */
function offsetOf({ points }: Shape, from: number, to: number): Point {
  const [a, b] = [points[from], points[to]];
  return a && b ? { x: b.x - a.x, y: b.y - a.y } : { x: 0, y: 0 };
}

type Direction = "up" | "down" | "left" | "right";

/** The direction of a move to the very next cell of a grid. */
export function directionOf(shape: Shape, from: number, to: number): Direction | undefined {
  const { x, y } = offsetOf(shape, from, to);
  if (shape.geometry !== "grid" || Math.abs(x) + Math.abs(y) !== 1) return undefined;
  if (x !== 0) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** Whether every move has such a direction, on a block: an arrow key then names one piece. */
export const isSliding = (shape: Shape): boolean =>
  !isSingleRow(shape) &&
  shape.adjacent.every((cells, gap) => cells.every((cell) => directionOf(shape, cell, gap)));

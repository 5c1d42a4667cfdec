import type { SVGTemplateResult } from "lit";
import { svg } from "lit";
import type { Cells, Point, Shape } from "../engine/types/puzzle.js";
import type { Move } from "./path.js";
import type { Messages } from "./wording.js";

export type { Point };

/** Where the cells lie in a drawing. Each is 100 wide, and `at` gives its top left corner. */
export interface Layout {
  width: number;
  height: number;
  cellHeight: number;
  perRow: number;
  cells: Point[];
}

/**
 * How one puzzle is drawn and described. Colours are attributes, so that an exported picture needs no
 * style sheet; the classes let the widget's style sheet theme them.
 */
export interface BoardRenderer {
  /** `mostPerRow` is how many cells fit across at a legible size. */
  layout(shape: Shape, maxPerRow?: number): Layout;
  background(layout: Layout): SVGTemplateResult;
  piece(piece: number, isHome: boolean): SVGTemplateResult;
  foreground(layout: Layout): SVGTemplateResult;
  /** Where a moving piece is, `progress` of the way from one cell to another. */
  interpolate(from: Point, to: Point, progress: number): Point;
  /** A piece in a thumbnail, in a square of side 100. */
  thumbnail(piece: number): SVGTemplateResult;
  /** The same on a canvas, whose transform gives it that square. */
  paint(context: CanvasRenderingContext2D, piece: number, colour: (name: string) => string): void;

  /** What a move is, in one sentence. */
  rule(shape: Shape, text: Messages): string;
  pieceName(piece: number, text: Messages): string;
  cellName(shape: Shape, cells: Cells, cell: number, text: Messages): string;
  moveName(shape: Shape, move: Move, text: Messages): string;
}

export function slide(from: Point, to: Point, progress: number): Point {
  const along = progress * progress * (3 - 2 * progress);
  return { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
}

/** A parabola, steep at both ends so that the piece clears what is in its way. */
export function hop(from: Point, to: Point, progress: number, height: number): Point {
  const { x, y } = slide(from, to, progress);
  return { x, y: y - 4 * height * progress * (1 - progress) };
}

/** A cell of the goal that may hold any piece. */
export const ANY_PIECE_MARK = svg`<text x="50" y="71.6" text-anchor="middle" font-family="Inter, system-ui, sans-serif" font-size="60" font-weight="700" fill="#8fb5a8">?</text>`;

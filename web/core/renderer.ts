// What each kind of puzzle must provide in order to be drawn, and the helpers that the renderers share.
import type { SVGTemplateResult } from "lit";
import { svg } from "lit";
import type { Cells, Point, Shape } from "../engine/types/puzzle.js";
import type { Move } from "./path.js";
import type { Messages } from "./wording.js";

export type { Point };

export const FONT = "Inter, system-ui, sans-serif";

/** Where the cells are in a drawing. A cell is 100 units wide, and `cells` holds the top left corner of each. */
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
  /** `maxPerRow` is how many cells fit side by side at a readable size. */
  layout(shape: Shape, maxPerRow?: number): Layout;
  background(layout: Layout): SVGTemplateResult;
  /** Draws a piece at the origin. `isHome` says that it is in its goal cell. */
  piece(piece: number, isHome: boolean): SVGTemplateResult;
  foreground(layout: Layout): SVGTemplateResult;
  /** Where a moving piece is, as `progress` goes from 0 to 1. */
  interpolate(from: Point, to: Point, progress: number): Point;
  /** Draws a piece for a thumbnail, in a square of side 100. */
  thumbnail(piece: number): SVGTemplateResult;
  /** Draws the same thumbnail piece on a canvas. The caller has set the transform for that square. */
  paint(context: CanvasRenderingContext2D, piece: number, colour: (name: string) => string): void;

  /** The rule of the puzzle, in one sentence. */
  rule(shape: Shape, text: Messages): string;
  pieceName(piece: number, text: Messages): string;
  cellName(shape: Shape, cells: Cells, cell: number, text: Messages): string;
  moveName(shape: Shape, move: Move, text: Messages): string;
}

/** A straight line that starts and ends slowly. */
export function slide(from: Point, to: Point, progress: number): Point {
  const along = progress * progress * (3 - 2 * progress);
  return { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
}

/** A parabola, steep at both ends so that the piece clears what is in its way. */
export function hop(from: Point, to: Point, progress: number, height: number): Point {
  const { x, y } = slide(from, to, progress);
  return { x, y: y - 4 * height * progress * (1 - progress) };
}

/** The question mark on a cell of the goal that may hold any piece. */
export const ANY_PIECE_MARK = svg`<text x="50" y="71.6" text-anchor="middle" font-family=${FONT} font-size="60" font-weight="700" fill="#8fb5a8">?</text>`;

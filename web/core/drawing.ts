// Draws and describes a position of any puzzle, with the renderer for its kind.
import { html, svg } from "lit";
import type { Cells, Shape } from "../engine/types/puzzle.js";
import { GAP } from "../engine/types/puzzle.js";
import { frogRenderer } from "./frog-renderer.js";
import { extentOf, isSingleRow } from "./geometry.js";
import { gapOf } from "./path.js";
import type { BoardRenderer, Layout, Point } from "./renderer.js";
import { tileRenderer } from "./tile-renderer.js";
import type { Messages } from "./wording.js";

type Renderers = Partial<Record<Shape["kind"], (shape: Shape) => BoardRenderer>>;

// On a page with both scripts, the first to load defines the core's elements for both. So they share this table,
// under a symbol, which cannot clash with a name of the host page.
const SHARED = Symbol.for("hopslide.renderers");
const page = globalThis as { [SHARED]?: Renderers };
page[SHARED] ??= { tiles: () => tileRenderer, frogs: frogRenderer };

/** For each kind of puzzle, the function that makes a board's renderer. A feature may add a kind. */
export const RENDERERS = page[SHARED];
const THUMBNAIL_BORDER = 18;
const rendererByShape = new WeakMap<Shape, BoardRenderer>();

export function rendererFor(shape: Shape): BoardRenderer {
  const renderer = rendererByShape.get(shape) ?? RENDERERS[shape.kind]?.(shape) ?? tileRenderer;
  rendererByShape.set(shape, renderer);
  return renderer;
}

export interface Picture {
  shape: Shape;
  layout: Layout;
  cells: Cells;
  /** Pieces that are already in their goal cells get another colour. */
  goal?: Cells;
  /** A piece to draw outside its cell, because it is being dragged or is in the middle of a move. */
  floating?: { cell: number; at: Point };
}

export function drawBoard({ shape, layout, cells, goal, floating }: Picture) {
  const renderer = rendererFor(shape);
  const draw = (cell: number, { x, y }: Point) => {
    const piece = cells[cell] ?? GAP;
    return svg`<g transform="translate(${x} ${y})"><g data-cell=${cell}>${piece === GAP ? "" : renderer.piece(piece, goal?.[cell] === piece)}</g></g>`;
  };
  return svg`${renderer.background(layout)}
    ${layout.cells.map((at, cell) => (cell === floating?.cell ? "" : draw(cell, at)))}
    ${floating ? draw(floating.cell, floating.at) : ""}
    ${renderer.foreground(layout)}`;
}

/** Describes a position row by row, for a screen reader. */
export function describePosition(shape: Shape, cells: Cells, text: Messages): string {
  const names = Array.from(cells, (piece) => rendererFor(shape).pieceName(piece, text));
  const rows = Array.from({ length: shape.rows }, (_, row) =>
    names.slice(row * shape.columns, (row + 1) * shape.columns),
  );
  return rows.map((row) => row.join(text.board.comma)).join(text.board.semicolon);
}

/** Describes the move of the piece in `cell` into the gap. */
export const moveName = (shape: Shape, cells: Cells, cell: number, text: Messages): string =>
  rendererFor(shape).moveName(shape, { piece: cells[cell] ?? GAP, from: cell, to: gapOf(cells) }, text);

/**
 * Draws a small board at the origin. `moved` is a cell to highlight, and `badges` gives a number to show on each
 * cell.
 */
export function drawThumbnail(shape: Shape, cells: Cells, moved?: number, badges?: ArrayLike<number>) {
  const { width, height } = extentOf(shape);
  const corner = (cell: number) => {
    const { x = 0, y = 0 } = shape.points[cell] ?? {};
    return `translate(${THUMBNAIL_BORDER + x * 100} ${THUMBNAIL_BORDER + y * 100})`;
  };
  const badge = (number?: number) =>
    number
      ? svg`<circle cx="80" cy="20" r="23" fill="#cf1f5a"/><text x="80" y="33" text-anchor="middle" font-size="36" font-weight="700" fill="#fff">${number}</text>`
      : "";
  return svg`<rect class="frame" width=${width * 100 + 2 * THUMBNAIL_BORDER} height=${height * 100 + 2 * THUMBNAIL_BORDER} rx="34" fill=${isSingleRow(shape) ? "#6aa095" : "#1f4a40"}/>
    ${Array.from(cells, (piece, cell) => svg`<g class=${cell === moved ? "moved" : ""} transform=${corner(cell)}>${rendererFor(shape).thumbnail(piece)}${badge(badges?.[cell])}</g>`)}`;
}

export function thumbnail(
  shape: Shape,
  cells: Cells,
  text: Messages,
  moved?: number,
  badges?: ArrayLike<number>,
) {
  const extent = extentOf(shape);
  const width = extent.width * 100 + 2 * THUMBNAIL_BORDER;
  const height = extent.height * 100 + 2 * THUMBNAIL_BORDER;
  return html`<svg class="thumbnail" viewBox="0 0 ${width} ${height}" width=${width} height=${height} role="img" aria-label=${describePosition(shape, cells, text)}>${drawThumbnail(shape, cells, moved, badges)}</svg>`;
}

// Draws numbered tiles in a frame.
import { svg } from "lit";
import { GAP } from "../engine/types/puzzle.js";
import { directionOf, extentOf } from "./geometry.js";
import { type BoardRenderer, FONT, slide } from "./renderer.js";

/** The width of the frame around the cells. */
export const BORDER = 9;

export const tileRenderer: BoardRenderer = {
  layout(shape) {
    const { width, height } = extentOf(shape);
    return {
      width: width * 100 + 2 * BORDER,
      height: height * 100 + 2 * BORDER,
      cellHeight: 100,
      perRow: width,
      cells: shape.points.map(({ x, y }) => ({ x: BORDER + x * 100, y: BORDER + y * 100 })),
    };
  },

  background: ({ width, height, cells }) => svg`
    <rect class="frame" width=${width} height=${height} rx="22" fill="#1f4a40"/>
    ${cells.map(({ x, y }) => svg`<rect x=${x + 6} y=${y + 6} width="88" height="88" rx="13" fill="#000" opacity=".24"/>`)}`,

  piece: (tile, isHome) => svg`
    <rect class=${isHome ? "home-edge" : "tile-edge"} x="4" y="8" width="92" height="88" rx="14" fill=${isHome ? "#7fbf9c" : "#d9b877"}/>
    <rect class=${isHome ? "home" : "tile"} x="4" y="4" width="92" height="85" rx="14" fill=${isHome ? "#c9efd6" : "#fff3d6"}/>
    <text class="numeral" x="50" y="64" text-anchor="middle" font-family=${FONT} font-size="48" font-weight="700" fill="#26332e">${tile}</text>`,

  foreground: () => svg``,

  interpolate: slide,

  thumbnail: (tile) =>
    tile === GAP
      ? svg``
      : svg`<rect class="tile" x="3" y="3" width="94" height="94" rx="14" fill="#fff3d6"/>
        <text class="numeral" x="50" y="76" text-anchor="middle" font-family=${FONT} font-size=${tile > 9 ? 64 : 76} font-weight="700" fill="#26332e">${tile}</text>`,

  paint(context, tile, colour) {
    if (tile === GAP) return;
    context.fillStyle = colour("tile");
    context.fillRect(4, 4, 92, 92);
    context.fillStyle = colour("numeral");
    context.font = `700 ${tile > 9 ? 62 : 76}px ${FONT}`;
    context.textAlign = "center";
    context.fillText(String(tile), 50, 76);
  },

  rule: (_shape, text) => text.rules.tiles,

  pieceName: (tile, text) => (tile === GAP ? text.board.piece.gap : String(tile)),

  cellName: ({ columns }, cells, cell, text) =>
    `${tileRenderer.pieceName(cells[cell] ?? GAP, text)}${text.board.comma}${text.board.square(Math.floor(cell / columns) + 1, (cell % columns) + 1)}`,

  moveName: (shape, { piece, from, to }, text) =>
    text.board.slides(String(piece), directionOf(shape, from, to) ?? "up"),
};

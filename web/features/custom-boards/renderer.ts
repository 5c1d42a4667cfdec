// The renderer for any board with `rules`: a grid, a chequered board, a ring, or a graph with its arrows.
import { svg } from "lit";
import { frogRenderer } from "../../core/frog-renderer.js";
import { directionOf, extentOf, isSingleRow } from "../../core/geometry.js";
import { type BoardRenderer, hop, type Layout, slide } from "../../core/renderer.js";
import { BORDER, tileRenderer } from "../../core/tile-renderer.js";
import type { Messages } from "../../core/wording.js";
import type { Shape } from "../../engine/types/puzzle.js";
import { GAP } from "../../engine/types/puzzle.js";
import { arrowsOf, boxOf, drawArrows } from "./arrows.js";
import { customPieces } from "./pieces.js";
import { WORDING } from "./wording.js";

const FRAME_COLOUR = "#1f4a40";

const emptyCells = ({ cells }: Layout) =>
  cells.map(({ x, y }) => svg`<circle cx=${x + 50} cy=${y + 50} r="44" fill="#000" opacity=".24"/>`);

function chequered({ width, height, cells, perRow }: Layout) {
  const isDark = (cell: number) => (Math.floor(cell / perRow) + (cell % perRow)) % 2 === 1;
  return svg`<rect class="frame" width=${width} height=${height} rx="14" fill=${FRAME_COLOUR}/>
    ${cells.map(({ x, y }, cell) => svg`<rect x=${x} y=${y} width="100" height="100" fill=${isDark(cell) ? "#86b29a" : "#f3ead0"}/><circle cx=${x + 50} cy=${y + 50} r="9" fill=${FRAME_COLOUR} opacity=".3"/>`)}`;
}

function ring(layout: Layout) {
  const { cells } = layout;
  const mean = (axis: "x" | "y") => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const radius = mean("y") - (cells[0]?.y ?? 0);
  return svg`<circle class="track" cx=${mean("x") + 50} cy=${mean("y") + 50} r=${radius} fill="none" stroke=${FRAME_COLOUR} stroke-width=${100 + 2 * BORDER}/>${emptyCells(layout)}`;
}

/** Where the cells are, and what is drawn behind them. */
function geometryOf(shape: Shape): Pick<BoardRenderer, "layout" | "background"> & { isRound: boolean } {
  const { rule, geometry, points } = shape;
  const isGraph = rule === "edges" || rule === "table";
  if (!isGraph && geometry === "grid") {
    const background = rule === "knight" || rule === "king" ? chequered : tileRenderer.background;
    return { layout: tileRenderer.layout, background, isRound: rule === "king" };
  }
  const arrows = isGraph ? arrowsOf(shape) : [];
  const box = boxOf(shape, arrows);
  const spacing = isGraph ? 175 : 114;
  // Between two cells a ring curves outside their bounding box, so it needs a wider margin.
  const margin = isGraph
    ? BORDER
    : BORDER + spacing * (Math.max(box.width, box.height) / 2) * (1 - Math.cos(Math.PI / points.length)) + 2;
  const corner = { x: margin - box.left * spacing, y: margin - box.top * spacing };
  const layout: Layout = {
    width: box.width * spacing + 100 + 2 * margin,
    height: box.height * spacing + 100 + 2 * margin,
    cellHeight: 100,
    perRow: geometry === "grid" ? extentOf(shape).width : points.length,
    cells: points.map(({ x, y }) => ({ x: corner.x + x * spacing, y: corner.y + y * spacing })),
  };
  const graph = svg`<g transform="translate(${corner.x + 50} ${corner.y + 50})">${drawArrows(arrows, spacing, 62)}</g>
    ${layout.cells.map(({ x, y }) => svg`<circle class="frame" cx=${x + 50} cy=${y + 50} r=${47 + BORDER} fill=${FRAME_COLOUR}/>`)}${emptyCells(layout)}`;
  return { layout: () => layout, background: () => (isGraph ? graph : ring(layout)), isRound: true };
}

const rule: BoardRenderer["rule"] = ({ rule: name, reach, oneWay, symbols }, { language }) => {
  const rules = WORDING[language].custom;
  let from: string;
  if (name === "edges" || name === "table") from = rules.from.arrow;
  else if (name === "king" || name === "knight") from = rules.from[name];
  else from = rules.from.line(reach, name === "ring" || name === "torus");
  const oneWayPieces = Object.keys(oneWay).map((piece) => symbols[Number(piece)] ?? "");
  return rules.rule(from, oneWayPieces);
};

export function customRenderer(shape: Shape): BoardRenderer {
  const { geometry, symbols, hasRepeats, points } = shape;
  const { isRound, ...layoutAndBackground } = geometryOf(shape);
  const areFrogs =
    isSingleRow(shape) && !isRound && symbols.every((symbol) => [".", "W", "B"].includes(symbol));
  if (areFrogs) return { ...frogRenderer(shape), rule };
  const pieces = customPieces(shape, isRound);
  const { width } = extentOf(shape);
  const cellNameOf = (cell: number, { board, language }: Messages): string =>
    geometry === "grid" && !isSingleRow(shape)
      ? board.square(Math.floor(cell / width) + 1, (cell % width) + 1)
      : WORDING[language].custom.cell(cell);

  return {
    ...layoutAndBackground,
    ...pieces,
    rule,
    foreground: () => svg``,
    interpolate: (from, to, progress) =>
      !["edges", "table"].includes(shape.rule) && Math.hypot(to.x - from.x, to.y - from.y) > 150
        ? hop(from, to, progress, 46)
        : slide(from, to, progress),
    cellName: (_shape, cells, cell, text) =>
      `${pieces.pieceName(cells[cell] ?? GAP, text)}${text.board.comma}${cellNameOf(cell, text)}`,
    moveName(_shape, { piece, from, to }, text) {
      const name = pieces.pieceName(piece, text);
      const direction = directionOf(shape, from, to);
      const { custom } = WORDING[text.language];
      if (direction) return text.board.slides(name, direction);
      if (hasRepeats) return custom.leaves(name, cellNameOf(from, text));
      return geometry === "ring"
        ? custom.circles(name, 2 * ((to - from + points.length) % points.length) < points.length)
        : custom.enters(name);
    },
  };
}

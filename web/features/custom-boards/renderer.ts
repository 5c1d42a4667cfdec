// The look of any board with `rules`: a frame, a chequered board, a ring, or a graph with its arrows.
import { svg } from "lit";
import { frogRenderer } from "../../core/frog-renderer.js";
import { directionOf, extentOf, isSingleRow } from "../../core/geometry.js";
import { type BoardRenderer, eased, hop, type Layout } from "../../core/renderer.js";
import { tileRenderer } from "../../core/tile-renderer.js";
import type { Shape } from "../../engine/types/puzzle.js";
import { GAP } from "../../engine/types/puzzle.js";
import { arrowsOf, boxOf, drawArrows } from "./arrows.js";
import { customPieces } from "./pieces.js";
import { WORDING } from "./wording.js";

const FRAME = "#1f4a40";
const RIM = 9;

const hollows = ({ cells }: Layout) =>
  cells.map(({ x, y }) => svg`<circle cx=${x + 50} cy=${y + 50} r="44" fill="#000" opacity=".24"/>`);

function chequered({ width, height, cells, perRow }: Layout) {
  const isDark = (cell: number) => (Math.floor(cell / perRow) + (cell % perRow)) % 2 === 1;
  return svg`<rect class="frame" width=${width} height=${height} rx="14" fill=${FRAME}/>
    ${cells.map(({ x, y }, cell) => svg`<rect x=${x} y=${y} width="100" height="100" fill=${isDark(cell) ? "#86b29a" : "#f3ead0"}/><circle cx=${x + 50} cy=${y + 50} r="9" fill=${FRAME} opacity=".3"/>`)}`;
}

function ring(layout: Layout) {
  const { cells } = layout;
  const mean = (axis: "x" | "y") => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const radius = mean("y") - (cells[0]?.y ?? 0);
  return svg`<circle class="track" cx=${mean("x") + 50} cy=${mean("y") + 50} r=${radius} fill="none" stroke=${FRAME} stroke-width=${100 + 2 * RIM}/>${hollows(layout)}`;
}

/** Where the cells lie, and what is under them. */
function groundOf(shape: Shape): Pick<BoardRenderer, "layout" | "behind"> & { isRound: boolean } {
  const { rule, geometry, points } = shape;
  const isListed = rule === "edges" || rule === "table";
  if (!isListed && geometry === "grid") {
    const behind = rule === "knight" || rule === "king" ? chequered : tileRenderer.behind;
    return { layout: tileRenderer.layout, behind, isRound: rule === "king" };
  }
  const arrows = isListed ? arrowsOf(shape) : [];
  const box = boxOf(shape, arrows);
  const pitch = isListed ? 175 : 114;
  // A ring bulges between its cells.
  const margin = isListed
    ? RIM
    : RIM + pitch * (Math.max(box.width, box.height) / 2) * (1 - Math.cos(Math.PI / points.length)) + 2;
  const corner = { x: margin - box.left * pitch, y: margin - box.top * pitch };
  const layout: Layout = {
    width: box.width * pitch + 100 + 2 * margin,
    height: box.height * pitch + 100 + 2 * margin,
    cellHeight: 100,
    perRow: geometry === "grid" ? extentOf(shape).width : points.length,
    cells: points.map(({ x, y }) => ({ x: corner.x + x * pitch, y: corner.y + y * pitch })),
  };
  const graph = svg`<g transform="translate(${corner.x + 50} ${corner.y + 50})">${drawArrows(arrows, pitch, 62)}</g>
    ${layout.cells.map(({ x, y }) => svg`<circle class="frame" cx=${x + 50} cy=${y + 50} r=${47 + RIM} fill=${FRAME}/>`)}${hollows(layout)}`;
  return { layout: () => layout, behind: () => (isListed ? graph : ring(layout)), isRound: true };
}

const rule: BoardRenderer["rule"] = ({ rule: name, reach, oneWay, symbols }, { language }) => {
  const rules = WORDING[language].custom;
  return rules.rule(
    name === "edges" || name === "table"
      ? rules.from.arrow
      : name === "king" || name === "knight"
        ? rules.from[name]
        : rules.from.line(reach, name === "ring" || name === "torus"),
    Object.keys(oneWay).map((piece) => symbols[Number(piece)] ?? ""),
  );
};

export function customRenderer(shape: Shape): BoardRenderer {
  const { geometry, symbols, hasRepeats, points } = shape;
  const { isRound, ...ground } = groundOf(shape);
  const areFrogs =
    isSingleRow(shape) && !isRound && symbols.every((symbol) => [".", "W", "B"].includes(symbol));
  if (areFrogs) return { ...frogRenderer(shape), rule };
  const pieces = customPieces(shape, isRound);
  const { width } = extentOf(shape);
  const placeOf: (cell: number, text: Parameters<BoardRenderer["rule"]>[1]) => string = (
    cell,
    { board, language },
  ) =>
    geometry === "grid" && !isSingleRow(shape)
      ? board.square(Math.floor(cell / width) + 1, (cell % width) + 1)
      : WORDING[language].custom.cell(cell);

  return {
    ...ground,
    ...pieces,
    rule,
    inFront: () => svg``,
    between: (from, to, progress) =>
      !["edges", "table"].includes(shape.rule) && Math.hypot(to.x - from.x, to.y - from.y) > 150
        ? hop(from, to, progress, 46)
        : eased(from, to, progress),
    cellName: (_shape, cells, cell, text) =>
      `${pieces.pieceName(cells[cell] ?? GAP, text)}${text.board.comma}${placeOf(cell, text)}`,
    moveName(_shape, { piece, from, to }, text) {
      const [name, direction] = [pieces.pieceName(piece, text), directionOf(shape, from, to)];
      const { custom } = WORDING[text.language];
      if (direction) return text.board.slides(name, direction);
      if (hasRepeats) return custom.leaves(name, placeOf(from, text));
      return geometry === "ring"
        ? custom.circles(name, 2 * ((to - from + points.length) % points.length) < points.length)
        : custom.enters(name);
    },
  };
}

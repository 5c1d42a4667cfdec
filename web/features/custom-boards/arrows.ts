// Draws an adjacency table as arrows between the cells.
import { html, svg } from "lit";
import { directionOf, extentOf, isSingleRow } from "../../core/geometry.js";
import type { Point, Shape } from "../../engine/types/puzzle.js";

const NORMAL_COLOUR = "#4f9a82";
const SUSPECT_COLOUR = "#e2572b";

/**
 * A curve from one cell to another, measured in cells. Its control point bends it round any cell that is in the
 * way.
 */
interface Arrow {
  /** The table's row for `gap` holds `cell`. */
  cell: number;
  gap: number;
  from: Point;
  control: Point;
  to: Point;
  isTwoWay: boolean;
  /**
   * The entry of a pasted table is probably a mistake: it has no reverse entry, or it joins cells of a grid that
   * are not neighbours.
   */
  isSuspect: boolean;
}

function controlPointOf(from: Point, to: Point, points: readonly Point[], middle: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const half = { x: from.x + dx / 2, y: from.y + dy / 2 };
  const isInTheWay = ({ x, y }: Point) =>
    Math.hypot(x - half.x, y - half.y) < length / 2 - 0.3 &&
    Math.abs((x - from.x) * dy - (y - from.y) * dx) / length < 0.4;
  if (!points.some(isInTheWay)) return half;
  // Bend away from the middle of the board, or upwards if the line passes through the middle.
  const side = Math.sign((half.x - middle.x) * dy - (half.y - middle.y) * dx) || Math.sign(dx) || 1;
  const bend = (side * Math.min(0.55 + length * 0.22, 1.7)) / length;
  return { x: half.x + dy * bend, y: half.y - dx * bend };
}

export function arrowsOf(shape: Shape): Arrow[] {
  const { points, adjacent, rule, geometry } = shape;
  const { width, height } = extentOf(shape);
  const middle = { x: (width - 1) / 2, y: (height - 1) / 2 };
  const entries = adjacent.flatMap((cells, gap) => Array.from(cells, (cell) => [cell, gap] as const));
  const isPlainGrid =
    geometry === "grid" &&
    !isSingleRow(shape) &&
    2 * entries.filter(([a, b]) => directionOf(shape, a, b)).length > entries.length;
  return entries.flatMap(([cell, gap]) => {
    const from = points[cell];
    const to = points[gap];
    const isTwoWay = adjacent[cell]?.includes(gap) ?? false;
    if (!from || !to || (isTwoWay && cell > gap)) return [];
    const isSuspect = rule === "table" && (!isTwoWay || (isPlainGrid && !directionOf(shape, cell, gap)));
    return {
      cell,
      gap,
      from,
      control: controlPointOf(from, to, geometry === "ring" ? [] : points, middle),
      to,
      isTwoWay,
      isSuspect,
    };
  });
}

/** The bounding box of the cells' centres and the arrows' curves, measured in cells. */
export function boxOf(shape: Shape, arrows: Arrow[]) {
  const bends = arrows.map(({ from, control, to }) => ({
    x: (from.x + 2 * control.x + to.x) / 4,
    y: (from.y + 2 * control.y + to.y) / 4,
  }));
  const xs = [...shape.points, ...bends].map(({ x }) => x);
  const ys = [...shape.points, ...bends].map(({ y }) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** Cells are `spacing` apart, and an arrow stops `radius` short of a cell's centre. */
export function drawArrows(arrows: Arrow[], spacing: number, radius: number) {
  const size = spacing * 0.085;
  const arrowEnd = (point: Point, control: Point) => {
    const length = Math.hypot(control.x - point.x, control.y - point.y);
    const x = (control.x - point.x) / length;
    const y = (control.y - point.y) / length;
    const pointAt = (along: number, aside = 0) =>
      `${(point.x * spacing + x * along - y * aside).toFixed(1)} ${(point.y * spacing + y * along + x * aside).toFixed(1)}`;
    return {
      pathEnd: pointAt(radius),
      head: `M${pointAt(radius + size, size * 0.7)}L${pointAt(radius)}L${pointAt(radius + size, -size * 0.7)}`,
    };
  };
  const draw = ({ from, control, to, isTwoWay, isSuspect }: Arrow) => {
    const start = arrowEnd(from, control);
    const finish = arrowEnd(to, control);
    const line = `M${start.pathEnd}Q${(control.x * spacing).toFixed(1)} ${(control.y * spacing).toFixed(1)} ${finish.pathEnd}`;
    return svg`<path class=${isSuspect ? "arrow suspect" : "arrow"} d=${line + finish.head + (isTwoWay ? start.head : "")} stroke=${isSuspect ? SUSPECT_COLOUR : NORMAL_COLOUR}/>`;
  };
  return svg`<g fill="none" stroke-width=${spacing * 0.035} stroke-linecap="round" stroke-linejoin="round">
    ${[...arrows.filter(({ isSuspect }) => !isSuspect), ...arrows.filter(({ isSuspect }) => isSuspect)].map(draw)}</g>`;
}

/** Draws the numbered cells, with an arrow for each entry of the table. */
export function tableDiagram(shape: Shape, label: string) {
  const arrows = arrowsOf(shape);
  const { left, top, width, height } = boxOf(shape, arrows);
  return html`<svg class="table-diagram" font-size="28" viewBox="${left * 100 - 30} ${top * 100 - 30} ${width * 100 + 60} ${height * 100 + 60}"
    .style=${`max-width:${(width + 0.6) * 48}px`} role="img" aria-label=${label}>
    ${drawArrows(arrows, 100, 27)}
    ${shape.points.map(({ x, y }, cell) => svg`<circle cx=${x * 100} cy=${y * 100} r="23"/><text x=${x * 100} y=${y * 100 + 9}>${cell}</text>`)}
  </svg>`;
}

// Works out where each node is on the screen.
import { extentOf } from "../../core/geometry.js";
import { clamp } from "../../core/path.js";
import type { Point } from "../../core/renderer.js";
import type { Graph, GraphNode } from "./model.js";

export interface Size {
  width: number;
  height: number;
}

export interface Camera {
  /** How far a graph of three dimensions is turned sideways and tipped forwards, in radians. */
  yaw: number;
  pitch: number;
  /** At zoom 1 the whole graph fits. `x` and `y` then move it, in pixels. */
  zoom: number;
  x: number;
  y: number;
}

/** It is turned a little, so that nodes which mirror each other do not hide each other. */
export const WHOLE_VIEW: Camera = { yaw: 0.3, pitch: 0.35, zoom: 1, x: 0, y: 0 };

/** Pixels from the middle of the picture. `nearness` goes from 0 at the back of the graph to 1 at its front. */
export interface ScreenPoint extends Point {
  nearness: number;
}

export interface Projection {
  points: ScreenPoint[];
  /** The usual length of a line, and the side of a square that each node would have to itself, in pixels. */
  lineLength: number;
  spacing: number;
  /** The size of a board at a node. */
  board: Size;
  /** Whether every node has room for its board. */
  showsAllBoards: boolean;
}

/** The side of a board's cell in pixels: what can still be read, what is read with ease, and the most. */
const [MIN_CELL, EASY_CELL, MAX_CELL] = [8, 15, 30];
/** The C++ lays a graph of this size out flat. In a larger one, boards would hide the lines. */
const MAX_NODES_WITH_BOARDS = 60;
/** Boards at every node may cover this much of the picture. */
const BOARD_COVERAGE = 0.13;
/** A board may be this long, as a fraction of the usual line. */
const MAX_BOARD_LENGTH = 0.65;
/** The pixels that are left free around a component. */
const [MARGIN, MARGIN_WITH_BOARDS] = [22, 10];
/** This much of the picture's longer side is left empty between two components. */
const GAP = 0.05;
/** The eye is this many times as far from a graph's centre as its farthest node is. */
const EYE_DISTANCE = 3.5;

export const overlaps = (a: Point, b: Point, { width, height }: Size): boolean =>
  Math.abs(a.x - b.x) < width && Math.abs(a.y - b.y) < height;

/** Pushes apart any two boards that overlap, in the direction that needs the shorter push. */
function separate(points: Point[], box: Size, limit: Point): void {
  for (let round = 0; round < 60; round++) {
    for (const a of points) {
      for (const b of points) {
        if (a === b || !overlaps(a, b, box)) continue;
        const [across, down] = [box.width - Math.abs(a.x - b.x), box.height - Math.abs(a.y - b.y)];
        const axis = across < down ? "x" : "y";
        const push = (Math.min(across, down) / 2) * (a[axis] < b[axis] ? -1 : 1);
        a[axis] = clamp(a[axis] + push, -limit[axis], limit[axis]);
        b[axis] = clamp(b[axis] - push, -limit[axis], limit[axis]);
      }
    }
  }
}

/** The middle of some nodes, and how far they reach from it. A graph that turns is measured as a ball. */
function boundsOf(nodes: GraphNode[], isFlat: boolean) {
  const rangeOf = (axis: "x" | "y") => {
    const values = nodes.map((node) => node[axis]);
    const [min, max] = [Math.min(...values), Math.max(...values)];
    return [(min + max) / 2, Math.max((max - min) / 2, 0.8)] as const;
  };
  const [[x, halfX], [y, halfY]] = [rangeOf("x"), rangeOf("y")];
  // Perspective makes a ball look a little larger than it is.
  const radius = 1.04 * Math.max(...nodes.map((node) => Math.hypot(node.x - x, node.y - y, node.z)));
  return isFlat ? { x, y, halfX, halfY } : { x, y, halfX: radius, halfY: radius, radius };
}

/** Turns a point of a ball that has this radius, and puts it in perspective. */
function turned(x: number, y: number, z: number, radius: number, { yaw, pitch }: Camera): ScreenPoint {
  const depth = z * Math.cos(yaw) - x * Math.sin(yaw);
  const towardsEye = (depth * Math.cos(pitch) - y * Math.sin(pitch)) / radius;
  const enlargement = 1 / (1 - towardsEye / EYE_DISTANCE);
  return {
    x: enlargement * (x * Math.cos(yaw) + z * Math.sin(yaw)),
    y: enlargement * (y * Math.cos(pitch) + depth * Math.sin(pitch)),
    nearness: (towardsEye + 1) / 2,
  };
}

export function project({ nodes, components, shape }: Graph, size: Size, camera: Camera): Projection {
  // A thumbnail's frame adds about a third of a cell to each dimension.
  const cells = extentOf(shape);
  const boardAt = (cell: number) => ({
    width: cell * (cells.width + 0.36),
    height: cell * (cells.height + 0.36),
  });
  const areaOf = ({ width, height }: Size) => width * height;
  const cellThatFits = Math.sqrt((BOARD_COVERAGE * areaOf(size)) / (nodes.length * areaOf(boardAt(1))));
  const showsAllBoards = cellThatFits >= MIN_CELL && nodes.length <= MAX_NODES_WITH_BOARDS;
  const fitted = boardAt(showsAllBoards ? Math.min(cellThatFits, MAX_CELL) : 0);

  // The graph runs along the picture's longer side, and two components share that side by their lengths.
  const isUpright = size.height > size.width;
  const [along, across] = isUpright ? (["height", "width"] as const) : (["width", "height"] as const);
  const gap = components.length > 1 ? GAP * size[along] : 0;
  const bounds = components.map(({ isFlat }, which) =>
    boundsOf(
      nodes.filter(({ component }) => component === which),
      isFlat,
    ),
  );
  const margin = showsAllBoards ? MARGIN_WITH_BOARDS : MARGIN;
  const border = fitted[along] / 2 + margin;
  const fitX =
    ((size[along] - gap) / 2 - border * bounds.length) / bounds.reduce((sum, { halfX }) => sum + halfX, 0);
  const fitY = ((size[across] - fitted[across]) / 2 - margin) / Math.max(...bounds.map(({ halfY }) => halfY));
  // Wide boards need all the room there is, so their graph may be stretched.
  const scale = Math.min(fitX, fitY);
  const maxScale = scale * (showsAllBoards ? clamp(cells.width / cells.height, 1, 2) : 1);
  const [scaleX, scaleY] = [Math.min(fitX, maxScale), Math.min(fitY, maxScale)];

  // A board that is longer than a line would hide the line and its arrow.
  const cell = clamp(
    (MAX_BOARD_LENGTH * scaleX) / boardAt(1)[along],
    MIN_CELL,
    Math.min(cellThatFits, MAX_CELL),
  );
  const points = nodes.map((node): ScreenPoint => {
    const { x = 0, y = 0, halfX = 0, radius = 0 } = bounds[node.component] ?? {};
    const [a, b] = [(node.x - x) * scaleX, (node.y - y) * scaleY];
    const flat = isUpright ? { x: b, y: a, nearness: 1 } : { x: a, y: b, nearness: 1 };
    const point = radius ? turned(flat.x, flat.y, node.z * scale, radius * scale, camera) : flat;
    const fromMiddle = size[along] / 2 - border - halfX * fitX;
    point[isUpright ? "y" : "x"] += node.component === 0 ? -fromMiddle : fromMiddle;
    return point;
  });
  if (showsAllBoards) {
    const { width, height } = boardAt(cell);
    const limit = { x: (size.width - width) / 2 - 8, y: (size.height - height) / 2 - 8 };
    separate(points, { width: width + 9, height: height + 9 }, limit);
  }

  const { zoom } = camera;
  for (const point of points) [point.x, point.y] = [point.x * zoom + camera.x, point.y * zoom + camera.y];
  const area = bounds.reduce((sum, { halfX, halfY }) => sum + Math.PI * halfX * halfY, 0);
  return {
    points,
    lineLength: zoom * scale,
    spacing: zoom * scale * Math.sqrt(area / nodes.length),
    board: boardAt(showsAllBoards ? Math.min(cell * zoom, MAX_CELL) : EASY_CELL),
    showsAllBoards,
  };
}

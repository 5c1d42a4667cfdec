// Works out where each node is on the screen.
import { extentOf } from "../../core/geometry.js";
import { clamp } from "../../core/path.js";
import type { Point } from "../../core/renderer.js";
import type { Graph } from "./model.js";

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
  /** The side of a square that each node would have to itself, in pixels. */
  spacing: number;
  /** The size of a board at a node. */
  board: Size;
  /** Whether every node has room for its board. */
  showsAllBoards: boolean;
}

/** The side of a board's cell in pixels: what can still be read, what is read with ease, and the most. */
const [MIN_CELL, EASY_CELL, MAX_CELL] = [9, 15, 30];
/** Boards at every node may cover this much of the picture. */
const BOARD_COVERAGE = 0.16;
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

export function project({ nodes, components, shape }: Graph, size: Size, camera: Camera): Projection {
  // A thumbnail's frame adds about a third of a cell to each dimension.
  const cells = extentOf(shape);
  const [columns, rows] = [cells.width + 0.36, cells.height + 0.36];
  const cellThatFits = Math.sqrt((BOARD_COVERAGE * size.width * size.height) / (nodes.length * columns * rows));
  const showsAllBoards = cellThatFits >= MIN_CELL && components.every(({ isFlat }) => isFlat);
  const boardAt = (cell: number) => ({ width: cell * columns, height: cell * rows });
  const fitted = showsAllBoards ? boardAt(Math.min(cellThatFits, MAX_CELL)) : { width: 0, height: 0 };

  // The graph runs along the picture's longer side, and two components share that side equally.
  const isUpright = size.height > size.width;
  const [along, across] = isUpright ? (["height", "width"] as const) : (["width", "height"] as const);
  const share = size[along] / components.length;
  const room = { x: (share - fitted[along]) / 2 - 14, y: (size[across] - fitted[across]) / 2 - 14 };
  const placed = components.map(({ isFlat }, which) => {
    const own = nodes.filter(({ component }) => component === which);
    const rangeOf = (axis: "x" | "y") => {
      const [min, max] = [Math.min(...own.map((node) => node[axis])), Math.max(...own.map((node) => node[axis]))];
      return { middle: (min + max) / 2, half: Math.max((max - min) / 2, 0.8) };
    };
    const [xs, ys] = [rangeOf("x"), rangeOf("y")];
    const radius = Math.max(...own.map(({ x, y, z }) => Math.hypot(x - xs.middle, y - ys.middle, z)));
    // A graph that can be turned is fitted by its radius, so that its size stays the same while it turns.
    const [halfX, halfY] = isFlat ? [xs.half, ys.half] : [1.04 * radius, 1.04 * radius];
    return { isFlat, radius, xs, ys, scale: Math.min(room.x / halfX, room.y / halfY), area: 3 * halfX * halfY };
  });
  const scale = Math.min(...placed.map((component) => component.scale));

  const [cosYaw, sinYaw] = [Math.cos(camera.yaw), Math.sin(camera.yaw)];
  const [cosPitch, sinPitch] = [Math.cos(camera.pitch), Math.sin(camera.pitch)];
  const points = nodes.map((node): ScreenPoint => {
    const { isFlat, radius, xs, ys } = placed[node.component] as (typeof placed)[0];
    const offset = (node.component + 0.5) * share - size[along] / 2;
    let [x, y] = [node.x - xs.middle, node.y - ys.middle];
    if (isUpright) [x, y] = [y, x];
    let [nearness, enlargement] = [1, scale];
    if (!isFlat) {
      const turnedZ = node.z * cosYaw - x * sinYaw;
      const z = (turnedZ * cosPitch - y * sinPitch) / radius;
      [x, y] = [x * cosYaw + node.z * sinYaw, y * cosPitch + turnedZ * sinPitch];
      [nearness, enlargement] = [(z + 1) / 2, scale / (1 - z / EYE_DISTANCE)];
    }
    return { x: x * enlargement + (isUpright ? 0 : offset), y: y * enlargement + (isUpright ? offset : 0), nearness };
  });
  if (showsAllBoards) {
    const limit = { x: (size.width - fitted.width) / 2 - 4, y: (size.height - fitted.height) / 2 - 4 };
    separate(points, { width: fitted.width + 7, height: fitted.height + 7 }, limit);
  }

  const { zoom } = camera;
  for (const point of points) Object.assign(point, { x: point.x * zoom + camera.x, y: point.y * zoom + camera.y });
  const area = placed.reduce((sum, component) => sum + component.area, 0);
  return {
    points,
    spacing: zoom * scale * Math.sqrt(area / nodes.length),
    board: boardAt(showsAllBoards ? Math.min(cellThatFits * zoom, MAX_CELL) : EASY_CELL),
    showsAllBoards,
  };
}

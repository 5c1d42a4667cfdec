// Which part of the tree is shown, and how large.

import type { Point } from "../../../core/renderer.js";
import type { TreeSnapshot } from "../recording.js";

/** The point of the tree that is at the centre of the canvas. `scale` is the CSS pixels to one unit of the tree. */
export interface Camera extends Point {
  scale: number;
}

/** One way to draw a tree. Each painter chooses its own units. */
export interface Painter {
  /** The camera that shows the whole tree so far. */
  fit(snapshot: TreeSnapshot): Camera;
  pointOf(snapshot: TreeSnapshot, node: number): Point;
  /** The node under a point, measured from the middle of the view. */
  nodeAt(point: Point, camera: Camera): number | undefined;
  /** A low-detail picture is shown for only one frame, so it may leave out what cannot be seen in that time. */
  paint(snapshot: TreeSnapshot, camera: Camera, chosen?: number, isLowDetail?: boolean): void;
}

export const zoomed = (camera: Camera, scale: number, centre: Point): Camera => ({
  x: camera.x + centre.x / camera.scale - centre.x / scale,
  y: camera.y + centre.y / camera.scale - centre.y / scale,
  scale,
});

/** Moves `from` part of the way to `to`. Returns `to` itself once the difference is too small to see. */
export function eased(from: Camera, to: Camera): Camera {
  const ratio = Math.log(to.scale / from.scale);
  if (Math.abs(ratio) < 0.01 && Math.hypot(to.x - from.x, to.y - from.y) * to.scale < 1) return to;
  const part = 0.3;
  return {
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
    scale: from.scale * Math.exp(ratio * part),
  };
}

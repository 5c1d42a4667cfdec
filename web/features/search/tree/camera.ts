// Pans and zooms the tree. d3-zoom could do this, but would take a tenth of the widget's size budget.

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

export interface Gestures {
  /** All points are in CSS pixels, measured from the centre of the canvas. */
  pan(by: Point): void;
  zoom(factor: number, centre: Point): void;
  tap(at: Point): void;
  /** A mouse moves with no button held. */
  hover?(at: Point): void;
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

export function listenForGestures(canvas: GlobalEventHandlers & Element, gestures: Gestures): void {
  const pointers = new Map<number, Point>();
  let dragDistance = 0;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const box = canvas.getBoundingClientRect();
    const unscale = canvas.clientWidth / box.width;
    return {
      x: (clientX - box.x - box.width / 2) * unscale,
      y: (clientY - box.y - box.height / 2) * unscale,
    };
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (pointers.size === 0) dragDistance = 0;
    pointers.set(event.pointerId, pointOf(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    const current = pointOf(event);
    if (!before) return gestures.hover?.(current);
    pointers.delete(event.pointerId);
    const [other] = pointers.values();
    const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
    dragDistance += distance(before, current);
    if (other) gestures.zoom(distance(current, other) / Math.max(distance(before, other), 1), other);
    else if (dragDistance > 5) gestures.pan({ x: current.x - before.x, y: current.y - before.y });
    // Panning may have scrolled the canvas under the pointer.
    pointers.set(event.pointerId, pointOf(event));
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && dragDistance <= 5) gestures.tap(pointOf(event));
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("dblclick", (event) => gestures.zoom(3, pointOf(event)));
  const onWheel = (event: WheelEvent) => {
    // Until the tree is clicked, the wheel scrolls the page past it. A trackpad's pinch comes with Ctrl.
    if (!event.ctrlKey && !canvas.matches(":focus")) return;
    event.preventDefault();
    gestures.zoom(
      Math.exp(-event.deltaY * (event.deltaMode ? 0.06 : event.ctrlKey ? 0.01 : 0.003)),
      pointOf(event),
    );
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

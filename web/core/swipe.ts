import type { Point } from "../engine/types/puzzle.js";

/** The cosine of the widest angle at which a swipe is still towards something: 50°. */
const MIN_COSINE = 0.64;

/** Of `candidates`, the one that a swipe from `origin` points at, however far it went. Of several in line, the nearest to its end. */
export function swipeTarget(origin: Point, swipe: Point, candidates: Point[]): number {
  const distances = candidates.map(({ x, y }) => {
    const [dx, dy] = [x - origin.x, y - origin.y];
    const cosine = (dx * swipe.x + dy * swipe.y) / (Math.hypot(dx, dy) * Math.hypot(swipe.x, swipe.y));
    return cosine >= MIN_COSINE ? Math.hypot(dx - swipe.x, dy - swipe.y) : Number.POSITIVE_INFINITY;
  });
  const nearest = Math.min(...distances);
  return Number.isFinite(nearest) ? distances.indexOf(nearest) : -1;
}

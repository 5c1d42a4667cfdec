import type { Point } from "../engine/types/puzzle.js";

/** A swipe points at a target if it is within 50° of it. This is the cosine of that angle. */
const MIN_COSINE = 0.64;

/**
 * The index of the candidate that a swipe from `origin` points at, or -1. The swipe may be of any length. If it
 * points at several, the one nearest to its end is chosen.
 */
export function swipeTarget(origin: Point, swipe: Point, candidates: Point[]): number {
  const distances = candidates.map(({ x, y }) => {
    const [dx, dy] = [x - origin.x, y - origin.y];
    const cosine = (dx * swipe.x + dy * swipe.y) / (Math.hypot(dx, dy) * Math.hypot(swipe.x, swipe.y));
    return cosine >= MIN_COSINE ? Math.hypot(dx - swipe.x, dy - swipe.y) : Number.POSITIVE_INFINITY;
  });
  const nearest = Math.min(...distances);
  return Number.isFinite(nearest) ? distances.indexOf(nearest) : -1;
}

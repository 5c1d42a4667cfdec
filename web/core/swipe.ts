import type { Point } from "../engine/types/puzzle.js";

/** The cosine of the widest angle at which a swipe is still towards something: 50°. */
const MIN_AIM = 0.64;

/** Of `candidates`, the one that a swipe from `origin` points at, however far it went. Of several in line, the nearest to its end. */
export function aimedAt(origin: Point, swipe: Point, candidates: Point[]): number {
  const misses = candidates.map(({ x, y }) => {
    const [across, down] = [x - origin.x, y - origin.y];
    const aim =
      (across * swipe.x + down * swipe.y) / (Math.hypot(across, down) * Math.hypot(swipe.x, swipe.y));
    return aim >= MIN_AIM ? Math.hypot(across - swipe.x, down - swipe.y) : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...misses);
  return Number.isFinite(least) ? misses.indexOf(least) : -1;
}

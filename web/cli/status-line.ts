import { many, megabytes, perSecond } from "../engine/format.js";
import type { Progress } from "../engine/index.js";
import { write } from "./output.js";

const BAR_WIDTH = 30;

/** Rewrites the last line of a terminal; an empty text clears it. Pipes and files get nothing. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}

export function print(lines: (string | number)[]): void {
  showStatus("");
  write(`${lines.join("\n")}\n`);
}

export function showBar(done: number, total: number): void {
  // Ten thousand updates would take longer than the work that they report.
  if (done % Math.ceil(total / 200) > 0) return;
  showStatus(`[${"#".repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, "-")}] ${done}/${total}`);
}

export const bounded = (moves: number, atLeast: number): string =>
  `${many(moves, "move")}; the fewest is at least ${atLeast}`;

export function showProgress(progress: Progress): void {
  const { milliseconds, moves, atLeast, bytes } = progress;
  const searching = `At least ${many(atLeast, "move")} · ${perSecond(progress)} positions a second · ${megabytes(bytes)}`;
  if (milliseconds > 100) showStatus(moves === undefined ? searching : bounded(moves, atLeast));
}

import type { Progress } from "../engine/index.js";
import { en } from "../messages/en.js";

const BAR_WIDTH = 30;

/** Rewrites the last line of a terminal; an empty text clears it. Pipes and files get nothing. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}

export function print(lines: (string | number)[]): void {
  showStatus("");
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function showBar(done: number, total: number): void {
  showStatus(`[${"#".repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, "-")}] ${done}/${total}`);
}

export function showProgress(progress: Progress): void {
  if (progress.milliseconds > 100) showStatus(en.answer.progress(progress));
}

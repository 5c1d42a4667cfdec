// Reads and writes a student's runs in the page's address. Each run is one line: the start, the goal and the
// result.

import type { Run } from "../../engine/diagnose.js";
import type { ContestKind } from "../../engine/types/puzzle.js";

const isOf = (kind: ContestKind, line: string) => (kind === "frogs") === /^[WB*]/.test(line);
const linesOf = (text = "") => text.split("\n").filter(Boolean);

export function runsIn(text: string | undefined, kind: ContestKind): Run[] {
  return linesOf(text)
    .filter((line) => isOf(kind, line))
    .map((line) => {
      const [, start, goal, outcome = ""] = line.match(/^(\S*) ?(\S*) ?(.*)$/) ?? [];
      const failure = (["crash", "time"] as const).find((name) => name === outcome);
      return { input: `${start}\n${goal}\n`, ...(failure ? { failure } : { output: outcome.slice(1) }) };
    });
}

/**
 * Returns `text` with the runs of one problem replaced. An output starts with "=", so the output "crash" is not
 * mistaken for a crash.
 */
export function withRuns(text: string | undefined, kind: ContestKind, runs: Run[]): string | undefined {
  const written = runs.map(({ input, output = "", failure }) =>
    `${input.trim()} ${failure ?? `=${output.trim()}`}`.replace(/\s+/g, " "),
  );
  return [...linesOf(text).filter((line) => !isOf(kind, line)), ...written].join("\n") || undefined;
}

// `hopslide [FILE]`: one answer a line, as each is found.

import { call } from "../engine/client.js";
import type { Options, Progress, Solution } from "../engine/index.js";
import { inputOf, puzzlesFor } from "../engine/problems.js";
import { notesOf } from "../engine/solution.js";
import { list, solveEach } from "../engine/solve-each.js";
import type { Problem } from "../engine/types/problems.js";
import { en } from "../engine/wording/en.js";
import { write } from "./output.js";
import { bounded, print, showStatus } from "./status-line.js";

/** In a long list, each kind of note is printed this many times, and after that only counted. */
const MAX_NOTES = 3;
const LONG_MS = 3000;

const unprovedMessage = ({ moves, atLeast, round }: Solution) =>
  round === undefined
    ? "this path is not proved to be the shortest."
    : `${bounded(moves, atLeast)}. To find the same path again: --round ${round}`;

export function warn(message: string): void {
  showStatus("");
  console.error(`hopslide: ${message.replace(/[^\P{Cc}\n]/gu, "\uFFFD")}`);
}

class NotePrinter {
  private readonly counts = new Map<string, number>();

  constructor(private readonly isList: boolean) {}

  print({ reason, message }: { reason: string; message: string }, puzzle: number): void {
    const count = (this.counts.get(reason) ?? 0) + 1;
    this.counts.set(reason, count);
    if (count <= MAX_NOTES) warn(this.isList ? `puzzle ${puzzle}: ${message}` : message);
  }

  printRest(): void {
    for (const [reason, count] of this.counts)
      if (count > MAX_NOTES) warn(`${count - MAX_NOTES} more notes like those above (${reason}).`);
  }
}

export async function printAnswers(
  input: Uint8Array,
  { path, json, ...options }: Options & { path?: true; json?: true },
): Promise<void> {
  const puzzles = await list(input, options, true);
  const isList = puzzles.length > 1;
  const notes = new NotePrinter(isList);
  let [number, hasSuggestedWithin, hasNamedGoal] = [0, false, false];
  const onProgress = (progress: Progress) => {
    const isSlowProof = progress.milliseconds > LONG_MS && progress.round === undefined;
    if (isSlowProof && process.stderr.isTTY && !hasSuggestedWithin) {
      hasSuggestedWithin = true;
      warn(
        `proving the fewest moves may take long. For a short path in two seconds, ${options.algorithm ? "drop --algorithm and use" : "add"} --within 2`,
      );
    }
    options.onProgress?.(progress);
  };
  for await (const solution of solveEach(puzzles, { ...options, onProgress })) {
    const separator = ++number > 1 && path ? [""] : [];
    print(json ? [JSON.stringify(solution)] : [...separator, solution.moves, ...(path ? solution.path : [])]);
    for (const note of solution.notes) notes.print(note, number);
    if (!solution.optimal && !json)
      notes.print({ reason: "unproved", message: unprovedMessage(solution) }, number);
    if (solution.goalAssumed && process.stderr.isTTY && !hasNamedGoal) {
      hasNamedGoal = true;
      warn(
        `no goal was given, so it is ${solution.goal}${isList ? ` for puzzle ${number}` : ""} (--goal gives another)`,
      );
    }
  }
  notes.printRest();
}

/** `hopslide --problem`: prints what that judge expects, and nothing else. */
export async function printExpected(problem: Problem, input: Uint8Array, encoding?: string): Promise<void> {
  const puzzles = puzzlesFor(problem, input, encoding);
  const { expected } = await call("judge", [problem.id, inputOf(puzzles), ""]);
  write(expected);
  const notes = new NotePrinter(puzzles.length > 1);
  for (const [at, puzzle] of puzzles.entries())
    for (const note of notesOf(puzzle.notes, en)) notes.print(note, at + 1);
  notes.printRest();
}

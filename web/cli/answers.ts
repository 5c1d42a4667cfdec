// `hopslide [FILE]`: one answer a line, as each is found.
import type { Note, Options, Progress, Solution } from "../engine/index.js";
import { judge } from "../engine/problems.js";
import { notesOf } from "../engine/solution.js";
import { list, solveEach } from "../engine/solve-each.js";
import { en } from "../engine/wording/en.js";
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
  console.error(`hopslide: ${message}`);
}

export async function printAnswers(
  input: Uint8Array,
  { path, json, ...options }: Options & { path?: true; json?: true },
): Promise<void> {
  const puzzleList = await list(input, options, true);
  const isList = puzzleList.puzzles.length > 1 || puzzleList.listError !== undefined;
  const counts = new Map<string, number>();
  let number = 0;
  const printNote = ({ reason, message }: Pick<Note, "message"> & { reason: string }) => {
    const count = (counts.get(reason) ?? 0) + 1;
    counts.set(reason, count);
    if (count <= MAX_NOTES) warn(isList ? `puzzle ${number}: ${message}` : message);
  };
  const onProgress = (progress: Progress) => {
    const isSlowProof = progress.milliseconds > LONG_MS && progress.round === undefined;
    if (isSlowProof && process.stderr.isTTY && !counts.has("within")) {
      counts.set("within", 1);
      warn(
        `proving the fewest moves may take long. For a short path in two seconds, ${options.algorithm ? "drop --algorithm and use" : "add"} --within 2`,
      );
    }
    options.onProgress?.(progress);
  };
  for await (const solution of solveEach(puzzleList, { ...options, onProgress })) {
    const separator = ++number > 1 && path ? [""] : [];
    print(json ? [JSON.stringify(solution)] : [...separator, solution.moves, ...(path ? solution.path : [])]);
    solution.notes.forEach(printNote);
    if (!solution.optimal && !json) printNote({ reason: "unproved", message: unprovedMessage(solution) });
    if (solution.goalAssumed && process.stderr.isTTY && !counts.has("goal-assumed")) {
      counts.set("goal-assumed", 1);
      warn(
        `no goal was given, so it is ${solution.goal}${isList ? ` for puzzle ${number}` : ""} (--goal gives another)`,
      );
    }
  }
  for (const [reason, count] of counts)
    if (count > MAX_NOTES) warn(`${count - MAX_NOTES} more notes like those above (${reason}).`);
}

/** `hopslide --problem`: prints what that judge expects, and nothing else. */
export async function printExpected(problem: string, input: Uint8Array, encoding?: string): Promise<void> {
  const { expected, puzzles } = await judge(problem, input, "", encoding);
  process.stdout.write(expected);
  // The judges' own marks for the gap need no note.
  const notes = puzzles.flatMap(({ notes }) => notes).filter(({ code }) => code !== "gap-assumed");
  for (const { message } of notesOf(notes.slice(0, MAX_NOTES), en)) warn(message);
}

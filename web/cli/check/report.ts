import type { Solution } from "../../engine/index.js";
import { addressOf } from "../page.js";
import type { Trial } from "./trial.js";

export interface Failure {
  solution: Solution;
  trial: Trial;
}

const [FIRST_LINES, LAST_LINES, MAX_COLUMNS] = [6, 3, 200];

/**
 * A program's own text, indented, with no control characters to act on the terminal. A long one loses
 * its middle: Java names an exception first, and Python last.
 */
function quoted(text: string): string[] {
  const lines = text.trimEnd().split(/\r?\n/);
  const surplus = lines.length - FIRST_LINES - LAST_LINES;
  if (surplus > 1) lines.splice(FIRST_LINES, surplus, "…");
  return lines.map((line) => `  ${line.slice(0, MAX_COLUMNS).replace(/[^\P{Cc}\t]/gu, "?")}`);
}

function headline({ verdict, ending, isOutputTooLong, output }: Trial, seconds: number): string {
  switch (verdict) {
    case "crash":
      return `Crash: the program ended with ${ending}.`;
    case "time limit":
      return `Time limit: the program was still running after ${seconds} s (--time-limit changes that).`;
    case "extra output":
      return `Extra output: a judge wants one integer and nothing else${isOutputTooLong ? ", and the program was stopped while still printing" : ""}.`;
    default:
      return output.trim() === "" ? "Wrong answer: the program printed nothing." : "Wrong answer.";
  }
}

export function report(
  { solution: { start, goal, moves, path, reason }, trial }: Failure,
  seconds: number,
  notes: string[],
): string[] {
  const printed = trial.output.trim();
  return [
    headline(trial, seconds),
    ...notes,
    "",
    "Input:",
    start,
    goal,
    "",
    `Right answer: ${moves}`,
    ...(/^[-+]?\d{0,20}$/.test(printed)
      ? [`Your answer:  ${printed || "(nothing)"}`]
      : ["Your output:", ...quoted(trial.output)]),
    ...(trial.verdict === "crash" && trial.errors.trim()
      ? ["", "Its error output:", ...quoted(trial.errors)]
      : []),
    "",
    ...(reason
      ? [`There is no route. ${reason}`]
      : ["A shortest path:", ...path.map((position, step) => `${String(step).padStart(4)}  ${position}`)]),
    "",
    "To watch it, paste this into a browser:",
    addressOf({ start, goal }),
  ];
}

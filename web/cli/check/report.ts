import type { Solution } from "../../engine/index.js";
import { fragmentOf } from "../../model/link.js";
import type { Trial } from "./trial.js";

export interface Failure {
  solution: Solution;
  trial: Trial;
}

/** A program's own text, indented and cut short, with no control characters to act on the terminal. */
function quoted(text: string): string[] {
  const lines = text.trimEnd().split(/\r?\n/);
  const shown = lines.slice(0, 8).map((line) => `  ${line.slice(0, 100).replace(/[^\P{Cc}\t]/gu, "?")}`);
  return lines.length > 8 ? [...shown, "  …"] : shown;
}

function headline({ fault, ending, isFlood, output }: Trial, seconds: number): string {
  switch (fault) {
    case "crash":
      return `Crash: the program ended with ${ending}.`;
    case "time limit":
      return `Time limit: the program was still running after ${seconds} s.`;
    case "extra output":
      return `Extra output: a judge wants one integer and nothing else${isFlood ? ", and the program was stopped while still printing" : ""}.`;
    default:
      return output.trim() === "" ? "Wrong answer: the program printed nothing." : "Wrong answer.";
  }
}

export function report(
  { solution: { start, goal, moves, path, reason }, trial }: Failure,
  seconds: number,
): string[] {
  const said = trial.output.trim();
  return [
    headline(trial, seconds),
    "",
    "Input:",
    start,
    goal,
    "",
    `Right answer: ${moves}`,
    ...(/^[-+]?\d{0,20}$/.test(said)
      ? [`Your answer:  ${said || "(nothing)"}`]
      : ["Your output:", ...quoted(trial.output)]),
    ...(trial.fault === "crash" && trial.errors.trim()
      ? ["", "Its error output:", ...quoted(trial.errors)]
      : []),
    "",
    ...(reason
      ? [`There is no route. ${reason}`]
      : ["A shortest path:", ...path.map((position, step) => `${String(step).padStart(4)}  ${position}`)]),
    "",
    "To watch it, add this to the address of the hopslide page:",
    fragmentOf({ start, goal }),
  ];
}

// The judges' problems. Their table, and every rule about them, is in cpp/problems.
import { call, encodeRequest, type Input, MAX_LIST_BYTES } from "./client.js";
import { HopslideError } from "./error.js";
import type { Judgement, Problem } from "./types/problems.js";

export const listProblems = (): Promise<Problem[]> => call("problems", []);

export async function findProblem(id: string): Promise<Problem> {
  const problems = await listProblems();
  const problem = problems.find((one) => one.id === id);
  if (problem) return problem;
  const details = { option: "problem", value: id, names: problems.map((one) => one.id).join(", ") };
  throw new HopslideError({ code: "bad-option", reason: "unknown-choice", details });
}

/** Reads puzzles in any notation, solves them, and judges `output` as a program's answer to them. */
export function judge(id: string, input: Input, output = "", encoding?: string): Promise<Judgement> {
  const [text] = encodeRequest(input, { encoding }, MAX_LIST_BYTES);
  return call("judge", [id, text, output]);
}

/** The text that `judge` takes for one puzzle. If the judge fixes the goal, that is the start alone. */
export const puzzleText = (problem: Problem, { start, goal }: { start: string; goal: string }): string =>
  problem.goal ? `${start}\n` : `${start}\n${goal}\n`;

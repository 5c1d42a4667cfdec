import { diagnose, type Run, solve } from "../../engine/index.js";
import type { ContestKind } from "../../engine/types/puzzle.js";
import { type Program, type Trial, tryProgram } from "./trial.js";

export const runOf = (input: string, { output, verdict }: Trial): Run => ({
  input,
  output,
  failure: verdict === "crash" ? "crash" : verdict === "time limit" ? "time" : undefined,
});

/** Runs the program as the diagnosis asks, and names the mistake that explains those runs and the `earlier` ones too. */
export async function likelyCause(
  kind: ContestKind,
  program: Program,
  earlier: Run[],
): Promise<string | undefined> {
  const runs = earlier.slice(-1);
  for (let { next } = await diagnose(kind, runs); next; { next } = await diagnose(kind, runs))
    runs.push(runOf(next, await tryProgram(program, next, (await solve(next)).moves)));
  return (await diagnose(kind, [...earlier.slice(0, -1), ...runs])).mistakes[0]?.message;
}

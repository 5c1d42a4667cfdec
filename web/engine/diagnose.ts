import { type Controls, call, MAX_BYTES, MAX_LIST_BYTES } from "./client.js";
import { HopslideError } from "./error.js";
import type { DiagnosisData } from "./types/diagnose.js";

/** What a program printed for an input. */
export interface Run {
  input: string;
  output?: string;
  /** Set if the program crashed, ran out of time, or was stopped for printing too much. */
  failure?: "crash" | "time" | "output";
}

/** A user is asked to run the program at most this many times. */
export const MAX_RUNS = 8;

const ENDINGS = [undefined, "crash", "time", "output"];

export async function diagnoseRuns(
  problem: string,
  runs: readonly Run[],
  { maxRuns = MAX_RUNS, signal }: Pick<Controls, "signal"> & { maxRuns?: number } = {},
): Promise<DiagnosisData> {
  const plain = runs.map(({ input, output, failure }): [string, string, number] => {
    const ending = ENDINGS.indexOf(failure ?? undefined);
    const details = { option: "failure", value: String(failure), names: "crash, time, output" };
    if (ending < 0) throw new HopslideError({ code: "bad-option", reason: "unknown-choice", details });
    return [String(input).slice(0, MAX_BYTES), String(output ?? "").slice(-MAX_LIST_BYTES), ending];
  });
  return call("diagnose", [String(problem), plain, maxRuns], { signal });
}

import { call, MAX_BYTES } from "./client.js";
import { HopslideError } from "./error.js";
import type { DiagnosisData } from "./types/diagnose.js";
import type { ContestKind } from "./types/puzzle.js";

/** What a program printed for an input. */
export interface Run {
  input: string;
  output?: string;
  /** Set if the program crashed or ran out of time. */
  failure?: "crash" | "time";
}

const ENDINGS = [undefined, "crash", "time"];

export async function diagnoseRuns(
  problem: ContestKind,
  runs: readonly Run[],
  signal?: AbortSignal,
): Promise<DiagnosisData> {
  const plain = runs.map(({ input, output, failure }): [string, string, number] => {
    const ending = ENDINGS.indexOf(failure ?? undefined);
    const details = { option: "failure", value: String(failure), names: "crash, time" };
    if (ending < 0) throw new HopslideError({ code: "bad-option", reason: "unknown-choice", details });
    return [String(input).slice(0, MAX_BYTES), String(output ?? "").slice(0, MAX_BYTES), ending];
  });
  return call("diagnose", [String(problem), plain], { signal });
}

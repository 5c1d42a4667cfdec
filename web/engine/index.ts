// The library: `import { solve } from "hopslide"`.
import { en } from "../messages/en.js";
import { call, type Input, type Options, request } from "./client.js";
import { type Solution, solutionOf } from "./solution.js";

export type { Input, Options } from "./client.js";
export type { Algorithm, ErrorCode, Stats } from "./core.js";
export { HopslideError } from "./error.js";
export type { Progress } from "./service.js";
export type { Solution } from "./solution.js";

/** Finds the fewest moves from a start to a goal. `input` holds the start, and may hold the goal. */
export async function solve(input: Input, { signal, onProgress, ...options }: Options = {}): Promise<Solution> {
  return solutionOf(await call("solve", request(input, options), { signal, onProgress }), en);
}

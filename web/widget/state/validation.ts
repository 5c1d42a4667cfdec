import type { HopslideError } from "../../engine/error.js";
import { gameOf } from "../../features/play/game.js";
import type { Session } from "./session.js";
import { validateOptions } from "./values.js";

/** What is wrong with an option that the search does not depend on. The answer stands beside it. */
export function optionErrorOf({ values, solveState: { parsed } }: Session): HopslideError | undefined {
  return (
    validateOptions(values) ?? (parsed && values.played ? gameOf(parsed.puzzle, values).fault : undefined)
  );
}

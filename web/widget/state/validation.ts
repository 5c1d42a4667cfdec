import type { HopslideError } from "../../engine/error.js";
import { gameOf } from "../../features/play/game.js";
import type { Session } from "./session.js";
import { faultIn } from "./values.js";

/** What is wrong with an option that the search does not depend on. The answer stands beside it. */
export function faultOf({ values, outcome: { loaded } }: Session): HopslideError | undefined {
  return faultIn(values) ?? (loaded && values.played ? gameOf(loaded.puzzle, values).fault : undefined);
}

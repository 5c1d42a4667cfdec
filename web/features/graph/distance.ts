import { call } from "../../engine/client.js";
import { asHopslideError } from "../../engine/error.js";
import type { Cells } from "../../engine/types/puzzle.js";
import { isSmall } from "../../widget/state/method.js";
import { argumentsFor, argumentsForBoard, type ParsedPuzzle } from "../../widget/state/request.js";

/** The time limit for a position on a large board. */
const SECONDS = 2;

/** Solves a position. The graph cannot say how far it is, because a shorter way may leave the part that is drawn. */
export async function distanceOf(parsed: ParsedPuzzle, cells: Cells, signal: AbortSignal) {
  const { puzzle } = parsed;
  const position = await call("write", [...argumentsFor(parsed), cells], { signal });
  const options = { goal: puzzle.goal.text, within: isSmall(puzzle) ? undefined : SECONDS };
  return call("solve", argumentsForBoard(parsed, position, options), { signal }).catch(asHopslideError);
}

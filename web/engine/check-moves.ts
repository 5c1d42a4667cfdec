import { call, encodeRequest, type Input, MAX_LIST_BYTES, type Options } from "./client.js";
import { asHopslideError, HopslideError } from "./error.js";
import { type Note, notesOf } from "./solution.js";
import { type CheckedMoves, MOVE_READINGS, type MoveReading } from "./types/moves.js";
import { en } from "./wording/en.js";

export interface CheckMovesOptions extends Options {
  /** Whose directions the letters are ("gap" or "tile"), or what the numbers are ("pieces" or "cells"). Default: whichever fits. */
  letters?: MoveReading;
}

export interface MoveCheck {
  /** Whether every move is legal, the last one ends at the goal, and any count that the text gives is right. */
  solved: boolean;
  /** How many moves the text lists. */
  moves: number;
  /** The fewest moves, or -1 if there is no route. It is absent if the search did not prove it. */
  fewest?: number;
  /** The number of the first illegal move, from 1. */
  illegal?: number;
  /** Why that move is illegal. */
  why?: Exclude<CheckedMoves["why"], "">;
  /** The number of moves that the text claims, if it gives one. */
  claimed?: number;
  /** How the moves were read. */
  style: CheckedMoves["style"];
  notes: Note[];
}

/** Plays a list of moves, in any form that "Paste your own moves" takes, from the start in `input`. */
export async function checkMoves(
  input: Input,
  moves: Input,
  { signal, onProgress, letters = "auto", ...options }: CheckMovesOptions = {},
): Promise<MoveCheck> {
  if (!MOVE_READINGS.includes(letters)) {
    const details = { option: "letters", value: String(letters), names: MOVE_READINGS.join(", ") };
    throw new HopslideError({ code: "bad-option", reason: "unknown-choice", details });
  }
  const request = encodeRequest(input, options);
  const [text] = encodeRequest(moves, { encoding: options.encoding }, MAX_LIST_BYTES);
  const checked = await call("checkMoves", [...request, text, letters], { signal }).catch((thrown) => {
    // No moves are the right answer when the start is the goal, so they are not an error here.
    if (asHopslideError(thrown).reason !== "no-moves") throw thrown;
  });
  const solution = await call("solve", request, { signal, onProgress });
  const { style = "gap", route = [], why, written = 0, claimed, endsAtGoal } = checked ?? {};
  return {
    solved:
      (written > 0 ? endsAtGoal === true : solution.moves === 0) && !why && (claimed ?? written) === written,
    moves: written,
    ...(solution.optimal && { fewest: solution.moves }),
    ...(why && { illegal: route.length, why }),
    ...(claimed !== undefined && { claimed }),
    style,
    notes: notesOf(solution.notes, en),
  };
}

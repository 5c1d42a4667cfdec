import { type Controls, call, type Options } from "./client.js";
import { asHopslideError, HopslideError } from "./error.js";
import { type Input, textOf } from "./input.js";
import { MAX_LIST_BYTES } from "./reading/lines.js";
import { readMoves } from "./reading/moves/index.js";
import { play } from "./reading/moves/play.js";
import { type Request, requestFor } from "./request.js";
import { type Note, notesOf, withNotes } from "./solution.js";
import { type CheckedMoves, MOVE_READINGS, type MoveReading } from "./types/moves.js";
import type { Puzzle } from "./types/puzzle.js";
import type { SolveResult } from "./types/solve.js";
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

export const movesText = (moves: Input, encoding?: string): string =>
  textOf(moves, encoding, MAX_LIST_BYTES, "moves-too-long");

export const isSolved = ({ endsAtGoal, why, claimed, written }: CheckedMoves): boolean =>
  endsAtGoal && !why && (claimed ?? written) === written;

/** Like `readMoves`, except that no moves are not an error: they are the right answer when the start is the goal. */
export function playedMoves(puzzle: Puzzle, text: string, letters?: MoveReading): CheckedMoves {
  try {
    return readMoves(puzzle, text, letters);
  } catch (error) {
    if (asHopslideError(error).reason !== "no-moves") throw error;
    return play(puzzle, "gap", [], 0);
  }
}

/** Returns nothing if the search runs out of memory or time, because the moves can be marked without it. */
export const solutionIfAny = (
  { args }: Request,
  controls: Controls,
  operation: "solve" | "solveInList" = "solve",
): Promise<SolveResult | undefined> =>
  call(operation, args, controls).catch((error: unknown) => {
    if (asHopslideError(error).code !== "limit") throw error;
    return undefined;
  });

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
  const request = requestFor(input, options);
  const puzzle = await call("parse", request.args, { signal });
  const checked = playedMoves(puzzle, movesText(moves, options.encoding), letters);
  const solution = await solutionIfAny(request, { signal, onProgress });
  const { style, route, why, written, claimed } = checked;
  return {
    solved: isSolved(checked),
    moves: written,
    ...(solution?.optimal && { fewest: solution.moves }),
    ...(why && { illegal: route.length, why }),
    ...(claimed !== undefined && { claimed }),
    style,
    notes: notesOf(withNotes(solution ?? puzzle, request.notes).notes, en),
  };
}

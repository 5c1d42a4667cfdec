// Generates different exercises of equal length for one goal.
import { call } from "../../engine/client.js";
import { differentStarts } from "../../engine/different-starts.js";
import type { OptionValues } from "../../engine/options.js";
import type { Progress } from "../../engine/service.js";
import type { Puzzle } from "../../engine/types/puzzle.js";
import { argumentsForBoard, boardOptionsOf, type ParsedPuzzle } from "../../widget/state/request.js";

/** What the user asks for. `moves` and `seed` are as they were typed, and the C++ checks them. */
export interface Order {
  moves: string;
  count: number;
  seed: string;
}

export interface Exercise {
  puzzle: Puzzle;
  /** A shortest route for the key. It is absent if only one exercise was asked for. */
  route?: Uint16Array;
}

export interface ExerciseSet {
  /** There are fewer than were asked for if no more starts could be found. */
  exercises: [Exercise, ...Exercise[]];
  moves: number;
  seed: string;
  /** The options that describe the board, such as `reach`. */
  board: OptionValues;
}

export interface SetProgress {
  count: number;
  done: number;
  /** The part of all the work that is done, from 0 to 1. */
  share: number;
  /** The positions that have been expanded for the exercise that is being made. */
  searched: number;
}

export async function makeExerciseSet(
  parsed: ParsedPuzzle,
  { moves, count, seed }: Order,
  signal: AbortSignal,
  onProgress: (progress: SetProgress) => void,
): Promise<ExerciseSet> {
  const { start, goal } = parsed.puzzle;
  const exercises: Exercise[] = [];
  let share = 0;
  const report = ({ atLeast, expanded }: Progress) => {
    const done = exercises.length;
    // The distance of a scramble can fall again, but the bar must not go back.
    share = Math.max(share, (done + Math.min(atLeast / Number(moves) || 0, 0.95)) / count);
    onProgress({ count, done, share, searched: expanded });
  };
  const controls = { signal, onProgress: report };
  const generate = async (length: string | number, from: string | number) => {
    const args = argumentsForBoard(parsed, start.text, { goal: goal.text, moves: length, seed: from });
    return { ...(await call("generate", args, controls)), seed: Number(from) };
  };

  const first = await generate(moves, seed);
  for await (const made of differentStarts(first, count, (next) => generate(first.moves, next))) {
    const args = argumentsForBoard(parsed, made.start, { goal: made.goal });
    const puzzle = await call("parse", args, { signal });
    exercises.push({ puzzle, route: count > 1 ? (await call("solve", args, controls)).route : undefined });
  }
  const board = { ...boardOptionsOf(parsed.request), size: undefined };
  return { exercises: exercises as ExerciseSet["exercises"], moves: first.moves, seed, board };
}

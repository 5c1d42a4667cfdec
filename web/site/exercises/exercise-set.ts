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
  /** "7+30" stands for the starts of seed 7 that come after its first 30, so it shares none with those. */
  seed: string;
}

function partsOf(seed: string): { base: string; skipped: number } {
  const [, base = seed, skipped = 0] = /^(\d+) ?\+ ?(\d+)$/.exec(seed) ?? [];
  return { base, skipped: Number(skipped) };
}

export interface Exercise {
  puzzle: Puzzle;
  /** The seed that gives this start when only one is made. */
  seed: number;
  /** A shortest route for the key. It is absent if only one exercise was asked for. */
  route?: Uint16Array;
}

export interface ExerciseSet {
  /** There are fewer than were asked for if no more starts could be found. */
  exercises: [Exercise, ...Exercise[]];
  moves: number;
  order: Order;
  /** The puzzle whose goal and board the set is for. */
  parsed: ParsedPuzzle;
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

/**
 * The seed of the set that follows this one. The next unused number would not do: a distance has only so many starts,
 * so other seeds give some of the same.
 */
export function seedAfter({ order, exercises }: ExerciseSet): string {
  const { base, skipped } = partsOf(order.seed);
  return `${base}+${skipped + exercises.length}`;
}

/** Returns nothing if the seed skips every start that there is. */
export async function makeExerciseSet(
  parsed: ParsedPuzzle,
  order: Order,
  signal: AbortSignal,
  onProgress: (progress: SetProgress) => void,
): Promise<ExerciseSet | undefined> {
  const { moves, count } = order;
  const { base, skipped } = partsOf(order.seed);
  const { start, goal } = parsed.puzzle;
  const exercises: Exercise[] = [];
  let [found, share] = [0, 0];
  const report = ({ atLeast, expanded }: Progress) => {
    // The distance of a scramble can fall again, but the bar must not go back.
    share = Math.max(share, (found + Math.min(atLeast / Number(moves) || 0, 0.95)) / (skipped + count));
    onProgress({ count, done: exercises.length, share, searched: expanded });
  };
  const controls = { signal, onProgress: report };
  const generate = async (length: string | number, from: string | number) => {
    const args = argumentsForBoard(parsed, start.text, { goal: goal.text, moves: length, seed: from });
    return { ...(await call("generate", args, controls)), seed: Number(from) };
  };

  const first = await generate(moves, base);
  for await (const made of differentStarts(first, skipped + count, (next) => generate(first.moves, next))) {
    if (++found <= skipped) continue;
    const args = argumentsForBoard(parsed, made.start, { goal: made.goal });
    const puzzle = await call("parse", args, { signal });
    const route = count > 1 ? (await call("solve", args, controls)).route : undefined;
    exercises.push({ puzzle, seed: made.seed, route });
  }
  const board = { ...boardOptionsOf(parsed.request), size: undefined };
  const [one, ...others] = exercises;
  return one && { exercises: [one, ...others], moves: first.moves, order, parsed, board };
}

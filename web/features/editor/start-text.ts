// What text that the reader puts in Start means for the rest of the puzzle.
import { HopslideError } from "../../engine/error.js";
import type { OptionValues } from "../../engine/options.js";
import { argumentsForBoard, parseOrError } from "../../widget/state/request.js";

/** Fewer cells than this are only the first keys of a board: a lone "." is a row of one cup. */
const MIN_MEANT = 3;

const UNLISTED = { each: undefined, case: undefined };

export interface Entry {
  input: string;
  /** A paste or a file is a puzzle of its own. Keystrokes only change the start. */
  isWhole: boolean;
  /** What the reader wrote of the puzzle before. The rest came with it, and goes with it. */
  written: OptionValues<"puzzle">;
  /** The `size` of the last puzzle that could be read. */
  sizeBefore?: string;
}

/** The changes that `puzzle` needs; or, for text that cannot be read, why not. */
export async function meaningOf(
  { input, isWhole, written, sizeBefore }: Entry,
  puzzle: OptionValues<"puzzle">,
): Promise<OptionValues<"puzzle"> | HopslideError> {
  const read = (text: string, extra = {}) =>
    parseOrError(
      argumentsForBoard({ request: puzzle }, text, {
        size: undefined,
        each: isWhole ? undefined : puzzle.each,
        case: 1,
        ...extra,
      }),
    );
  // With `rules` there is no usual goal to fall back on, so one board keeps the goal that there is.
  const own = "rules" in puzzle && puzzle.goal ? await read(input, { goal: puzzle.goal }) : undefined;
  if (own && !(own instanceof HopslideError)) return isWhole ? { start: own.start.text } : {};
  const alone = await read(input);
  if (alone instanceof HopslideError) {
    // A flat list that is retyped keeps its frame for as long as it needs one.
    const size = alone.reason === "which-size" && !isWhole ? sizeBefore : undefined;
    // A list whose first puzzle is bad, or whose boards have yet to be parted, is still a puzzle of its own.
    if (isWhole && (alone.details.case || alone.reason === "which-cases"))
      return { ...UNLISTED, start: input, size: undefined, goal: written.goal };
    if (size && !((await read(input, { size })) instanceof HopslideError)) return { size };
    return alone;
  }
  const { start, goal, goalAssumed, notes, puzzles } = alone;
  // Text stays as it was written for as long as it says more than its start and its goal would.
  const isKept = puzzles > 1 || notes.some(({ code }) => code !== "other-goal" && code !== "option-ignored");
  const whole = {
    start: isKept ? input : start.text,
    size: undefined,
    ...(isWhole && { ...UNLISTED, reach: written.reach }),
  };
  // Keys may be on their way to a third board.
  if (!goalAssumed && !isWhole) return { goal: undefined };
  if (!goalAssumed) return { ...whole, goal: isKept ? undefined : goal.text };
  const withGoal = await read(start.text, { goal: puzzle.goal });
  const misfit = withGoal instanceof HopslideError ? withGoal.reason : undefined;
  if (isWhole) return { ...whole, goal: misfit ? undefined : written.goal };
  const isOtherPuzzle = misfit === "mixed-puzzles" && start.cells.length >= MIN_MEANT;
  return isOtherPuzzle ? { goal: written.goal } : {};
}

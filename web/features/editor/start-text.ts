// What text that the reader puts in Start means for the rest of the puzzle.
import { HopslideError } from "../../engine/error.js";
import type { OptionValues } from "../../engine/options.js";
import { argumentsForBoard, parseOrError } from "../../widget/state/request.js";

/** Fewer cells than this are only the first keys of a board: a lone "." is a row of one cup. */
const MIN_CELLS_FOR_A_BOARD = 3;

const NO_LIST = { each: undefined, case: undefined };

export interface StartInput {
  input: string;
  /** A paste or a file is a puzzle of its own. Keystrokes only change the start. */
  isPaste: boolean;
  /** What the reader wrote of the puzzle before. The rest came with it, and goes with it. */
  typedByUser: OptionValues<"puzzle">;
  /** The `size` of the last puzzle that could be read. */
  sizeBefore?: string;
}

/** The changes that `puzzle` needs; or, for text that cannot be read, why not. */
export async function changesForStart(
  { input, isPaste, typedByUser, sizeBefore }: StartInput,
  puzzle: OptionValues<"puzzle">,
): Promise<OptionValues<"puzzle"> | HopslideError> {
  const parse = (text: string, extra = {}) =>
    parseOrError(
      argumentsForBoard({ request: puzzle }, text, {
        size: undefined,
        each: isPaste ? undefined : puzzle.each,
        case: 1,
        ...extra,
      }),
    );
  // With `rules` there is no usual goal to fall back on, so one board keeps the goal that there is.
  const withCurrentGoal =
    "rules" in puzzle && puzzle.goal ? await parse(input, { goal: puzzle.goal }) : undefined;
  if (withCurrentGoal && !(withCurrentGoal instanceof HopslideError))
    return isPaste ? { start: withCurrentGoal.start.text } : {};
  const parsed = await parse(input);
  if (parsed instanceof HopslideError) {
    // A flat list that is retyped keeps its frame for as long as it needs one.
    const size = parsed.reason === "which-size" && !isPaste ? sizeBefore : undefined;
    // A list whose first puzzle is bad, or whose boards have yet to be parted, is still a puzzle of its own.
    if (isPaste && (parsed.details.case || parsed.reason === "which-cases"))
      return { ...NO_LIST, start: input, size: undefined, goal: typedByUser.goal };
    if (size && !((await parse(input, { size })) instanceof HopslideError)) return { size };
    return parsed;
  }
  const { start, goal, goalAssumed, notes, puzzles } = parsed;
  // Text stays as it was written for as long as it says more than its start and its goal would.
  const keepsInput =
    puzzles > 1 || notes.some(({ code }) => code !== "other-goal" && code !== "option-ignored");
  const newStart = {
    start: keepsInput ? input : start.text,
    size: undefined,
    ...(isPaste && { ...NO_LIST, reach: typedByUser.reach }),
  };
  // Keys may be on their way to a third board.
  if (!goalAssumed && !isPaste) return { goal: undefined };
  if (!goalAssumed) return { ...newStart, goal: keepsInput ? undefined : goal.text };
  const withGoal = await parse(start.text, { goal: puzzle.goal });
  const mismatch = withGoal instanceof HopslideError ? withGoal.reason : undefined;
  if (isPaste) return { ...newStart, goal: mismatch ? undefined : typedByUser.goal };
  const isOtherPuzzle = mismatch === "mixed-puzzles" && start.cells.length >= MIN_CELLS_FOR_A_BOARD;
  return isOtherPuzzle ? { goal: typedByUser.goal } : {};
}

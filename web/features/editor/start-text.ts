// Decides how new text in the Start field changes the rest of the puzzle.
import { HopslideError } from "../../engine/error.js";
import type { OptionValues } from "../../engine/options.js";
import { argumentsForBoard, parseOrError } from "../../widget/state/request.js";

/**
 * With fewer cells than this, the user has probably only begun to type. A lone "." would parse as a row of one
 * cup.
 */
const MIN_CELLS_FOR_A_BOARD = 3;

const NO_LIST = { each: undefined, case: undefined };

export interface StartInput {
  input: string;
  /** A paste or a file replaces the whole puzzle. Typing changes only the start. */
  isPaste: boolean;
  /** The parts of the old puzzle that the user typed. A paste keeps these and drops the rest. */
  typedByUser: OptionValues<"puzzle">;
  /** The `size` of the last valid puzzle. */
  sizeBefore?: string;
}

/** Returns the changes to make to `puzzle`, or the error if the text is invalid. */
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
  // A puzzle with `rules` has no default goal, so text with only one board keeps the current goal.
  const withCurrentGoal =
    "rules" in puzzle && puzzle.goal ? await parse(input, { goal: puzzle.goal }) : undefined;
  if (withCurrentGoal && !(withCurrentGoal instanceof HopslideError))
    return isPaste ? { start: withCurrentGoal.start.text } : {};
  const parsed = await parse(input);
  if (parsed instanceof HopslideError) {
    // While the user retypes a flat list of tiles, the old `size` stays for as long as the list needs one.
    const size = parsed.reason === "which-size" && !isPaste ? sizeBefore : undefined;
    // A pasted list replaces the puzzle even if its first puzzle is invalid, or if the user must still say whether
    // its boards are pairs.
    if (isPaste && (parsed.details.case || parsed.reason === "which-cases"))
      return { ...NO_LIST, start: input, size: undefined, goal: typedByUser.goal };
    if (size && !((await parse(input, { size })) instanceof HopslideError)) return { size };
    return parsed;
  }
  const { start, goal, goalAssumed, notes, puzzles } = parsed;
  // The text is not rewritten in canonical form if that would lose something: more puzzles, or what a note refers
  // to.
  const keepsInput =
    puzzles > 1 || notes.some(({ code }) => code !== "other-goal" && code !== "option-ignored");
  const newStart = {
    start: keepsInput ? input : start.text,
    size: undefined,
    ...(isPaste && { ...NO_LIST, reach: typedByUser.reach }),
  };
  // Two typed boards are not split into Start and Goal, because the user may be about to type a third.
  if (!goalAssumed && !isPaste) return { goal: undefined };
  if (!goalAssumed) return { ...newStart, goal: keepsInput ? undefined : goal.text };
  const withGoal = await parse(start.text, { goal: puzzle.goal });
  const mismatch = withGoal instanceof HopslideError ? withGoal.reason : undefined;
  if (isPaste) return { ...newStart, goal: mismatch ? undefined : typedByUser.goal };
  const isOtherPuzzle = mismatch === "mixed-puzzles" && start.cells.length >= MIN_CELLS_FOR_A_BOARD;
  return isOtherPuzzle ? { goal: typedByUser.goal } : {};
}

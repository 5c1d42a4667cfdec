// The rule for what an edit of Start does to the rest of the puzzle. It looks only at the fields as they now stand,
// so it cannot matter how their text got there.
import { HopslideError } from "../../engine/error.js";
import type { OptionValues } from "../../engine/options.js";
import type { Puzzle } from "../../engine/types/puzzle.js";
import { normalise } from "../../widget/state/method.js";
import { argumentsFor, parseOrError } from "../../widget/state/request.js";
import { WORDING } from "./wording.js";

type Fields = OptionValues<"puzzle">;
type Parsed = Puzzle | HopslideError;

/**
 * With fewer cells than this, the user has probably only begun to type. A lone "." would parse as a row of one
 * cup.
 */
const MIN_CELLS_FOR_A_BOARD = 3;
/** The words that the parser takes for a gap, as in cpp/notation/labels.cpp. */
const GAP_WORDS = ["none", "nil", "null", "nan", "undefined", "blank", "empty", "gap", "space", "空格"];

const parse = (request: Fields) => parseOrError(argumentsFor({ request }));
const reasonOf = (parsed: Parsed) => (parsed instanceof HopslideError ? parsed.reason : undefined);
const boardOf = (parsed: Parsed) =>
  parsed instanceof HopslideError || parsed.start.cells.length < MIN_CELLS_FOR_A_BOARD ? undefined : parsed;
const countSymbols = (text = "") => text.match(/[\p{L}\d.*_?]/gu)?.length ?? 0;

/** Whether the parser found a second board, valid or not. */
function hasSeveralBoards(parsed: Parsed): boolean {
  if (!(parsed instanceof HopslideError)) return parsed.puzzles > 1 || !parsed.goalAssumed;
  const { reason, details } = parsed;
  return "puzzles" in details || "boards" in details || details.board === "goal" || reason === "unpaired";
}

/**
 * Whether the text could be the beginning of one board of tiles. The parser may split a half-typed grid into several
 * boards, but a real second board repeats a tile or the gap.
 */
function couldBeginOneBoard(start: string): boolean {
  // A last digit may be half of a number.
  const text = start.normalize("NFKC").replace(/(\D)\d$/, "$1");
  // Unless a space or a comma follows the first piece, each digit is a tile.
  const isSpaced = /^[\s[({]*(-?\d\d?|[^\s\d]+)[ \t,]/.test(text);
  const words = text.match(/-?\d+|[^\s\d,;/|()[\]{}]+/g) ?? [];
  const pieces = words.flatMap((word) => (isSpaced ? word : (word.match(/\d|\D+/g) ?? [])));
  // Whatever is not a tile counts as the gap.
  return new Set(pieces.map((piece) => Number(piece) || 0)).size === pieces.length;
}

/**
 * One wrong key, such as a second gap, can split a board in two. The text is then still as long as Goal, its halves
 * make no puzzle, and it does not begin with a whole board. With `rules`, a board that is half typed can split too.
 */
async function isOneBoardMistyped({ start = "", goal, rules }: Fields, alone: Parsed): Promise<boolean> {
  const surplus = countSymbols(start) - countSymbols(goal);
  const isNoPuzzle =
    alone instanceof HopslideError || ["colours", "pieces"].includes(alone.unsolvable?.kind ?? "");
  if (!isNoPuzzle || surplus > 1) return false;
  if (rules !== undefined) return true;
  return surplus >= -1 && !boardOf(await parse({ start: start.trim().split(/\s/)[0] }))?.goalAssumed;
}

/** Whether the text's first or last word is a label. It is one if the parser finds the same board without it. */
async function hasLabel(start: string, alone: Parsed): Promise<boolean> {
  if (alone instanceof HopslideError && alone.code !== "bad-pieces") return false;
  const summaryOf = (parsed: Parsed) =>
    parsed instanceof HopslideError
      ? parsed.reason
      : `${parsed.start.text} ${parsed.notes.map(({ reason }) => reason)}`;
  // The parser finds the same board without a gap's word too, and that word may be half typed at the end.
  const isGap = (word: string, isAtEnd: boolean) =>
    GAP_WORDS.some((gap) => (isAtEnd ? gap.startsWith(word) : gap === word));
  const words = [...start.matchAll(/\p{L}{2,}/gu)].filter(
    ({ 0: word, index }) => !isGap(word.toLowerCase(), index + word.length === start.length),
  );
  for (const { 0: word, index } of [...words.slice(0, 1), ...words.slice(1).slice(-1)]) {
    const without = await parse({ start: start.slice(0, index) + start.slice(index + word.length) });
    if (summaryOf(without) === summaryOf(alone)) return true;
  }
  return false;
}

/** Whether Start holds more than one bare board: a pair, a list or a labelled sample, with a typo or without. */
async function isWholePuzzle(fields: Fields, alone: Parsed): Promise<boolean> {
  const { start = "", rules } = fields;
  // An error in the first of two boards says nothing of the second, unless each is taken as a puzzle of its own.
  const isSplit =
    hasSeveralBoards(alone) ||
    (reasonOf(alone) && hasSeveralBoards(await parse({ start, rules, each: "start" })));
  const isValidPair = !(alone instanceof HopslideError || alone.goalAssumed);
  const isHalfTyped = rules === undefined && !isValidPair && couldBeginOneBoard(start);
  if (isSplit && !isHalfTyped) return !(await isOneBoardMistyped(fields, alone));
  return rules === undefined && hasLabel(start, alone);
}

/**
 * Returns the options that an edit of Start removes. A whole puzzle brings its own goal and size. One bare board
 * keeps them, unless they are for another kind of puzzle or another shape.
 */
export async function optionsToRemove(fields: Fields): Promise<(keyof Fields)[]> {
  const { start = "", goal, size, rules } = fields;
  const alone = await parse({ start, rules });
  const board = boardOf(alone);
  const removed: (keyof Fields)[] = board?.shape.kind === "tiles" ? ["reach"] : [];
  if (await isWholePuzzle(fields, alone)) return [...removed, "goal", "size"];

  if (size) {
    // The beginning of a board has the wrong size too, so the size stays until the text has a shape of its own.
    const sized = await parse({ start, rules, size, goal: rules && start });
    const found = sized instanceof HopslideError ? sized.details.found : undefined;
    const hasOwnShape = rules === undefined ? reasonOf(alone) === "tile-twice" : !found?.startsWith("1x");
    if (board || (found && hasOwnShape)) removed.push("size");
  }
  if (board && goal) {
    const reason = reasonOf(await parse({ start, goal }));
    const isNameForOtherKind = reason === "unknown-goal" && normalise(goal) in WORDING.en.goalNames;
    if (reason === "mixed-puzzles" || isNameForOtherKind) removed.push("goal");
  }
  return removed;
}

/** The two boards of a Start that is just one pair, to be shown a field each. A note would lose its line, so a text with one stays. */
export async function pairIn({ start, rules }: Fields): Promise<Fields | undefined> {
  const parsed = await parse({ start, rules });
  if (parsed instanceof HopslideError || parsed.goalAssumed || parsed.puzzles > 1 || parsed.notes.length > 0)
    return undefined;
  return { start: parsed.start.text, goal: parsed.goal.text };
}

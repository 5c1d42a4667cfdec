// Reads a text that holds just one position, such as the `goal` option or a cell of a table.
import { asHopslideError, HopslideError } from "../error.js";
import type { ErrorData, NoteData } from "../types/errors.js";
import { type Board, errorOf, noteOf, type Sizes, sizeText } from "./board.js";
import { type FoundBoards, findBoards, lineOf } from "./boards.js";
import { type FrogSymbols, frogSymbolsIn, withFrogsAsLetters } from "./frog-symbols.js";
import { type Line, linesOf } from "./lines.js";
import { atOnce, type Pausable } from "./pausable.js";

export type Place = Pick<Line, "number" | "offset">;

/** A board, or the name of a goal. */
export interface Position {
  /** In canonical notation. */
  text: string;
  board?: Board;
  /** The symbols that were taken for frogs, which a goal may use too. */
  symbols?: FrogSymbols;
  notes: NoteData[];
}

export const frogsNote = ([white, black]: FrogSymbols): NoteData =>
  noteOf("frogs-assumed", "frogs-assumed", { white, black });

/** Finds the boards in a text. If it has none, a row of two other symbols is taken for frogs. */
export function* boardsIn(
  text: string,
  sizes: Sizes,
  symbols?: FrogSymbols,
  place?: Place,
): Pausable<FoundBoards & { symbols?: FrogSymbols }> {
  if (symbols)
    return { ...(yield* findBoards(linesOf(withFrogsAsLetters(text, symbols), place), sizes)), symbols };
  const hasBoard = ({ entries }: FoundBoards) => entries.some(({ board }) => board && board.cells.length > 1);
  let found: FoundBoards | HopslideError;
  try {
    found = yield* findBoards(linesOf(text, place), sizes);
  } catch (error) {
    found = asHopslideError(error);
  }
  const hasNone =
    found instanceof HopslideError ? ["no-board", "label-alone"].includes(found.reason) : !hasBoard(found);
  const others = hasNone && frogSymbolsIn(text);
  const asFrogs = others && (yield* boardsIn(text, sizes, others, place));
  if (asFrogs && hasBoard(asFrogs)) return asFrogs;
  if (found instanceof HopslideError) throw found;
  return found;
}

export function positionIn(
  text: string,
  sizes: Sizes,
  symbols?: FrogSymbols,
  place?: Place,
): Position | ErrorData {
  try {
    const found = atOnce(boardsIn(text, sizes, symbols, place));
    const [first, second] = found.entries;
    if (first?.error) return first.error;
    if (second) return second.error ?? errorOf("bad-shape", "second-board", { line: lineOf(second) });
    const { board, goalName = "" } = first ?? {};
    const notes = [...(board?.notes ?? []), ...(found.symbols && !symbols ? [frogsNote(found.symbols)] : [])];
    return { text: board?.position ?? goalName, board, symbols: found.symbols, notes };
  } catch (error) {
    const { code, reason, details } = asHopslideError(error);
    return { code, reason, details };
  }
}

/** Says how a goal's board differs in kind or size from the start's, if it does. */
export function mismatchOf(start: Board, goal?: Board): ErrorData | undefined {
  if (!goal || sizeText(goal) === sizeText(start)) return undefined;
  if (goal.kind !== start.kind) return errorOf("bad-shape", "mixed-puzzles");
  return start.kind === "frogs"
    ? errorOf("bad-shape", "rows-differ", { start: start.columns, goal: goal.columns })
    : errorOf("bad-shape", "frames-differ", { start: sizeText(start), goal: sizeText(goal) });
}

export const withDetails = <Data extends Omit<ErrorData, "code">>(
  error: Data,
  details: ErrorData["details"],
): Data => ({
  ...error,
  details: { ...error.details, ...details },
});

/** Reads a goal that is written apart from its start. A word is passed on as a name, for the C++ to look up. */
export function goalFor(
  start: Position,
  text: string,
  { stated }: Sizes,
  place?: Place,
): Position | ErrorData {
  const name = text.normalize("NFKC").trim();
  const goal = positionIn(text, { stated, likely: start.board }, start.symbols, place);
  if ("code" in goal && goal.reason === "no-board" && /^[\p{L} -]+$/u.test(name))
    return { text: name, notes: [] };
  const error = "code" in goal ? goal : start.board && mismatchOf(start.board, goal.board);
  return error ? withDetails(error, { board: "goal" }) : goal;
}

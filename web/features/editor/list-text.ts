// Writes an edited board back into the text of a list, so that the other puzzles stay.
import { call } from "../../engine/client.js";
import { HopslideError } from "../../engine/error.js";
import { type OptionValues, parseWholeNumber } from "../../engine/options.js";
import { type Board, symbolsOf } from "../../engine/reading/board.js";
import { typedRange } from "../../engine/reading/lines.js";
import type { Listed } from "../../engine/reading/puzzles.js";
import { requestOf } from "../../engine/request.js";
import type { Endpoints, Puzzle } from "../../engine/types/puzzle.js";
import { readingOf } from "../../widget/state/request.js";

type Fields = OptionValues<"puzzle">;

function puzzlesOf(fields: Fields): Listed[] {
  const reading = readingOf(fields);
  return reading instanceof HopslideError ? [] : reading.puzzles;
}

const chosenIn = (fields: Fields) => (parseWholeNumber(fields.case) ?? 1) - 1;

function boardOf(fields: Fields, name: "start" | "goal"): Board | undefined {
  const puzzle = puzzlesOf(fields)[chosenIn(fields)];
  return puzzle && !("error" in puzzle) ? puzzle[name]?.board : undefined;
}

/** Puts each piece of `position` where the board has its cell, spelt as the board spells it. */
function withPosition(text: string, board: Board, position: string): string {
  const [before, after] = [symbolsOf(board.position), symbolsOf(position)];
  const ranges = board.cells.map(({ line, from, to }) =>
    typedRange(line, from, to).map((at) => line.offset + at),
  );
  return ranges.reduceRight((changed, [from, to], cell) => {
    const piece = after[cell] ?? "";
    const source = ranges[before.indexOf(piece)];
    return changed.slice(0, from) + (source ? text.slice(...source) : piece) + changed.slice(to);
  }, text);
}

/** Returns the changes to the `given` fields that turn their chosen puzzle, `before`, into `edited`. */
export async function changesToList(given: Fields, before: Puzzle, edited: Endpoints): Promise<Fields> {
  // A table's cells have their places in the text with plain line ends, which is also how the field holds it.
  const fields = { ...given, start: given.start?.replace(/\r\n?/g, "\n") };
  const name = edited.start === before.start.text ? "goal" : "start";
  const board = boardOf(fields, name);
  // A goal that the list does not give applies to all of its puzzles.
  if (name === "goal" && (fields.goal || before.goalAssumed))
    return edited.goal === before.goal.text ? {} : { goal: edited.goal };
  const start = board && withPosition(fields.start ?? "", board, edited[name]);
  // A gap that is only left blank has no place to write in.
  if (boardOf({ ...fields, start }, name)?.position === edited[name]) return { start };
  return rewriteList(fields, edited, !fields.goal && !before.goalAssumed);
}

/** Writes the whole list again in the canonical notation, with `edited` in place of its chosen puzzle. */
export async function rewriteList(fields: Fields, edited: Endpoints, hasGoals: boolean): Promise<Fields> {
  const lines: string[] = [];
  for (const [at, puzzle] of puzzlesOf(fields).entries()) {
    // An invalid puzzle cannot be written again, and must not be lost.
    if ("error" in puzzle) return {};
    // Only the C++ knows the position that a goal's name, or no goal, stands for.
    const goalOf = async () =>
      (puzzle.goal?.board ? puzzle.goal : (await call("parse", requestOf(puzzle, {}).args)).goal).text;
    const isEdited = at === chosenIn(fields);
    lines.push(isEdited ? edited.start : puzzle.start.text);
    if (hasGoals) lines.push(isEdited ? edited.goal : await goalOf());
  }
  return { start: lines.join("\n"), ...(hasGoals ? { each: "pair", goal: undefined } : { each: "start" }) };
}

// `hopslide check moves`: marks a spreadsheet that has a student's moves in each row.
import { isUtf8 } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import { BYTE_ORDER_MARK, csvOf } from "../../engine/csv.js";
import { asHopslideError, HopslideError } from "../../engine/error.js";
import { type CheckMovesOptions, checkMoves } from "../../engine/index.js";
import { notesOf } from "../../engine/solution.js";
import type { TableRow } from "../../engine/types/moves.js";
import { en } from "../../engine/wording/en.js";
import { showBar, showStatus } from "../status-line.js";
import { commentOn } from "./comment.js";
import { columnNames, parseTable, puzzlesIn, textOf } from "./spreadsheet.js";

const ADDED_COLUMNS = ["solved", "length", "fewest", "comment"];
/** The seconds spent on proving the fewest moves of one row, so that a large board does not hold up the rest. */
const WITHIN = 10;

/** Returns the added cells for a row. A column of the row overrides the flag of the same name. */
async function mark(
  row: string[],
  names: string[],
  inTable: TableRow | undefined,
  options: CheckMovesOptions,
): Promise<(string | number)[]> {
  const unread = (comment: string, fewest?: number) => ["false", "", fewest ?? "", comment];
  if (row.every((cell) => cell.trim() === "")) return ["", "", "", ""];
  if (row.slice(names.length).some((cell) => cell.trim() !== ""))
    return unread(
      "The row has more fields than the header. Put quotes around a field that holds the separator.",
    );
  const cell = (name: string) => row[names.indexOf(name)]?.trim() || undefined;
  const rules = cell("rules") ?? options.rules;
  // The parser reads no custom boards from a table, so their cells are taken as they stand.
  const parsed = rules === undefined ? inTable : undefined;
  if (parsed && "error" in parsed)
    return unread(`The puzzle cannot be read. ${new HopslideError(parsed.error).message}`);
  const start = parsed?.start ?? cell("start") ?? "";
  const board = {
    within: WITHIN,
    ...options,
    goal: parsed?.goalAssumed ? undefined : (parsed?.goal ?? cell("goal") ?? options.goal),
    rules,
    reach: (cell("reach") as number | undefined) ?? options.reach,
  };
  try {
    const check = await checkMoves(start, cell("moves") ?? "", board);
    const notes = [...notesOf(parsed?.notes ?? [], en), ...check.notes];
    return [
      String(check.solved),
      check.moves,
      check.fewest ?? "",
      commentOn({ ...check, notes }, cell("moves")),
    ];
  } catch (error) {
    const { message } = asHopslideError(error);
    // If the puzzle can be checked with no moves, the error is in the moves.
    const puzzle = await checkMoves(start, "", board).catch(() => undefined);
    return unread(`${puzzle ? "The moves" : "The puzzle"} cannot be read. ${message}`, puzzle?.fewest);
  }
}

/** Returns the table with the marks added after its last column, or in place of those from an earlier marking. */
export async function markMoves(
  file: Uint8Array,
  { encoding, ...options }: CheckMovesOptions,
): Promise<string> {
  const table = parseTable(textOf(file, encoding));
  const { above, header, rows, format } = table;
  const puzzles = await puzzlesIn(table, options);
  const earlier = header.findIndex((_, at) => ADDED_COLUMNS.every((name, nth) => header[at + nth] === name));
  const withMarks = (row: string[], marks: (string | number)[]) => {
    const cells = [...header.map((_, column) => row[column] ?? ""), ...row.slice(header.length)];
    const [from, replaced] = earlier < 0 ? [header.length, 0] : [earlier, marks.length];
    return [...cells.slice(0, from), ...marks, ...cells.slice(from + replaced)];
  };
  const names = columnNames(header);
  const marked = [...above, withMarks(header, ADDED_COLUMNS)];
  for (const [at, row] of rows.entries()) {
    showBar(at, rows.length);
    // Quick searches never pause, and Ctrl-C can only be handled during a pause.
    await setImmediate();
    marked.push(withMarks(row, await mark(row, names, puzzles.get(marked.length + 1), options)));
  }
  showStatus("");
  // A file with a byte order mark or a legacy encoding has probably come from Excel, and is going back there.
  const isForExcel = !isUtf8(file) || file[0] === 0xef;
  return (isForExcel ? BYTE_ORDER_MARK : "") + csvOf(marked, format);
}

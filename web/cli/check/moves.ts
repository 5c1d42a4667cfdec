// `hopslide check moves`: marks a spreadsheet that has a student's moves in each row.
import { isUtf8 } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import Papa from "papaparse";
import { MAX_LIST_BYTES } from "../../engine/client.js";
import { BYTE_ORDER_MARK, csvOf } from "../../engine/csv.js";
import { decode } from "../../engine/decode.js";
import { asHopslideError } from "../../engine/error.js";
import { count, many } from "../../engine/format.js";
import { type CheckMovesOptions, checkMoves, type MoveCheck } from "../../engine/index.js";
import { UsageError } from "../exit.js";
import { showBar, showStatus } from "../status-line.js";

const ADDED_COLUMNS = ["solved", "length", "fewest", "comment"];
const DELIMITERS = [",", ";", "\t"];
const MAX_HEADER_ROW = 10;
/** The seconds spent on proving the fewest moves of one row, so that a large board does not hold up the rest. */
const WITHIN = 10;

const ILLEGAL: Record<NonNullable<MoveCheck["why"]>, string> = {
  edge: "it would go off the edge of the board",
  nothing: "the board has no such piece or place",
  gap: "that place is the gap itself",
  far: "that piece is too far from the gap",
  way: "that piece may not go that way",
  leap: "it is not one move from the position before",
  "no-gap": "neither place is the gap",
  "other-piece": "it would move a different piece from the one named",
};

function verdictOn({ solved, moves, fewest, illegal, why, claimed, style }: MoveCheck): string {
  if (why) return `Move ${illegal} is not legal: ${ILLEGAL[why]}.`;
  if (solved && fewest === undefined)
    return "The fewest moves were not proved in time (--within allows more).";
  if (solved)
    return moves === fewest ? "" : `That is ${many(moves - (fewest ?? 0), "move")} more than the fewest.`;
  if (fewest === -1) return claimed === -1 ? "There is no route, as the answer says." : "There is no route.";
  if (style === "answer")
    return claimed === -1 ? "The answer says that there is no route." : "This is a number, with no moves.";
  if (moves === 0) return "There are no moves.";
  if ((claimed ?? moves) !== moves)
    return `The count says ${count(claimed ?? 0)}, but the list has ${many(moves, "move")}.`;
  return "The moves are legal, but they do not end at the goal.";
}

function commentOn(check: MoveCheck): string {
  const reading = check.style === "tile" ? "The letters were read as moves of the tiles." : "";
  return [verdictOn(check), reading, ...check.notes.map(({ message }) => message)].filter(Boolean).join(" ");
}

function textOf(file: Uint8Array, encoding?: string): string {
  if (file.length >= MAX_LIST_BYTES) throw new UsageError("the file is over 4 MiB. Split it.");
  const text = decode(file, encoding);
  // The file is printed again, so a name that cannot be decoded would be lost.
  if (encoding === undefined && text.includes("\uFFFD") && !isUtf8(file))
    throw new UsageError(
      "the file is not UTF-8. Save it as CSV UTF-8, or give --encoding, such as gbk or big5.",
    );
  return text;
}

const columnNames = (header: string[]) => header.map((name) => name.trim().toLowerCase());

const isHeader = (row: string[]) => ["start", "moves"].every((name) => columnNames(row).includes(name));

/** Parses the text with the delimiter that gives it a header. A title or Excel's "sep=;" may stand above that. */
function parseTable(text: string) {
  // A file that was put together from several may mix its line endings.
  const lines = text.replace(/\r\n?/g, "\n").replace(/^\s*\n|\n$/g, "");
  const delimiter = DELIMITERS.find((one) =>
    Papa.parse<string[]>(lines, { delimiter: one, preview: MAX_HEADER_ROW }).data.some(isHeader),
  );
  const rows = delimiter ? parseRows(lines, delimiter) : [];
  const at = rows.findIndex(isHeader);
  const header = rows[at];
  if (!header)
    throw new UsageError("the first row must name the columns start and moves, and may name goal.");
  const format = { delimiter, newline: text.includes("\r\n") ? "\r\n" : "\n" };
  return { above: rows.slice(0, at), header, rows: rows.slice(at + 1), format };
}

/** A quote that is not closed would take in all the rows after it, so its line is read as if it had no quotes. */
function parseRows(text: string, delimiter: string): string[][] {
  const rows: string[][] = [];
  for (let rest = text; rest !== ""; ) {
    let parsed = 0;
    Papa.parse<string[]>(rest, {
      delimiter,
      newline: "\n",
      step({ data, errors, meta }, parser) {
        const [line = ""] = rest.slice(parsed).split("\n", 1);
        rows.push(errors.length > 0 ? line.split(delimiter) : data);
        parsed = errors.length > 0 ? parsed + line.length + 1 : meta.cursor;
        if (errors.length > 0) parser.abort();
      },
    });
    rest = rest.slice(parsed);
  }
  return rows;
}

/** Returns the added cells for a row. A column of the row overrides the flag of the same name. */
async function mark(
  row: string[],
  names: string[],
  options: CheckMovesOptions,
): Promise<(string | number)[]> {
  if (row.every((cell) => cell.trim() === "")) return ["", "", "", ""];
  if (row.slice(names.length).some((cell) => cell.trim() !== ""))
    return [
      "false",
      "",
      "",
      "The row has more fields than the header. Put quotes around a field that holds the separator.",
    ];
  const cell = (name: string) => row[names.indexOf(name)]?.trim() || undefined;
  const start = cell("start") ?? "";
  const board = {
    within: WITHIN,
    ...options,
    goal: cell("goal") ?? options.goal,
    rules: cell("rules") ?? options.rules,
    reach: (cell("reach") as number | undefined) ?? options.reach,
  };
  try {
    const check = await checkMoves(start, cell("moves") ?? "", board);
    return [String(check.solved), check.moves, check.fewest ?? "", commentOn(check)];
  } catch (error) {
    const { message } = asHopslideError(error);
    // If the puzzle can be checked with no moves, the error is in the moves.
    const puzzle = await checkMoves(start, "", board).catch(() => undefined);
    return [
      "false",
      "",
      puzzle?.fewest ?? "",
      `${puzzle ? "The moves" : "The puzzle"} cannot be read. ${message}`,
    ];
  }
}

/** Returns the table with the marks added after its last column, or in place of those from an earlier marking. */
export async function markMoves(
  file: Uint8Array,
  { encoding, ...options }: CheckMovesOptions,
): Promise<string> {
  const { above, header, rows, format } = parseTable(textOf(file, encoding));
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
    marked.push(withMarks(row, await mark(row, names, options)));
  }
  showStatus("");
  // A file with a byte order mark or a legacy encoding has probably come from Excel, and is going back there.
  const isForExcel = !isUtf8(file) || file[0] === 0xef;
  return (isForExcel ? BYTE_ORDER_MARK : "") + csvOf(marked, format);
}

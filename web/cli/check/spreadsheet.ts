// Reads the spreadsheet that `hopslide check moves` marks.
import { isUtf8 } from "node:buffer";
import Papa from "papaparse";
import { call, encodeRequest, MAX_LIST_BYTES } from "../../engine/client.js";
import { decode } from "../../engine/decode.js";
import type { CheckMovesOptions } from "../../engine/index.js";
import type { TableRow } from "../../engine/types/moves.js";
import { UsageError } from "../exit.js";

const DELIMITERS = [",", ";", "\t"];
const MAX_HEADER_ROW = 10;

export function textOf(file: Uint8Array, encoding?: string): string {
  if (file.length >= MAX_LIST_BYTES) throw new UsageError("the file is over 4 MiB. Split it.");
  const text = decode(file, encoding);
  // The file is printed again, so a name that cannot be decoded would be lost.
  if (encoding === undefined && text.includes("\uFFFD") && !isUtf8(file))
    throw new UsageError(
      "the file is not UTF-8. Save it as CSV UTF-8, or give --encoding, such as gbk or big5.",
    );
  return text;
}

export const columnNames = (header: string[]) => header.map((name) => name.trim().toLowerCase());

const isHeader = (row: string[]) => ["start", "moves"].every((name) => columnNames(row).includes(name));

/** Parses the text with the delimiter that gives it a header. A title or Excel's "sep=;" may stand above that. */
export function parseTable(text: string) {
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

/**
 * Has the parser read the table as it does for solving, so that both find the same puzzles. It is not shown the moves,
 * which may be positions. Returns the puzzles by the numbers of their rows.
 */
export async function puzzlesIn(
  { above, header, rows }: ReturnType<typeof parseTable>,
  { goal, size }: CheckMovesOptions,
): Promise<Map<number, TableRow>> {
  const movesColumn = columnNames(header).indexOf("moves");
  const withoutMoves = rows.map((row) =>
    header.map((_, column) => (column === movesColumn ? "" : row[column])),
  );
  const text = Papa.unparse([...above, header, ...withoutMoves]);
  const puzzles = await call("parseSpreadsheet", encodeRequest(text, { goal, size }, MAX_LIST_BYTES));
  return new Map(puzzles.map((puzzle) => [puzzle.row, puzzle]));
}

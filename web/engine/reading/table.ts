// Splits a spreadsheet into its header and its rows. Solving and marking both use the result.
import Papa from "papaparse";
import { HopslideError } from "../error.js";
import { errorOf } from "./board.js";
import { MAX_PUZZLES, tooManyPuzzles } from "./entries.js";
import { linesOf, MAX_BYTES } from "./lines.js";
import type { Place } from "./position.js";

export interface TableRow extends Place {
  /** Counted from 1, as a spreadsheet does. `number` is the line, which differs if a cell has several. */
  row: number;
  fields: string[];
  text: string;
}

export interface Table {
  delimiter: string;
  above: TableRow[];
  header: TableRow;
  rows: TableRow[];
}

/** Whether `names` is the header of `rows`. */
export type HeaderTest = (names: string[], rows: string[][], delimiter: string) => boolean;

/** A space is the last resort. It is how a data frame is printed. */
const DELIMITERS = ["\t", ";", "|", ",", "，", "；", " "];
/** The header is looked for in this many lines, not counting empty ones. */
const MAX_LINES_SEARCHED = 100;
const MAX_OPEN_QUOTES = 100;

export const isEmpty = (fields: string[]): boolean => fields.every((field) => field.trim() === "");

function split(text: string, delimiter: string): TableRow[] {
  const rows: TableRow[] = [];
  let [offset, number, filled, openQuotes] = [0, 1, 0, 0];
  const add = (fields: string[], length: number) => {
    const raw = text.slice(offset, offset + length);
    rows.push({ row: rows.length + 1, number, offset, fields, text: raw });
    number += raw.split("\n").length - 1;
    offset += length;
    // Titles and comments are rows too, so the exact limit is checked later.
    if (!isEmpty(fields) && ++filled > 2 * MAX_PUZZLES) throw tooManyPuzzles();
  };
  while (offset < text.length) {
    const from = offset;
    Papa.parse<string[]>(text.slice(from), {
      delimiter,
      newline: "\n",
      step({ data, errors, meta }, parser) {
        if (offset === text.length) return;
        if (errors.length === 0)
          return add(delimiter === " " ? data.filter(Boolean) : data, from + meta.cursor - offset);
        // A quote that is not closed would take in all the rows after it, so its line is read as if it had no quotes.
        if (++openQuotes > MAX_OPEN_QUOTES)
          throw new HopslideError(errorOf("bad-shape", "open-quote", { line: number }));
        const line = text.slice(offset, text.indexOf("\n", offset) + 1 || undefined);
        add(line.replace("\n", "").split(delimiter), line.length);
        parser.abort();
      },
    });
  }
  return rows;
}

/** With spaces between the fields, an index or a name of several words may come first. So they are matched from the right. */
const alignedRight = (fields: string[], { length }: string[]) =>
  fields.length < 2
    ? fields
    : [...Array<string>(Math.max(0, length - fields.length)).fill(""), ...fields.slice(-length)];

function previewOf(text: string): string {
  const lines: string[] = [];
  let length = 0;
  for (const { typed } of linesOf(text)) {
    if (/^[\s,;"]*$/.test(typed)) continue;
    lines.push(typed);
    length += typed.length;
    if (lines.length === MAX_LINES_SEARCHED || length > MAX_BYTES) break;
  }
  return lines.join("\n");
}

/** Returns nothing if no line near the top passes the test with any delimiter. */
export function tableIn(text: string, isHeader: HeaderTest): Table | undefined {
  const typed = text.replace(/^\uFEFF/, "");
  const preview = previewOf(typed);
  if (!/[\p{L}\uFFFD]{2}/u.test(preview)) return undefined;
  for (const delimiter of DELIMITERS.filter((one) => preview.includes(one))) {
    const top = split(preview, delimiter).map(({ fields }) => fields);
    const under = (names: string[], rows: string[][]) =>
      delimiter === " " ? rows.map((fields) => alignedRight(fields, names)) : rows;
    const names = top.find(
      (fields, at) => fields.length > 1 && isHeader(fields, under(fields, top.slice(at + 1)), delimiter),
    );
    if (!names) continue;

    // A file that was put together from several may mix its line endings.
    const all = split(typed.replace(/\r\n?/g, "\n"), delimiter);
    const at = all.findIndex(({ fields }) => fields.join("\n") === names.join("\n"));
    const header = all[at];
    if (!header) continue;
    const rows = all
      .slice(at + 1)
      .map((row) => (delimiter === " " ? { ...row, fields: alignedRight(row.fields, names) } : row));
    return { delimiter, above: all.slice(0, at), header, rows };
  }
  return undefined;
}

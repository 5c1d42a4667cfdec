import Papa from "papaparse";

/** A spreadsheet takes a cell that begins with one of these for a formula. A negative number, such as -0.5, is harmless. */
const FORMULA = /^(?!-[\d.,]+(?:[eE][-+]?\d+)?%?$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Makes Excel read a file as UTF-8. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** Writes rows as CSV. A cell that would become a formula gets an apostrophe in front. */
export const csvOf = (rows: (string | number)[][], { delimiter = ",", newline = "\r\n" } = {}): string =>
  Papa.unparse(rows, { delimiter, newline, escapeFormulae: FORMULA }) + newline;

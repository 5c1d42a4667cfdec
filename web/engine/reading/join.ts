// Joins rows into boards. Whatever makes no board is kept with its error, so that no cell goes unaccounted for.
import type { ErrorData } from "../types/errors.js";
import {
  areFrogs,
  type Board,
  boardOf,
  errorOf,
  noteOf,
  type Size,
  type Sizes,
  typedCell,
} from "./board.js";
import { type Grid, gridOf, linedUp, sideBySide } from "./grid.js";
import { type Label, patternOf } from "./labels.js";
import type { Cell, Row } from "./rows.js";
import { GAP_MARK } from "./tokens.js";

/** A board, a goal's name, or rows that are neither. */
export interface Entry {
  rows: [Row, ...Row[]];
  labels: Label[];
  board?: Board;
  error?: ErrorData;
  goalName?: string;
}

/** Enough rows to hold any boards that stand side by side. */
export const LOOKAHEAD = 64;
const MAX_SIDE_BY_SIDE = 4;
/** How many numbers, such as lengths, may follow a flat board on its line. */
export const MAX_LENGTHS = 5;

const textsOf = (cells: Cell[]) => cells.map(({ text }) => text.toLowerCase());
export const textOf = ({ cells, isCompact }: Row): string => textsOf(cells).join(isCompact ? "" : " ");

/** The size that a line such as "3", "2 3" or "2x3" would give. */
export function sizeIn(row: Row): Size | undefined {
  const [, rows, columns = rows] = /^(\d{1,5})(?: ?[x* ] ?(\d\d?))?$/.exec(textOf(row)) ?? [];
  return rows === undefined ? undefined : { rows: Number(rows), columns: Number(columns) };
}

/** Whether the row is names and not tiles, as "Q1." and the header "a,b,c" are. */
export const isNames = (row: Row): boolean =>
  row.isCompact
    ? /^[ac-v][a-z]?\d\d?\.?$/.test(textOf(row))
    : !areFrogs(row.cells) && row.cells.every(({ text }) => /^[ac-vyz]|^[wb]$/i.test(text));

/** Only a label such as "Row 2:", like the one above it, may stand between the rows of one board. */
const isLabelledApart = ({ labels }: Row, above: Row) =>
  labels.some(
    (label) =>
      !label.isAfter &&
      !(label.isComment && label.roles.length === 0) &&
      (!label.isInline ||
        label.roles.length > 0 ||
        !above.labels.some((other) => (patternOf(other) ?? other.text) === (patternOf(label) ?? label.text))),
  );

/** The rows that belong with the first: a row of the same board repeats hardly any of its cells. */
function extentOf([first, ...rest]: Entry["rows"]): Entry["rows"] {
  const rows: Entry["rows"] = [first];
  const seen = new Set(textsOf(first.cells));
  let above = first;
  const isWhole = areFrogs(first.cells) ? first.cells.length > 3 : first.isCompact && first.cells.length > 8;
  for (const row of isWhole ? [] : rest) {
    const texts = textsOf(row.cells);
    const isNew = 2 * texts.filter((text) => seen.has(text)).length < texts.length;
    if (
      !isNew ||
      Math.abs(texts.length - first.cells.length) > 1 ||
      row.isGoalName ||
      isLabelledApart(row, above)
    )
      break;
    for (const text of texts) seen.add(text);
    rows.push(row);
    above = row;
  }
  return rows;
}

function raggedError(rows: Row[]): ErrorData {
  const expected = rows[0]?.cells.length;
  const at = rows.findIndex(({ cells }) => cells.length !== expected);
  if (at < 0) return errorOf("bad-shape", "uneven-rows", { line: rows[0]?.line.number });
  const details = { line: rows[at]?.line.number, row: at + 1, cells: rows[at]?.cells.length, expected };
  const isCellShort = rows.filter(({ cells }) => cells.some(({ text }) => GAP_MARK.test(text))).length === 0;
  return errorOf("bad-shape", "ragged", { ...details, advice: isCellShort ? "gap-mark" : undefined });
}

function entryOf(rows: Entry["rows"], sizes: Sizes): Entry {
  const grid = gridOf(rows);
  const found = grid ? boardOf(grid, sizes) : raggedError(rows);
  const labels = rows.flatMap((row) => row.labels);
  if (!("code" in found)) {
    // "1234 6758" is a 3×3 with a space for its gap, and not two rows in which the gap is 8.
    const isInDoubt =
      rows.length > 1 &&
      rows.every((row) => row.isCompact && row.line === rows[0].line) &&
      Number(found.gap.text) === 8;
    return isInDoubt
      ? { rows, labels, error: errorOf("no-gap", "no-gap", { line: rows[0].line.number }) }
      : { rows, labels, board: found };
  }
  const isRagged = found.reason === "empty-cell" && !grid?.flat().some(({ text }) => text === "");
  return { rows, labels, error: isRagged && rows.length > 1 ? raggedError(rows) : found };
}

/** Finds a flat square on a line that also has an index before it, or lengths after it. */
function withoutIndex(entry: Entry, sizes: Sizes): Entry | undefined {
  const [row] = entry.rows;
  const { cells } = row;
  if (row.isCompact || entry.rows.length > 1 || entry.error?.reason === "which-size") return undefined;
  if (row.line.text[cells[0].from - 1] === "[") return undefined;
  const count = sizes.stated
    ? sizes.stated.rows * sizes.stated.columns
    : Math.floor(Math.sqrt(cells.length)) ** 2;
  const boards = [0, 1].flatMap((from) => {
    const [before, after] = [cells.slice(0, from), cells.slice(from + count)];
    const areNumbers = before.every(isIndex) && after.every(({ text }) => /^\d+$/.test(text));
    const [extra] = [...before, ...after];
    if (!extra || !areNumbers || from + count > cells.length || after.length > (count < 9 ? 0 : MAX_LENGTHS))
      return [];
    const board = boardOf([cells.slice(from, from + count)], sizes);
    const steps = new Set(
      cells.slice(from + 1, from + count).map(({ field }, at) => field - (cells[from + at]?.field ?? 0)),
    );
    if ("code" in board || steps.size > 1 || board.kind === "frogs" || board.notes.length > 0) return [];
    board.notes.push(
      noteOf("number-ignored", "number-ignored", { line: row.line.number, value: typedCell(extra) }),
    );
    const labels = before.map(
      ({ text }): Label => ({ text, line: row.line.number, isInline: true, roles: [] }),
    );
    return [{ rows: entry.rows, labels: [...entry.labels, ...labels], board }];
  });
  return boards.length === 1 ? boards[0] : undefined;
}

export const isIndex = ({ text }: { text: string }): boolean => /^(\d{1,5}\.?|[-*+•])$/.test(text);

/** The rows of each line as one row, up to an empty line or a label. */
function wholeLines(rows: Row[]): Row[] {
  const lines: Row[] = [];
  for (const row of rows) {
    const last = lines[lines.length - 1];
    if (last?.line === row.line)
      lines[lines.length - 1] = {
        ...last,
        cells: [...last.cells, ...row.cells],
        fields: [last.fields[0], row.fields[1]],
      };
    else if (last && (row.followsEmptyLine || row.labels.some(({ isAfter }) => !isAfter))) break;
    else lines.push(row);
  }
  return lines;
}

/** Reads the first lines as boards that stand side by side. */
function entriesSideBySide(rows: Row[], sizes: Sizes): Entry[] | undefined {
  const lines = wholeLines(rows);
  for (let height = Math.min(lines.length, 10); height > 0; height--) {
    const block = lines.slice(0, height);
    const isEven = block.every(({ cells }) => cells.length === block[0]?.cells.length);
    const grids = [isEven ? block.map(({ cells }): Cell[] => cells) : undefined, linedUp(block)];
    for (let count = 2; count <= MAX_SIDE_BY_SIDE; count++) {
      for (const grid of grids) {
        const boards = sideBySide(grid ?? [], count).map((part: Grid) => boardOf(part, sizes));
        const isTiles = (board: Board | ErrorData): board is Board =>
          !("code" in board) && board.kind === "tiles";
        if (boards.length === 0 || !boards.every(isTiles)) continue;
        const used = rows.filter(({ line }) => block.some((one) => one.line === line)) as Entry["rows"];
        const owner = (row: Row) => boards.find(({ cells }) => cells.includes(row.cells[0]));
        return boards.map((board) => ({
          rows: used,
          board,
          labels: used.flatMap((row) => (owner(row) === board ? row.labels : [])),
        }));
      }
    }
  }
  return undefined;
}

/** What stands between the two halves of the first line, and between its first two cells. */
function separatorsOf(rows: Entry["rows"]): [middle: string, first: string] {
  const { line } = rows[0];
  const cells = rows.flatMap((row) => (row.line === line ? row.cells : []));
  const between = (at: number) => line.text.slice(cells[at - 1]?.to, cells[at]?.from);
  return [between(Math.floor(cells.length / 2)), between(1)];
}

/**
 * Reads the entries that the rows begin with, which is one unless boards stand side by side. They all have the
 * same `rows`.
 */
export function entriesAt(rows: Entry["rows"], sizes: Sizes, beginsLine: boolean): [Entry, ...Entry[]] {
  const [first, ...rest] = rows;
  if (first.isGoalName)
    return [{ rows: [first], labels: first.labels, goalName: textOf(first).replace(".", "") }];
  const extent = extentOf(rows);
  const entry = entryOf(extent, sizes);
  const [middle, usual] = separatorsOf(rows);
  const isDivided = middle !== usual && (usual === "" ? /\s/ : /\s\s|\t|[>→]|,,|;;/).test(middle);
  const fillsLine =
    extent.every(({ line }) => line === first.line) && rows[extent.length]?.line !== first.line;
  const mayBeSideBySide =
    beginsLine &&
    !middle.includes("/") &&
    (entry.board ? fillsLine && isDivided : isDivided || middle === usual || !middle.includes(";"));
  const found = mayBeSideBySide ? entriesSideBySide(rows, sizes) : undefined;
  // "1 2  3 0" above "3 0  1 2" makes sense either way.
  if (found && entry.board && !/[>→]/.test(middle))
    return [
      {
        ...entry,
        board: undefined,
        error: errorOf("bad-shape", "side-by-side", { line: first.line.number }),
      },
    ];
  if (found) return found as [Entry, ...Entry[]];
  if (entry.board) return [entry];

  // An empty line or a title may have come after the board's last row.
  const end = extent.findIndex(
    (row, at) => at > 0 && (row.followsEmptyLine || (row.isBesideWords && !first.isBesideWords)),
  );
  const shorter = end > 0 ? entryOf(extent.slice(0, end) as Entry["rows"], sizes) : undefined;
  if (shorter?.board) return [shorter];
  // A size or a title may have come before its first row.
  const isHeading = sizeIn(first) || first.isBesideWords || isNames(first);
  if (isHeading && rest[0] && extent.length > 1 && rest[0].line !== first.line) {
    const likely = sizeIn(first) ?? sizes.likely;
    const next = entryOf(extentOf(rest as Entry["rows"]), { ...sizes, likely });
    if ((withoutIndex(next, sizes) ?? next).board) return [entryOf([first], sizes)];
  }
  const block = blockOf(rows);
  return [withoutIndex(entry, sizes) ?? (block.length > extent.length ? entryOf(block, sizes) : entry)];
}

/** The lines that look like one square grid. An error is about them all, even if they repeat cells or differ in width. */
function blockOf([first, ...rest]: Entry["rows"]): Entry["rows"] {
  const width = first.cells.length;
  const isFlat =
    width > 7 || width < 3 || areFrogs(first.cells) || (width === 4 && !/[5-9]|\d\d /.test(textOf(first)));
  if (
    isFlat ||
    first.isBesideWords ||
    (sizeIn(first) && /[x*]/.test(textOf(first)) && rest[0]?.cells.length !== width)
  )
    return [first];
  const end = rest.findIndex(
    (row, at) => at + 1 === width || row.followsEmptyLine || row.labels.length > 0 || row.cells.length > 7,
  );
  return [first, ...(end < 0 ? rest : rest.slice(0, end))];
}

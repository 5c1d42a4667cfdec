// Lays rows out as a rectangle. Rows that are lined up are a spreadsheet, and a cell that it lacks is a hole.
import { type Cell, type Row, rangeOf } from "./rows.js";

export type Grid = Cell[][];

/** The text of a hole: a spreadsheet's empty cell, or a place that is only left blank. */
export const [EMPTY_CELL, BLANK] = ["", " "];

type Span = [from: number, to: number];

const isDelimited = ({ cells, fields }: Row) =>
  fields[1] > fields[0] && cells.every((cell, at) => cell.field !== cells[at - 1]?.field);

const indentOf = ({ cells, fields }: Row) => cells[0].field - fields[0];
const hasEmptyCell = (row: Row) =>
  isDelimited(row) && row.cells.some((cell, at) => cell.field > row.cells[0].field + at);

const holeIn = ({ line }: Row, text: string, from: number, field = 0): Cell => ({
  text,
  from,
  to: from,
  field,
  line,
});

/** Merges the spans that overlap. */
function columnsOf(spans: Span[]): Span[] {
  const columns: Span[] = [];
  for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
    const last = columns[columns.length - 1];
    if (last && from < last[1]) last[1] = Math.max(last[1], to);
    else columns.push([from, to]);
  }
  return columns;
}

const areOnOwnLines = (rows: Row[]) => rows.every((row, at) => row.line !== rows[at - 1]?.line);

/** Returns nothing if the rows are not lined up. Only the last line may end before its hole, since editors trim it. */
export function linedUp(rows: Row[]): Grid | undefined {
  const byField = rows.some(isDelimited) && rows.every((row) => isDelimited(row) || row.cells.length === 1);
  const spanOf = ({ from, to, field }: Cell): Span => (byField ? [field, field + 1] : [from, to]);
  const columns = columnsOf(rows.flatMap(({ cells }) => cells.map(spanOf)));
  const grid: Grid = [];
  for (const row of rows) {
    const cells: Cell[] = [];
    let next = 0;
    for (const [from, to] of columns) {
      const cell = row.cells[next];
      const isVisible = byField ? from <= row.fields[1] : row.line.text[from] === " ";
      if (cell && spanOf(cell)[0] < to) next = cells.push(cell) && next + 1;
      else if (!isVisible && !(row === rows[rows.length - 1] && areOnOwnLines(rows))) return undefined;
      else
        cells.push(
          byField && isVisible ? holeIn(row, EMPTY_CELL, rangeOf(row)[0], from) : holeIn(row, BLANK, from),
        );
    }
    if (next < row.cells.length) return undefined;
    grid.push(cells);
  }
  return grid;
}

/** A list on one line has its hole where two delimiters meet, or where there is room for a cell. */
function withHole(row: Row): Cell[] {
  const { cells, fields } = row;
  const distances = cells.map((cell, at) =>
    isDelimited(row)
      ? 2 * (cell.field - (cells[at - 1]?.field ?? cell.field - 1)) - 1
      : cell.from - (cells[at - 1]?.to ?? cell.from - 1),
  );
  const hasMark = cells.some(({ text }) => !/^([1-9]\d?|[a-w])$/i.test(text));
  if (
    isDelimited(row)
      ? distances.includes(3)
      : !hasMark && distances.filter((distance) => distance !== 1).join() === "3"
  )
    return cells.flatMap((cell, at) =>
      distances[at] === 3
        ? [holeIn(row, isDelimited(row) ? EMPTY_CELL : BLANK, cell.from, cell.field - 1), cell]
        : cell,
    );
  if (hasMark || !isDelimited(row)) return cells;
  const [isFirst, isLast] = [cells[0].field > fields[0], fields[1] > (cells[cells.length - 1]?.field ?? 0)];
  if (isFirst === isLast) return cells;
  return isFirst
    ? [holeIn(row, EMPTY_CELL, cells[0].from), ...cells]
    : [...cells, holeIn(row, EMPTY_CELL, rangeOf(row)[1])];
}

/** Whether the row is typed like the one above it, with no room for a cell before or among its own. */
const isPlain = (row: Row, above?: Row) =>
  row.cells[0].from === above?.cells[0].from &&
  row.cells.every(
    (cell, at) => at === 0 || cell.from - (row.cells[at - 1]?.to ?? 0) === Number(!row.isCompact),
  );

/** Returns nothing if the rows make no rectangle. */
export function gridOf(rows: Row[]): Grid | undefined {
  const [first, above, last] = [rows[0], rows[rows.length - 2], rows[rows.length - 1]];
  if (!first || !last) return undefined;
  if (rows.length === 1) return [first.isCompact ? first.cells : withHole(first)];
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const [short, other] = rows.filter(({ cells }) => cells.length < width);
  const withShortRow = (filled: Cell[]) => rows.map((row) => (row === short ? filled : row.cells));
  // Rows that are written in different ways have had a separator mistyped.
  const isEven = (row: Row) =>
    row.isCompact === first.isCompact &&
    isDelimited(row) === isDelimited(first) &&
    !hasEmptyCell(row) &&
    (!isDelimited(row) || indentOf(row) === indentOf(first));
  if (!short && !rows.every(isEven)) return rows.every(isDelimited) ? linedUp(rows) : undefined;
  if (!short) return withShortRow([]);
  if (other || short.cells.length !== width - 1) return undefined;
  const grid = linedUp(rows);
  const isLinedUp = grid?.[0]?.length === width;
  if (
    short.withWord &&
    !(isLinedUp && grid[rows.indexOf(short)]?.slice(0, -1).some(({ text }) => text.trim() === ""))
  )
    return rows.some((row) => row !== short && row.withWord) ? undefined : withShortRow(short.withWord);
  if (isLinedUp) return grid;
  const isTrimmed = short === last && areOnOwnLines(rows) && isPlain(last, above);
  return isTrimmed ? withShortRow([...last.cells, holeIn(last, BLANK, rangeOf(last)[1])]) : undefined;
}

/** Cuts a grid into that many of equal width. */
export function sideBySide(grid: Grid, count: number): Grid[] {
  const width = (grid[0]?.length ?? 0) / count;
  if (!Number.isInteger(width) || width < 2) return [];
  return Array.from({ length: count }, (_, at) =>
    grid.map((cells) => cells.slice(at * width, (at + 1) * width)),
  );
}

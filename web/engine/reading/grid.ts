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

const lastOf = <Item>(items: Item[]): Item | undefined => items[items.length - 1];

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
      const isVisible = byField
        ? row.fields[0] <= from && from <= row.fields[1]
        : row.line.text[from] === " ";
      if (cell && spanOf(cell)[0] < to) {
        cells.push(cell);
        next++;
      } else if (isVisible && byField) cells.push(holeIn(row, EMPTY_CELL, rangeOf(row)[0], from));
      else if (isVisible || (row === lastOf(rows) && areOnOwnLines(rows)))
        cells.push(holeIn(row, BLANK, from));
      else return undefined;
    }
    if (next < row.cells.length) return undefined;
    grid.push(cells);
  }
  return grid;
}

const hasGapMark = ({ cells }: Row) => cells.some(({ text }) => !/^([1-9]\d?|[a-w])$/i.test(text));

/** A list with delimiters has its hole where two of them meet. If it has no gap, the hole may be at one end. */
function withEmptyField(row: Row): Cell[] {
  const { cells, fields } = row;
  const followsHole = (cell: Cell, at: number) => at > 0 && cell.field === (cells[at - 1]?.field ?? 0) + 2;
  if (cells.some(followsHole))
    return cells.flatMap((cell, at) =>
      followsHole(cell, at) ? [holeIn(row, EMPTY_CELL, cell.from, cell.field - 1), cell] : cell,
    );
  const isFirst = cells[0].field > fields[0];
  const isLast = fields[1] > (lastOf(cells)?.field ?? 0);
  if (hasGapMark(row) || isFirst === isLast) return cells;
  const [from, to] = rangeOf(row);
  return isFirst ? [holeIn(row, EMPTY_CELL, from), ...cells] : [...cells, holeIn(row, EMPTY_CELL, to)];
}

/** A list with single spaces has its hole at the one place that has three, which is room for a cell. */
function withBlank(row: Row): Cell[] {
  const { cells } = row;
  const spaces = cells.map((cell, at) => (at === 0 ? 1 : cell.from - (cells[at - 1]?.to ?? 0)));
  if (hasGapMark(row) || spaces.filter((count) => count !== 1).join() !== "3") return cells;
  return cells.flatMap((cell, at) =>
    spaces[at] === 3 ? [holeIn(row, BLANK, cell.from, cell.field - 1), cell] : cell,
  );
}

/** Whether the row is typed like the one above it, with no room for a cell before or among its own. */
const isPlain = (row: Row, above?: Row) =>
  row.cells[0].from === above?.cells[0].from &&
  row.cells.every(
    (cell, at) => at === 0 || cell.from - (row.cells[at - 1]?.to ?? 0) === Number(!row.isCompact),
  );

/** Rows of one width that are written in different ways have had a separator mistyped. */
const isWrittenLike = (first: Row) => (row: Row) =>
  row.isCompact === first.isCompact &&
  isDelimited(row) === isDelimited(first) &&
  !hasEmptyCell(row) &&
  (!isDelimited(row) || indentOf(row) === indentOf(first));

/** The cell that a short row lacks is a visible hole, or a word beside it, or else the very last cell. */
function withShortRowFilled(rows: Row[], short: Row): Grid | undefined {
  const filled = (cells: Cell[]) => rows.map((row) => (row === short ? cells : row.cells));
  const lined = linedUp(rows);
  const grid = lined?.[0]?.length === short.cells.length + 1 ? lined : undefined;
  const hasInnerHole = grid?.[rows.indexOf(short)]?.slice(0, -1).some(({ text }) => text.trim() === "");
  if (short.withWord && !hasInnerHole)
    return rows.some((row) => row !== short && row.withWord) ? undefined : filled(short.withWord);
  if (grid) return grid;
  const isTrimmed = short === lastOf(rows) && areOnOwnLines(rows) && isPlain(short, rows[rows.length - 2]);
  return isTrimmed ? filled([...short.cells, holeIn(short, BLANK, rangeOf(short)[1])]) : undefined;
}

/** Returns nothing if the rows make no rectangle. */
export function gridOf(rows: [Row, ...Row[]]): Grid | undefined {
  const [first, second] = rows;
  if (!second)
    return [first.isCompact ? first.cells : isDelimited(first) ? withEmptyField(first) : withBlank(first)];
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const [short, other] = rows.filter(({ cells }) => cells.length < width);
  // A spreadsheet's column is a flat list. A shorter one is more likely a sample's answers.
  if (width === 1 && rows.length >= 9) return [rows.map(({ cells }) => cells[0])];
  if (short) return !other && short.cells.length === width - 1 ? withShortRowFilled(rows, short) : undefined;
  if (rows.every(isWrittenLike(first))) return rows.map(({ cells }) => cells);
  return rows.every(isDelimited) ? linedUp(rows) : undefined;
}

// Checks that cells are a board. A board holds each tile once, or frogs, and one other thing, which is the gap.
import type { ErrorCode, ErrorData, NoteData } from "../types/errors.js";
import type { ContestKind } from "../types/puzzle.js";
import { BLANK, EMPTY_CELL, type Grid } from "./grid.js";
import { typedText } from "./lines.js";
import type { Cell } from "./rows.js";
import { GAP_MARK } from "./tokens.js";

export interface Size {
  rows: number;
  columns: number;
}

export interface Board extends Size {
  kind: ContestKind;
  /** The position in canonical notation. */
  position: string;
  /** The cells as they were written, in reading order. */
  cells: Cell[];
  gap: Cell;
  /** Whether the gap is written in a way that every other board must share. */
  hasUnusualGap: boolean;
  /** One of the tiles, if they are letters. */
  letter?: Cell;
  notes: NoteData[];
}

/** How to shape a flat list: by a size that it must have, or by one that it may have. */
export interface Sizes {
  stated?: Size;
  likely?: Size;
}

export const [MAX_SIDE, MAX_CUPS] = [10, 31];

type Details = Record<string, string | number | undefined>;

const textsOf = (details: Details) =>
  Object.fromEntries(
    Object.entries(details).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
export const errorOf = (code: ErrorCode, reason: string, details: Details = {}): ErrorData => ({
  code,
  reason,
  details: textsOf(details),
});
export const noteOf = (code: NoteData["code"], reason: string, details: Details = {}): NoteData => ({
  code,
  reason,
  details: textsOf(details),
});

export const sizeText = ({ rows, columns }: Size): string => `${rows}x${columns}`;
export const typedCell = ({ line, from, to }: Cell): string => typedText(line, from, to);

/** Writes tiles in canonical notation. The gap is 0. */
export function positionOf(tiles: number[], { rows, columns }: Size): string {
  if (rows === 3 && columns === 3) return tiles.join("").replace("0", ".");
  return tiles
    .map((tile, cell) => (cell === 0 ? "" : cell % columns === 0 ? "/" : " ") + (tile || "."))
    .join("");
}

/** The cells of a position in canonical notation. */
export const symbolsOf = (position: string): string[] => position.split(position.includes(" ") ? /[ /]/ : "");

/** An error at a cell, which is counted along its line. */
function errorAt(
  code: ErrorCode,
  reason: string,
  cell: Cell,
  cells: Cell[],
  details: Details = {},
): ErrorData {
  const place = cells.filter(({ line }) => line === cell.line).indexOf(cell) + 1;
  return errorOf(code, reason, { line: cell.line.number, cell: place, symbol: typedCell(cell), ...details });
}

/** One symbol, a word or a large number. Anything else, such as "6y" or "B*", is a piece with a typo. */
const UNUSUAL_GAP = /^(\D|(?![wb].[wb]$)\p{L}{3,}|空格|#?N\/A|9{3,})$/iu;

const isFrog = ({ text }: Cell) => /^[wb]$/i.test(text);
const isHole = ({ text }: Cell) => text === EMPTY_CELL || text === BLANK;
export const areFrogs = (cells: Cell[]): boolean => 2 * cells.filter(isFrog).length >= cells.length;
const isOneCup = ([cell, other]: Cell[]) =>
  cell && !other && /^[*_]$/.test(cell.text) && /^(.*:)?\s*[*_]\s*$/.test(cell.line.text);

/** Of the cells that are not pieces, finds the one that is the gap, or else says what is wrong with the others. */
function gapAmong(others: Cell[], cells: Cell[], kind: ContestKind): Cell | ErrorData | undefined {
  const marks = others.filter(({ text }) => GAP_MARK.test(text));
  const gap = marks[0] ?? others.find(isHole) ?? others.find(({ text }) => UNUSUAL_GAP.test(text));
  const extra = others.find((cell) => cell !== gap && !marks.includes(cell)) ?? marks[1];
  if (!extra) return gap;
  if (gap && isHole(extra)) {
    const [line, column] = [extra.line.number, extra.field + 1];
    const details = { line, cell: column, gapLine: gap.line.number, gapColumn: gap.field + 1 };
    return errorOf("many-gaps", "empty-cell", details);
  }
  if (gap && marks.includes(extra))
    return errorAt("many-gaps", "second-gap", extra, cells, { first: typedCell(gap) });
  const advice = others.length > 2 && !cells.some(({ text }) => /[1-9]/.test(text)) ? "rules" : undefined;
  return errorAt("bad-symbol", kind === "frogs" ? "not-a-frog" : "not-a-tile", extra, cells, { advice });
}

/** `isTile` says that the gap is written as the number after the highest tile. */
function boardWith(gap: Cell, board: Omit<Board, "gap" | "hasUnusualGap" | "notes">, isTile = false): Board {
  const line = gap.line.number;
  const isMarked = gap.text === EMPTY_CELL || GAP_MARK.test(gap.text);
  const notes: NoteData[] = [];
  if (gap.text === BLANK) notes.push(noteOf("gap-assumed", "hole-is-gap", { line }));
  else if (!isMarked && gap.text !== "#")
    notes.push(noteOf("gap-assumed", "symbol-is-gap", { line, symbol: typedCell(gap) }));
  if (board.letter)
    notes.push(
      noteOf("tiles-renumbered", "tiles-renumbered", { symbol: /[a-z]/.test(board.letter.text) ? "a" : "A" }),
    );
  return Object.assign(board, { gap, hasUnusualGap: !isMarked && !isTile, notes });
}

function frogsOf(cells: Cell[], line: number, stated?: Size): Board | ErrorData {
  const cups = cells.length;
  if (cups > MAX_CUPS) return errorOf("too-large", "too-many-cups", { line, cups, most: MAX_CUPS });
  const gap = gapAmong(
    cells.filter((cell) => !isFrog(cell)),
    cells,
    "frogs",
  );
  if (!gap) return errorOf("no-gap", "no-empty-cup", { line });
  if ("code" in gap) return gap;
  if (cups < 3 && !GAP_MARK.test(gap.text)) return errorAt("bad-symbol", "not-a-frog", gap, cells);
  if (stated && stated.columns !== cups)
    return errorOf("bad-shape", "cups-disagree", { line, stated: stated.columns, cups });
  const position = cells.map((cell) => (cell === gap ? "*" : cell.text.toUpperCase())).join("");
  return boardWith(gap, { kind: "frogs", rows: 1, columns: cups, position, cells });
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The tile in each cell, or 0. Tiles are numbers, or hexadecimal digits, or letters from A. */
function tilesIn(cells: Cell[]): { tiles: number[]; areLetters: boolean } {
  const areShort = cells.every(({ text }) => text.length <= 1);
  const areLetters = areShort && !cells.some(({ text }) => /[1-9]/.test(text));
  const radix = areShort && cells.length === 16 ? 16 : 10;
  // In "7 08" a space is missing, so a leading zero counts only if every cell is padded.
  const number = cells.every(({ text }) => text.length === 2) ? /^\d\d$/ : /^[1-9]\d?$/;
  const tileOf = ({ text }: Cell) => {
    if (!areLetters)
      return radix === 16 ? Number.parseInt(text, 16) || 0 : number.test(text) ? Number(text) : 0;
    const place = /^[a-w]$/i.test(text) ? LETTERS.indexOf(text.toUpperCase()) + 1 : 0;
    return place <= cells.length ? place : 0;
  };
  return { tiles: cells.map(tileOf), areLetters };
}

const sideOf = (cells: number) => (Number.isInteger(Math.sqrt(cells)) && cells > 1 ? Math.sqrt(cells) : 0);

/** Says which tile is there twice or is too high, if any is. */
function tileError(cells: Cell[], tiles: number[], areLetters: boolean): ErrorData | undefined {
  const wrong = cells.filter((_, at) => {
    const tile = tiles[at] ?? 0;
    return tile >= cells.length || (tile > 0 && tiles.indexOf(tile) < at);
  });
  const [cell] = wrong;
  if (!cell) return undefined;
  const first = cells.findIndex((_, at) => !tiles.includes(at + 1)) + 1;
  const missing = areLetters ? LETTERS[first - 1] : first;
  const tile = tiles[cells.indexOf(cell)] ?? 0;
  const details = { tile: typedCell(cell), missing, highest: cells.length - 1 };
  if (tile === cells.length && sideOf(tile + 1))
    return errorAt("bad-pieces", "tile-left-out", cell, cells, details);
  if (tile >= cells.length) return errorAt("bad-pieces", "tile-too-high", cell, cells, details);
  const advice = wrong.length > 2 ? "repeats" : sideOf(cells.length - 1) ? "one-cell-fewer" : undefined;
  return errorAt("bad-pieces", "tile-twice", cell, cells, { ...details, advice });
}

/** A board with a 0 and another gap mark, and all its tiles but the highest, has its tiles counted from 0. */
function fromZeroError(cells: Cell[], tiles: number[]): ErrorData | undefined {
  const zero = cells.find(({ text }) => text === "0");
  const [gap, second] = cells.filter(
    ({ text }, at) => tiles[at] === 0 && text !== "0" && GAP_MARK.test(text),
  );
  const missing = cells.length - 1;
  if (!zero || !gap || second || Math.max(...tiles) !== missing - 1 || new Set(tiles).size !== missing)
    return undefined;
  return errorAt("bad-pieces", "tiles-from-zero", zero, cells, { gap: gap.text, missing });
}

function flatSizeOf(cells: number, line: number, { stated, likely }: Sizes): Size | ErrorData {
  const square = { rows: sideOf(cells), columns: sideOf(cells) };
  const size = [stated, likely, square].find(
    (one) => one && one.rows > 1 && one.rows * one.columns === cells,
  );
  if (size) return size;
  if (stated) return { rows: 1, columns: cells };
  if (sideOf(cells + 1) && cells > 3)
    return errorOf("bad-pieces", "tile-left-out", { line, missing: cells, advice: "rows" });
  for (let rows = Math.floor(Math.sqrt(cells)); rows >= 2 && cells / rows <= MAX_SIDE; rows--) {
    const [wide, tall] = [`${rows}x${cells / rows}`, `${cells / rows}x${rows}`];
    if (cells % rows === 0) return errorOf("bad-shape", "which-size", { line, cells, wide, tall });
  }
  return errorOf("bad-shape", "no-rectangle", { line, cells });
}

export function sizeError(size: Size): ErrorData | undefined {
  const isTooLarge = Math.max(size.rows, size.columns) > MAX_SIDE;
  if (!isTooLarge && Math.min(size.rows, size.columns) >= 2) return undefined;
  return errorOf(isTooLarge ? "too-large" : "bad-shape", "bad-frame", {
    found: sizeText(size),
    most: MAX_SIDE,
  });
}

function tilesOf(grid: Grid, cells: Cell[], line: number, sizes: Sizes): Board | ErrorData {
  if (cells.length > MAX_SIDE ** 2)
    return errorOf("too-large", "too-many-cells", { line, cells: cells.length, most: MAX_SIDE });
  const { tiles, areLetters } = tilesIn(cells);
  const fromZero = fromZeroError(cells, tiles);
  if (fromZero) return fromZero;
  const marked = gapAmong(
    cells.filter((_, at) => tiles[at] === 0),
    cells,
    "tiles",
  );
  if (marked && "code" in marked) return marked;
  const size =
    grid.length > 1
      ? { rows: grid.length, columns: cells.length / grid.length }
      : flatSizeOf(cells.length, line, sizes);
  // With no gap mark the highest number is the gap, and so is one such as 99 that is far too high.
  const highest = Math.max(...tiles);
  const isHighestTheGap =
    !("code" in size) &&
    (highest === cells.length || highest >= 99) &&
    tiles.indexOf(highest) === tiles.lastIndexOf(highest);
  const gap = marked ?? (isHighestTheGap ? cells[tiles.indexOf(highest)] : undefined);
  if (!gap) return errorOf("no-gap", "no-gap", { line });
  tiles[cells.indexOf(gap)] = 0;
  const error = tileError(cells, tiles, areLetters);
  // If cells are missing, the highest tiles only seem too high.
  if (
    error &&
    !("code" in size && size.reason === "no-rectangle" && error.reason === "tile-too-high" && highest < 10)
  )
    return error;
  if ("code" in size) return size;
  if (sizes.stated && sizeText(sizes.stated) !== sizeText(size))
    return errorOf("bad-shape", "size-disagrees", {
      line,
      stated: sizeText(sizes.stated),
      found: sizeText(size),
    });

  const position = positionOf(tiles, size);
  const letter = areLetters ? cells.find((cell) => cell !== gap) : undefined;
  return (
    sizeError(size) ??
    boardWith(gap, { kind: "tiles", ...size, position, cells, letter }, !marked && highest === cells.length)
  );
}

export function boardOf(grid: Grid, sizes: Sizes): Board | ErrorData {
  const cells = ([] as Cell[]).concat(...grid);
  const line = cells[0]?.line.number ?? 1;
  return (grid.length === 1 && (areFrogs(cells) || isOneCup(cells))) || cells.every(isFrog)
    ? frogsOf(cells, line, sizes.stated)
    : tilesOf(grid, cells, line, sizes);
}

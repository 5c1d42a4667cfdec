// Reads the positions in a list of moves.
import { asHopslideError, HopslideError } from "../../error.js";
import { type Cells, GAP, type Puzzle } from "../../types/puzzle.js";
import { errorOf, symbolsOf } from "../board.js";
import { findBoards, lineOf } from "../boards.js";
import type { Role } from "../labels.js";
import type { Line } from "../lines.js";
import { atOnce } from "../pausable.js";
import { isWholePosition, type Statement } from "./statements.js";
import type { Token } from "./tokens.js";

export interface WrittenPosition {
  text: string;
  cells: Cells;
  role?: Role;
}

export const areEqual = (a?: Cells, b?: Cells): boolean =>
  a !== undefined && b !== undefined && a.every((piece, cell) => piece === b[cell]);

const isCell = ({ kind }: Token) => kind === "number" || kind === "cells";

/** Takes the lines of a custom board that are arrangements of its pieces, perhaps after a label or a number. */
export function takeCustomPositions(
  lines: Line[],
  { shape, start }: Puzzle,
): { positions: WrittenPosition[]; rest: Line[] } {
  const positions: WrittenPosition[] = [];
  const pieces = start.cells.slice().sort();
  const cellsOf = (text: string) => {
    const words = text.split(/[\s/]+/).filter(Boolean);
    const symbols =
      words.length === pieces.length ? words : [...words.join("").slice(0, 2 * pieces.length + 2)];
    const cells = Uint8Array.from(symbols, (symbol) =>
      shape.symbols.includes(symbol) ? shape.symbols.indexOf(symbol) : /^[*0]$/.test(symbol) ? GAP : 255,
    );
    return cells.length === pieces.length && areEqual(cells.slice().sort(), pieces) ? cells : undefined;
  };
  const rest = lines.filter(({ text }) => {
    const cells = cellsOf(text) ?? cellsOf(text.replace(/^[^:]{1,40}:|^\s*\d+[.)]?\s/, ""));
    return !cells || !positions.push({ text: text.trim(), cells });
  });
  return { positions, rest };
}

/** Which of a statement's tokens belong to positions. `areFlat` says that the text has a position on one line. */
function cellsIn({ tokens, label }: Statement, { shape }: Puzzle, areFlat: boolean): Token[] {
  const [width, count] = [shape.columns, shape.rows * shape.columns];
  if (shape.kind === "frogs")
    return tokens.some(({ text }) => /[wb]/i.test(text) && isFrogs(text))
      ? tokens.filter((token) => token.kind === "cells" || token.text === "0")
      : [];
  const cells = tokens.filter(
    (token, at) =>
      isCell(token) &&
      !(
        token.text.length < 3 &&
        /^[):]$/.test(tokens[at + 1]?.text ?? "") &&
        (at === 0 || (at === 1 && tokens[0]?.text === "("))
      ),
  );
  const length = cells.reduce((sum, { text }) => sum + (count < 10 && text !== "-1" ? text.length : 1), 0);
  const hasGap = cells.some(
    ({ kind, text }) =>
      kind === "cells" ||
      text === "-1" ||
      (count < 10 ? text.includes("0") || text.includes(String(count)) : Number(text) % count === 0),
  );
  if (tokens.some(({ kind }) => kind === "directions"))
    return length < count
      ? []
      : cells.some((token) => isWholePosition(token, shape))
        ? cells.filter((token) => isWholePosition(token, shape))
        : hasGap && length >= count && tokens.filter(({ kind }) => kind === "directions").length < 2
          ? cells
          : [];
  if (hasGap)
    return length > 1 && !(cells.length === 1 && cells[0]?.kind === "number" && length < width) ? cells : [];
  const isList =
    areFlat || /moves|tiles|path|solution|answer/.test(label) || tokens.some(({ kind }) => kind === "known");
  return !isList && (length === width || (length === width - 1 && cells.length > 1)) ? cells : [];
}

const isFrogs = (text: string) => /^[wb._*x0]+$/i.test(text);

/** Takes the positions out of the statements, and has the reader of boards read them with all else left blank. */
export function takePositions(statements: Statement[], puzzle: Puzzle): WrittenPosition[] {
  const { shape } = puzzle;
  const areFlat = statements.some(({ tokens }) => tokens.some((token) => isWholePosition(token, shape)));
  const cells = statements.map((statement) => cellsIn(statement, puzzle, areFlat));
  const lines: Line[] = [];
  const roles = new Map<number, Role | undefined>();
  for (const [at, { line, tokens, role }] of statements.entries()) {
    const taken = new Set(cells[at]);
    if (taken.size === 0) continue;
    const earlier = lines[lines.length - 1]?.number === line.number ? lines.pop()?.text : undefined;
    const characters =
      earlier?.split("") ??
      Array.from({ length: line.text.length }, (_, place) => (line.text[place] === "\t" ? "\t" : " "));
    if (earlier) characters[(tokens[0]?.from ?? 1) - 1] = "/";
    for (const token of tokens)
      if (
        taken.has(token) ||
        (token.kind === "mark" && /[-[\]{}(),;/|>]/.test(token.text)) ||
        token.text === "→"
      )
        for (let place = token.from; place < token.from + token.text.length; place++)
          characters[place] = line.text[place] ?? " ";
    const text = characters
      .join("")
      .replace(/^(\s*)\./, (all, space) => (taken.has(tokens[0] as Token) ? all : `${space} `));
    lines.push({ ...line, typed: text, text });
    roles.set(line.number, role);
  }
  if (lines.length === 0) return [];

  // Rows with no gap mark are more likely the tiles to slide, unless they make several boards.
  const hasGapMark =
    shape.kind === "frogs" ||
    cells
      .flat()
      .some(
        ({ kind, text }) =>
          kind === "cells" ||
          /^(0|-1)$/.test(text) ||
          (shape.rows * shape.columns < 10 ? /[09]/ : /^16$/).test(text),
      );
  let positions: WrittenPosition[];
  try {
    const { entries } = atOnce(findBoards(lines, { likely: shape }, Number.POSITIVE_INFINITY));
    positions = entries.map((entry) => {
      const { board, error } = entry;
      const line = lineOf(entry);
      if (board?.rows !== shape.rows || board.columns !== shape.columns)
        throw new HopslideError(error ?? errorOf("bad-shape", "other-board", { line }));
      const symbols = symbolsOf(board.position);
      return {
        text: board.position,
        cells: Uint8Array.from(symbols, (symbol) => shape.symbols.indexOf(symbol)),
        role: roles.get(line),
      };
    });
  } catch (error) {
    if (hasGapMark) throw asHopslideError(error);
    return [];
  }
  if (!hasGapMark && positions.length < 2) return [];
  for (const [at, statement] of statements.entries()) {
    const taken = new Set(cells[at]);
    if (taken.size > 0) statement.tokens = statement.tokens.filter((token) => !taken.has(token));
  }
  return positions;
}

/** A program may print the start and the goal before its path, and the goal again after it. */
export function withoutEchoes(
  positions: WrittenPosition[],
  { start, goal }: Puzzle,
  hasOtherMoves: boolean,
): WrittenPosition[] {
  const path = positions.filter(({ cells, role }, at) => {
    const isNeeded =
      at === positions.length - 1 && !hasOtherMoves && !areEqual(cells, positions[at - 1]?.cells);
    return (
      !(role === "start" && areEqual(cells, start.cells)) &&
      !(role === "goal" && areEqual(cells, goal.cells) && !isNeeded)
    );
  });
  return areEqual(path[0]?.cells, start.cells) ? path.slice(1) : path;
}

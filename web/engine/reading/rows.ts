// Turns lines into rows of cells, each with the labels that belong to it.
import { commentAt, isRule, undecorated } from "./decoration.js";
import { hasRole, isKnownWord, type Label, labelOf } from "./labels.js";
import type { Line } from "./lines.js";
import { GAP_MARK, isColon, isSingle, type Token, tokensOf } from "./tokens.js";

export interface Cell extends Pick<Token, "text" | "from" | "to" | "field"> {
  line: Line;
}

export interface Row {
  cells: [Cell, ...Cell[]];
  line: Line;
  /** The labels since the last row, and any that follow it on its line. */
  labels: Label[];
  /** Whether its cells are run together. */
  isCompact: boolean;
  /** The first and last field that it could have a cell in. They differ if it has commas, tabs or bars. */
  fields: [first: number, last: number];
  /** Whether it may be part of a title, because its line has words that state no start or goal. */
  isBesideWords: boolean;
  followsEmptyLine: boolean;
  /** Its cells together with the word that touches it, in case that word fills a place. */
  withWord?: Row["cells"];
  isGoalName?: boolean;
}

/** Only the labels nearest to a board are kept, however many comments come before it. */
const MAX_LABELS = 64;

type Run = [Token, ...Token[]];

const cellOf = ({ text, from, to, field }: Token, line: Line): Cell => ({ text, from, to, field, line });

function charactersOf(token: Token, line: Line): Row["cells"] {
  const prefix = /^0x[\da-f]{16}$/i.test(token.text) ? 2 : 0;
  let to = token.from + prefix;
  return Array.from(token.text.slice(prefix), (text) => {
    to += text.length;
    return { text, from: to - text.length, to, field: token.field, line };
  }) as Row["cells"];
}

/** "2-3-6" is three cells. A single hyphen may be the gap, so it is left alone. */
function splitAtHyphens(token: Token): Token[] {
  if (!/^[^-]+(-[^-]+){2,}$/.test(token.text)) return [token];
  return Array.from(token.text.matchAll(/[^-]+/g), ({ 0: text, index }) => {
    return { ...token, text, from: token.from + index, to: token.from + index + text.length };
  });
}

/** Takes off what follows a number without changing it, as in "3.0", "3e+00" and "[1. 2.]", and a sentence's full stop. */
function withoutPoints(run: Token[], isSentence: boolean, isInBrackets: boolean): Token[] {
  const areFloats = isInBrackets && run.length > 1 && run.every(({ text }) => /^\d\d?\.$/.test(text));
  return run.map((token, at) => {
    const { text } = token;
    if (/^\d(\.\d+)?e\+0[01]$/i.test(text)) return { ...token, text: String(Number(text)) };
    if (!text.includes(".")) return token;
    const endsRow = at === run.length - 1;
    const endsCell = areFloats || (endsRow && isSingle(run[at - 1]) && /^(\d\d?|[wb])\.$/i.test(text));
    const hasOtherGap = text.length > 3 && /[0._*x].*\.$/i.test(text);
    const endsBoard = endsRow && hasOtherGap && (isSentence || /^\d{9}\.$/.test(text));
    const plain = endsCell || endsBoard ? text.slice(0, -1) : text.replace(/^(\d\d?|\d{9})\.0+$/, "$1");
    return { ...token, text: plain, to: token.from + plain.length };
  });
}

/** Divides the cells between two breaks into rows. Cells that are run together are a row of their own. */
function rowsIn(run: Token[], line: Line, isDelimited: boolean): Pick<Row, "cells" | "isCompact">[] {
  const compact = (tokens: Token[]) => ({
    cells: tokens.flatMap((token) => charactersOf(token, line)) as Row["cells"],
    isCompact: true,
  });
  const texts = run.map(({ text }) => text);
  const isRowOfTwo = run.length === 1 && texts[0]?.length === 2 && !isDelimited && !GAP_MARK.test(texts[0]);
  const isSpacedGap = run.length === 3 && /^[wb]{2,} [*_] [wb]+$|^[wb] [*_] [wb]{2,}$/i.test(texts.join(" "));
  if (isRowOfTwo || isSpacedGap) return [compact(run)];

  // Among single cells, a few characters are one cell too, such as "None" or a typo.
  const isAmongSingles = 2 * run.filter(isSingle).length >= run.length + 1;
  const rows: Pick<Row, "cells" | "isCompact">[] = [];
  for (const token of run) {
    const last = rows[rows.length - 1];
    const isOneCell = /^(#[A-Z]|N\/A|n\/a|\p{L}{3}(?!.*[\d*_.]))/u.test(token.text) && run.length > 1;
    const isLong = !isSingle(token) && (token.text.length > 6 || !isAmongSingles);
    if (isLong && (!isOneCell || /^[wb]{2}/i.test(token.text))) rows.push(compact([token]));
    else if (last && !last.isCompact) last.cells.push(cellOf(token, line));
    else rows.push({ cells: [cellOf(token, line)], isCompact: false });
  }
  return rows;
}

/** Splits a line's tokens into runs of cells, and the words and breaks between those. */
function runsOf(tokens: Token[]): Run[] {
  const runs: Run[] = [];
  const isRow = ({ kind }: Token) => kind === "cells" || kind === "goal-name";
  for (const token of tokens) {
    const last = runs[runs.length - 1];
    if (last && (isRow(token) ? token.kind === last[0].kind : !isRow(last[0]))) last.push(token);
    else runs.push([token]);
  }
  return runs;
}

const ARROW_BACK = /^(<[-=]|[←↑⟵])/;

/** A label's words, with any colon. An arrow that points back, as in "goal <- start", says what "from" does. */
const textOf = (tokens: Token[], leadsToCells: boolean) =>
  tokens
    .flatMap((token) => {
      if (ARROW_BACK.test(token.text)) return leadsToCells ? " from" : [];
      return token.kind === "word" ? ` ${token.text}` : isColon(token) ? token.text : [];
    })
    .join("")
    .replace(/^[ :=]+/, "");

/** Collects rows, and hands each the labels that came before it. */
export class RowReader {
  /** The labels that have no row yet. */
  labels: Label[] = [];
  private followsEmptyLine = false;
  /** A comment is read only when something follows it, so that a long run of them costs little. */
  private comments: Line[] = [];

  skipEmptyLine(): void {
    this.followsEmptyLine = true;
  }

  read(line: Line): Row[] {
    if (isRule(line)) return [];
    if (commentAt(line.text) === 0 && line.text !== "") {
      if (this.comments.push(line) > MAX_LABELS) this.comments.shift();
      return [];
    }
    this.readComments();
    const { text, comment } = undecorated(line);
    const runs = runsOf(tokensOf(text));
    const rows: Row[] = [];
    const isSentence = runs.some((run) => run.some(({ kind }) => kind === "word"));
    for (const [at, run] of runs.entries()) {
      if (run[0].kind === "word" || run[0].kind === "break") {
        this.addLabel(run, line, rows, at < runs.length - 1);
        continue;
      }
      const [before, after] = [runs[at - 1]?.slice(-1)[0], runs[at + 1]?.[0]];
      // In "6: 7 8" the name may be the row's first tile.
      const name =
        at === 1 && /^\d+ ?[:=]$/.test(text.slice(0, run[0].from).trim()) ? runs[0]?.[0] : undefined;
      for (const row of this.rowsOf(run, line, before, after, isSentence, name)) rows.push(row);
    }
    if (comment) this.addComment(comment, line, rows[rows.length - 1]);
    return rows;
  }

  readComments(): void {
    for (const line of this.comments.splice(0)) this.addComment(line.text, line);
  }

  /** A comment is a label too, unless it holds a board or a value, which it then puts out of use. */
  private addComment(comment: string, line: Line, row?: Row): void {
    const label = labelOf(comment.replace(/^[#/\s]+/, ""), line.number, row !== undefined);
    if (label.hasValue || /(\d\W{0,3}){3}|[WB*_]{3}/.test(comment)) return;
    this.labels = this.labels.slice(-MAX_LABELS);
    (row?.labels ?? this.labels).push({ ...label, isAfter: row !== undefined, isComment: true });
  }

  /** A label belongs to the next row. At the end of a line, or in brackets, it belongs to the row before it. */
  private addLabel(run: Run, line: Line, rows: Row[], leadsToCells: boolean): void {
    const last = rows[rows.length - 1];
    const text = run.length > 1 || run[0].text.length > 0 ? textOf(run, leadsToCells || !last) : "";
    if (!/[\p{L}\d\uFFFD]/u.test(text)) return;
    const pointsOn = /([:=]|\b(to|is|from))$/i.test(text);
    const opener = run[run.findIndex(({ kind }) => kind === "word") - 1]?.text ?? "";
    const isInBrackets = opener === "(" && run.some((token) => token.text === ")");
    const isAfter =
      last && (leadsToCells ? isInBrackets && !text.endsWith(":") : !pointsOn || /^[(<←]/.test(opener));
    const label = labelOf(text, line.number, leadsToCells || last !== undefined, leadsToCells && !isAfter);
    (isAfter ? last.labels : this.labels).push({ ...label, isAfter });
  }

  private rowsOf(
    run: Run,
    line: Line,
    before?: Token,
    after?: Token,
    isSentence = false,
    name?: Token,
  ): Row[] {
    const isGoalName = run[0].kind === "goal-name";
    const first = before?.kind === "word" ? Math.min(before.field + 1, run[0].field) : 0;
    const last = (after?.field ?? 0) - Number(after?.kind === "word");
    const tokens = withoutPoints(run.flatMap(splitAtHyphens), isSentence, before?.text === "[");
    const parts = isGoalName
      ? [{ cells: [cellOf(run[0], line)] as Row["cells"], isCompact: false }]
      : rowsIn(tokens, line, last > first);
    const isStated = hasRole(
      this.labels.filter((label) => label.line === line.number),
      "start",
      "goal",
    );
    const isComment = line.text.trimStart().startsWith("#");
    const word = [name ?? before, after].find((token) => token?.kind === "word" && !isKnownWord(token.text));
    return parts.map(({ cells, isCompact }) => {
      const row: Row = {
        cells,
        line,
        labels: this.labels,
        isCompact,
        fields: [first, last],
        isBesideWords: (isSentence && !isStated) || isComment,
        followsEmptyLine: this.followsEmptyLine,
        isGoalName,
      };
      if (word && !isCompact)
        row.withWord = word !== after ? [cellOf(word, line), ...cells] : [...cells, cellOf(word, line)];
      this.labels = [];
      this.followsEmptyLine = false;
      return row;
    });
  }
}

/** Where a row's cells are written in its line. */
export const rangeOf = ({ cells }: Pick<Row, "cells">): [from: number, to: number] => [
  cells[0].from,
  (cells[cells.length - 1] ?? cells[0]).to,
];

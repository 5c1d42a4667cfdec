// Finds what the lines of a program's output state: moves, positions and counts. Prose is skipped, with its numbers.
import type { Shape } from "../../types/puzzle.js";
import { commentAt } from "../decoration.js";
import { labelOf, type Role } from "../labels.js";
import type { Line } from "../lines.js";
import { COUNT_WORD, isNearMiss, type Token, tokensOf } from "./tokens.js";

/** A part of a line: the tokens after one label, with no prose and no count among them. */
export interface Statement {
  line: Line;
  /** The label's words, without its number. */
  label: string;
  /** Whether the label has only words that go with moves. */
  isKnown: boolean;
  /** Whether it is labelled as the start or the goal. */
  role?: Role;
  tokens: Token[];
}

export interface Statements {
  statements: Statement[];
  counts: number[];
  /** The first word in skipped text that may have been meant as a move. */
  doubt?: { line: Line; token: Token };
  /** The first word that was surely meant as one. */
  typo?: { line: Line; token: Token };
}

const isWord = (token?: Token) => token?.kind === "word" || token?.kind === "known";
const isColon = (token?: Token) => token?.text === ":" || token?.text === "=";
const isMove = ({ kind }: Token) => kind === "directions" || kind === "number" || kind === "piece";
const STEP_WORD = /^(step|第|#)$/i;

/** Cuts a line before each label, and around a remark in brackets. */
function partsOf(tokens: Token[]): { label: Token[]; value: Token[] }[] {
  let part = { label: [] as Token[], value: [] as Token[] };
  const parts = [part];
  const begin = (label: Token[]) => {
    part = { label, value: [] };
    parts.push(part);
  };
  let isInRemark = false;
  for (const [at, token] of tokens.entries()) {
    const { value } = part;
    if (isColon(token)) {
      // A label may end in a number, as "Step 2" and "第2步" do. One that begins the line may hold anything.
      let first = value.length;
      while (
        isWord(value[first - 1]) ||
        value[first - 1]?.text === "#" ||
        (value[first - 1]?.kind === "number" &&
          value.length - first < 2 &&
          (isWord(value[first - 2]) || value[first - 2]?.text === "#"))
      )
        first--;
      if (parts.length === 1 && value[0]?.kind === "word") first = 0;
      if (first < value.length) begin(value.splice(first));
      else value.push(token);
    } else if (token.text === "(" && tokens[at + 1]?.kind === "word") {
      isInRemark = true;
      begin([]);
    } else if (token.text === ")" && isInRemark) {
      isInRemark = false;
      begin([]);
    } else value.push(token);
  }
  return parts;
}

/** Takes out "3 moves", "depth 3" and "共3步". After a word such as "maximum" the number is something else. */
function takeCounts(tokens: Token[], counts: number[]): Token[] {
  const unknown = tokens.findIndex(({ kind }) => kind === "word");
  const taken = new Set<Token | undefined>();
  for (const [at, token] of tokens.entries()) {
    if (token.kind !== "number" || (unknown >= 0 && unknown <= at + 1)) continue;
    const [before, after, next] = [tokens[at - 1], tokens[at + 1], tokens[at + 2]];
    const isUnit =
      COUNT_WORD.test(after?.text ?? "") ||
      (/^(步|move|step)$/.test(after?.text ?? "") &&
        !STEP_WORD.test(before?.text ?? "") &&
        (after?.text === "步" || token.text === "1"));
    const named = tokens[at - (/^(of|is|为|為|是)$/.test(before?.text ?? "") ? 2 : 1)];
    const isNamed = /^(length|depth|步数|步數|长度|長度)$/i.test(named?.text ?? "");
    if (isNamed || (isUnit && next?.kind !== "word" && next?.kind !== "directions" && !isColon(next)))
      counts.push(Number(token.text));
    if (isNamed || (isUnit && next?.kind !== "directions")) taken.add(token).add(isNamed ? named : after);
  }
  return tokens.filter((token) => !taken.has(token));
}

/** Takes out the numbers of "Step 2" and "第二步", and of a title such as "Solution 2". */
const withoutStepNumbers = (tokens: Token[]) =>
  tokens.filter(({ kind, text }, at) => {
    const isTitle =
      tokens.length === 2 &&
      /^(solution|path|state|board|position)$/i.test(tokens[0]?.text ?? "") &&
      text.length < 3;
    return kind !== "number" || !(isTitle || STEP_WORD.test(tokens[at - 1]?.text ?? ""));
  });

export function statementsIn(lines: Iterable<Line>, shape: Shape, pieces: readonly string[]): Statements {
  const found: Statements = { statements: [], counts: [] };
  let role: Role | undefined;
  for (const line of lines) {
    const text =
      shape.kind === "custom"
        ? line.text.replace(/^\s*(# |\/\/).*/, "")
        : line.text.slice(0, commentAt(line.text.replace(/(\w) #(?=\d)/g, "$1  ")));
    const tokens = tokensOf(text, shape, pieces).map(
      (token): Token =>
        /^第?[一二三四五六七八九十]+$/.test(token.text) ? { ...token, kind: "known" } : token,
    );
    for (const part of partsOf(tokens)) {
      const words = part.label.filter(({ kind }) => kind !== "number" && kind !== "mark");
      const isKnown = words.every(({ kind }) => kind === "known");
      const isNumbered = words.length < part.label.length || words.some(({ text }) => /^第/.test(text));
      const value = withoutStepNumbers(takeCounts(part.value, isKnown ? found.counts : []));
      takeCounts(part.label, found.counts);
      const [moves, unknown] = [value.filter(isMove), value.filter(({ kind }) => kind === "word")];
      const isOneNumber =
        moves.length === 1 &&
        moves[0]?.kind === "number" &&
        moves[0].text.length < 4 &&
        !value.some(({ kind }) => kind === "cells");
      const label = words.map((word) => word.text.toLowerCase()).join(" ");
      const [end] = labelOf(label || part.value.map((word) => word.text).join(" "), 0).roles;
      if (end) role = end;

      if (unknown.length > 0 && !value.some((token) => isWholePosition(token, shape))) {
        const token = unknown.find(isNearMiss) ?? unknown[0];
        const isAmongMoves = moves.some(({ kind }) => kind !== "number") || moves.length > unknown.length;
        if (
          token &&
          isKnown &&
          isNearMiss(token) &&
          unknown.length === 1 &&
          (isAmongMoves || value.length === 1)
        )
          found.typo ??= { line, token };
        else if (token && isAmongMoves) found.doubt ??= { line, token };
      } else if (isOneNumber && isKnown && !isNumbered && words.some((word) => COUNT_WORD.test(word.text))) {
        found.counts.push(Number(moves[0]?.text));
      } else if (moves.length > 0 || value.some(({ kind }) => kind === "cells")) {
        const isStatistic =
          (!isKnown || /^(step|count|total|number|state)$/.test(label)) &&
          !(isNumbered && isKnown) &&
          moves.every(({ kind }) => kind === "number") &&
          value.filter(({ kind }) => kind === "number" || kind === "cells").length === 1 &&
          !value.some((token) => isWholePosition(token, shape));
        if (isStatistic) continue;
        found.statements.push({
          line,
          label,
          isKnown,
          role,
          tokens: value.filter(({ kind }) => kind !== "word"),
        });
        role = undefined;
      }
    }
  }
  return found;
}

/** Whether a token has the length of a position, and so many different symbols that it is no statistic. */
export function isWholePosition({ kind, text }: Token, { rows, columns, kind: puzzle }: Shape): boolean {
  if (puzzle === "frogs") return kind === "cells" && /[wb]/i.test(text) && text.length > 2;
  const cells = rows * columns;
  return (
    (kind === "cells" || kind === "number") &&
    Math.abs(text.length - cells) < 2 &&
    new Set(text).size >= Math.max(4, cells - 1)
  );
}

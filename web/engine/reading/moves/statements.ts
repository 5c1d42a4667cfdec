// Finds what the lines of a program's output state: moves, positions and counts. Prose is skipped, with its numbers.
import type { Shape } from "../../types/puzzle.js";
import { blank, commentAt } from "../decoration.js";
import { type Role, rolesMentionedIn } from "../labels.js";
import type { Line } from "../lines.js";
import { COUNT_WORD, isMove, isNearMiss, type Token, tokensOf } from "./tokens.js";

/** A part of a line: the tokens after one label, with no prose and no count among them. */
export interface Statement {
  line: Line;
  /** The label's words, or "step" for any label that numbers a step. */
  label: string;
  /** Whether the label has only words that go with moves. */
  isKnown: boolean;
  role?: Role;
  /** Whether the line above is a label with an unknown word, such as "Nodes:". */
  isUnderUnknownLabel?: boolean;
  tokens: Token[];
}

/** A word in a line, for an error to point at. */
export interface Suspect {
  line: Line;
  text: string;
}

export interface Statements {
  statements: Statement[];
  counts: number[];
  /** The number in "Moves: 8", which is a count, or else a list of one move. */
  shortList?: number;
  /** The first word in skipped text that may have held moves. */
  doubt?: Suspect;
  /** The first word that was surely meant as a move. */
  typo?: Suspect;
  /** The unknown words of each line that was skipped. */
  prose: Suspect[];
}

interface Part {
  label: Token[];
  value: Token[];
}

const isWord = (token?: Token) => token?.kind === "word" || token?.kind === "known" || token?.text === "#";
const isColon = (token?: Token) => token?.text === ":" || token?.text === "=";
const isStepWord = (token?: Token) => /^(step|第|#)$/i.test(token?.text ?? "");

/** Where the label before a colon begins. It is words, and may end in a number, as "Step 2" and "第2步" do. */
function labelStart(tokens: Token[]): number {
  let first = tokens.length;
  const isItsNumber = () =>
    tokens[first - 1]?.kind === "number" &&
    isWord(tokens[first - 2]) &&
    (first === tokens.length ||
      tokens[first - 2]?.text === "第" ||
      COUNT_WORD.test(tokens[first]?.text ?? ""));
  while (isWord(tokens[first - 1]) || isItsNumber()) first--;
  return first;
}

/** Cuts a line before each label, and around a remark in brackets. */
function partsOf(tokens: Token[]): Part[] {
  const parts: Part[] = [{ label: [], value: [] }];
  let isInRemark = false;
  for (const [at, token] of tokens.entries()) {
    const { value } = parts[parts.length - 1] as Part;
    // A label that begins the line with an unknown word may hold anything, as "Time left:" does.
    const isUnknown = parts.length === 1 && value[0]?.kind === "word";
    let first = value.length;
    if (isColon(token)) first = isUnknown ? 0 : labelStart(value);
    const isBracket = isInRemark ? token.text === ")" : token.text === "(" && tokens[at + 1]?.kind === "word";
    if (isBracket) isInRemark = !isInRemark;
    if (isBracket || first < value.length) parts.push({ label: value.splice(first), value: [] });
    else value.push(token);
  }
  return parts;
}

/** Takes out "3 moves", "depth 3" and "共3步". Beside a word such as "maximum" the number is not a count. */
function withoutCounts(tokens: Token[], counts: number[]): Token[] {
  const unknown = tokens.findIndex(({ kind }) => kind === "word");
  const hasDirections = tokens.some(({ kind }) => kind === "directions");
  const taken = new Set<Token | undefined>();
  for (const [at, token] of tokens.entries()) {
    if (token.kind !== "number" || (unknown >= 0 && unknown <= at + 1)) continue;
    const [before, unit, next] = [tokens[at - 1], tokens[at + 1], tokens[at + 2]];
    const name = /^(of|is|为|為|是)$/.test(before?.text ?? "") ? tokens[at - 2] : before;
    const isNamed = /^(length|depth|步数|步數|长度|長度)$/i.test(name?.text ?? "");
    const isSingular =
      unit?.text === "步" ||
      (unit?.text === "次" && !hasDirections) ||
      (token.text === "1" && /^(move|step)$/.test(unit?.text ?? ""));
    const isUnit = COUNT_WORD.test(unit?.text ?? "") || (isSingular && !isStepWord(before));
    // In "4 moves left" the number is a tile, and in "40 moves explored" it is a statistic.
    if (!isNamed && !(isUnit && !(next && isMove(next)))) continue;
    if (isNamed || next?.kind !== "word") counts.push(Number(token.text));
    taken.add(token).add(isNamed ? name : unit);
  }
  return tokens.filter((token) => !taken.has(token));
}

/** Whether a token has the length of a position, and so many different symbols that it is no statistic. */
export function isWholePosition({ kind, text }: Token, shape: Shape): boolean {
  if (shape.kind === "frogs") return kind === "cells" && /[wb]/i.test(text) && text.length > 2;
  const cells = shape.rows * shape.columns;
  return (
    (kind === "cells" || kind === "number") &&
    Math.abs(text.length - cells) < 2 &&
    new Set(text).size >= Math.max(4, cells - 1)
  );
}

/** A number after any other label is a statistic. */
const MAY_LABEL_A_MOVE =
  /^$|move|path|solution|ans|result|output|action|tile|piece|cup|cell|解|答案|路|步[骤驟]/;

/** Leaves out the number in "Step 2", and in a title such as "Solution 1". */
function withoutOrdinals(tokens: Token[]): { value: Token[]; hasStep: boolean } {
  const isTitle =
    tokens.length === 2 && /^(solution|path|state|board|position)$/i.test(tokens[0]?.text ?? "");
  const value = tokens.filter(
    ({ kind, text }, at) =>
      kind !== "number" || !(isStepWord(tokens[at - 1]) || (isTitle && text.length < 3)),
  );
  return { value, hasStep: value.length < tokens.length && !isTitle };
}

class StatementReader implements Statements {
  readonly statements: Statement[] = [];
  readonly counts: number[] = [];
  readonly prose: Suspect[] = [];
  shortList?: number;
  doubt?: Suspect;
  typo?: Suspect;
  private isUnderUnknownLabel = false;
  /** A step's number and a role wait for the next statement, since they may be on a line of their own. */
  private isStep = false;
  private role?: Role;

  constructor(private readonly shape: Shape) {}

  add(part: Part, line: Line): void {
    const words = part.label.filter(({ kind }) => kind !== "number" && kind !== "mark");
    const label = words.map(({ text }) => text.toLowerCase()).join(" ");
    const isKnown = words.every(({ kind }) => kind === "known");
    const hasNumber = words.length < part.label.length;
    const isNumbered = isKnown && (label.startsWith("第") || (/^(step|move)/.test(label) && hasNumber));
    // A label may hold a count too, as "Solution (3 moves):" does.
    withoutCounts(part.label, this.counts);
    const { value, hasStep } = withoutOrdinals(withoutCounts(part.value, isKnown ? this.counts : []));
    const unknown = value.filter(({ kind }) => kind === "word");
    const isPlain = isKnown && unknown.length === 0;
    const roles = rolesMentionedIn(
      label ||
        part.value
          .filter(isWord)
          .map(({ text }) => text)
          .join(" "),
    );
    this.role = roles.find((role) => role === "start" || role === "goal") ?? roles[0] ?? this.role;
    const { isUnderUnknownLabel } = this;
    if (part.label.length + part.value.length > 0) this.isUnderUnknownLabel = !isKnown && value.length === 0;
    this.isStep ||= isPlain && (isNumbered || hasStep);

    const items = value.filter((token) => isMove(token) || token.kind === "cells");
    // Among other words, a number of a few digits is more likely a statistic than a small board.
    const isLarge = this.shape.kind === "frogs" || this.shape.rows * this.shape.columns > 8;
    const hasPosition = (isLarge || isPlain) && items.some((token) => isWholePosition(token, this.shape));
    const isOneNumber = !hasPosition && items.length === 1 && /^-?[\d.]+$/.test(items[0]?.text ?? "");
    const isCount = isOneNumber && isKnown && words.some(({ text }) => COUNT_WORD.test(text));
    const isStatistic = isOneNumber && !isNumbered && !(isKnown && MAY_LABEL_A_MOVE.test(label));

    if (unknown.length > 0 && !hasPosition) this.skip(value, unknown, isKnown, line);
    else if (isCount) {
      this.counts.push(Number(items[0]?.text));
      if (label === "moves") this.shortList = Number(items[0]?.text);
    } else if (items.length > 0 && !isStatistic) {
      const tokens = value.filter(({ kind }) => kind !== "word");
      const isStep = this.isStep && !/gap|blank|tile/.test(label);
      this.statements.push({
        line,
        label: isStep ? "step" : label,
        isKnown,
        role: this.role,
        isUnderUnknownLabel,
        tokens,
      });
      [this.isStep, this.role] = [false, undefined];
    }
  }

  /** Prose is skipped, but it is remembered if it may have held a move. */
  private skip(value: Token[], unknown: Token[], isKnown: boolean, line: Line): void {
    const moves = value.filter(isMove);
    const token = unknown.find(isNearMiss) ?? (unknown[0] as Token);
    const isAmongMoves = moves.some(({ kind }) => kind !== "number") || moves.length > unknown.length;
    // The word may follow the number of its step.
    const isAlone = value.every(
      ({ kind }, at) => kind === "word" || kind === "mark" || (kind === "number" && at === 0),
    );
    const isTypo = isKnown && unknown.length === 1 && isNearMiss(token) && (isAmongMoves || isAlone);
    const isOrder = value.some(
      ({ text }, at) => /^(go|move|slide|向|往)$/i.test(text) && value[at + 1]?.kind === "directions",
    );
    this.prose.push({ line, text: unknown.map(({ text }) => text).join(" ") });
    if (isTypo || (isKnown && isOrder)) this.typo ??= { line, text: token.text };
    else if (isAmongMoves) this.doubt ??= { line, text: token.text };
  }
}

/** On a custom board a # is a wall, and in "Step #1" it is a number sign. */
function withoutComment(text: string, { kind }: Shape): string {
  if (kind === "custom" && !/^\s*(# |\/\/)/.test(text)) return text;
  return text.slice(0, commentAt(text.replace(/(\w) #(?=\d)/g, "$1  ")));
}

/** What programs print beside their moves, and would be taken for moves or labels. */
const DECORATION = new RegExp(
  [
    "^[a-z]\\) ", // "d) R" numbers a question.
    "\\([a-z]{1,9}\\)(?= ?[:=])", // "g(n)=0" and "Time (ms):" each have one label.
    "[-=]{3} ?\\d{1,6} ?[-=]{3}", // "---2---" numbers a step.
    "^(deque|array)(?=\\()",
    "\\[None,(?= ?[A-Za-z]+,)", // The first node of a path has no move.
    "[1一]格",
  ].join("|"),
  "g",
);

export function statementsIn(lines: Line[], shape: Shape, pieces: readonly string[]): Statements {
  const reader = new StatementReader(shape);
  for (const [at, line] of lines.entries()) {
    const isArrowHead = /^\s*v\s*$/i.test(line.text) && lines[at - 1]?.text.trim() === "|";
    const text = isArrowHead ? "" : withoutComment(line.text, shape).replace(DECORATION, blank);
    for (const part of partsOf(tokensOf(text, shape, pieces))) reader.add(part, line);
  }
  return reader;
}

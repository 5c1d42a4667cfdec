// Picks the one list of moves out of the statements, without the marks that only number or separate its moves.
import { HopslideError } from "../../error.js";
import { errorOf } from "../board.js";
import type { Statement, Suspect } from "./statements.js";
import { isMove, isNumbering, type Token } from "./tokens.js";

export const refusal = (
  reason: string,
  { line, text }: Pick<Suspect, "line"> & Partial<Suspect>,
): HopslideError => new HopslideError(errorOf("bad-symbol", reason, { line: line.number, value: text }));

export function movesIn(statements: Statement[]): Token[] {
  const moves: Token[] = [];
  for (const { tokens } of statements) for (const token of tokens) if (isMove(token)) moves.push(token);
  return moves;
}

/** A number alone on its line, which may be a count. */
export const isLoneNumber = ({ label, tokens }: Statement): boolean =>
  /^(|answer|ans|result|output|答案)$/.test(label) && tokens.length === 1 && tokens[0]?.kind === "number";

/** Takes out "1)", "2." and "3:", if they rise as the numbers of steps do. */
function withoutStepNumbers(statements: Statement[]): Statement[] {
  const marked = statements.flatMap(({ tokens }) => {
    // In "(4, 2)" the bracket closes a pair.
    const closesPair = (at: number) => tokens[at - 1]?.text === "," && tokens[at - 3]?.text === "(";
    return tokens.filter(
      ({ kind }, at) => kind === "number" && /^[):]$/.test(tokens[at + 1]?.text ?? "") && !closesPair(at),
    );
  });
  const numbers = () => marked.map(({ text }) => Number(text));
  // A full stop after the last move marks no step.
  if (marked[marked.length - 1] === movesIn(statements).pop() && !isNumbering(numbers())) marked.pop();
  const doRise = numbers().every((number, at, all) => (at === 0 ? number <= 2 : number > (all[at - 1] ?? 0)));
  const steps = new Set<Token | undefined>(doRise ? marked : []);
  // A step's number may be on a line of its own, above its move.
  let isStep = false;
  return statements.flatMap((statement) => {
    const tokens = statement.tokens.filter(
      (token, at, all) =>
        !steps.has(token) && !steps.has(all[at - 1]) && !(token.text === "(" && steps.has(all[at + 1])),
    );
    isStep ||= tokens.length < statement.tokens.length;
    if (!tokens.some(isMove)) return [];
    const label = isStep && statement.label === "" ? "step" : statement.label;
    isStep = false;
    return { ...statement, label, tokens };
  });
}

/** Between letters, numbers or positions, an arrow only leads on to the next. */
function withoutSeparators(statements: Statement[], hasPositions: boolean): Statement[] {
  const isArrow = ({ text }: Token) => /^[←-↓⬅-⬇➡]/.test(text);
  const directions = movesIn(statements).filter(({ kind }) => kind === "directions");
  const arrows = [...new Set(directions.map(({ text }) => text[0]))].join("");
  // "4→5→8" ends in a tile, though "→8" is one token.
  const endsInArrow = statements.some((statement) => {
    const moves = movesIn([statement]);
    const last = moves[moves.length - 1];
    return last && isArrow(last) && !(last.text.length > 1 && moves[0]?.kind === "number");
  });
  const leadOn = hasPositions ? arrows === "→" || arrows === "↓" : arrows === "→" && !endsInArrow;
  if (directions.every(isArrow) && !leadOn) return statements;
  // In "4→5" the digit is the next tile, and not a number of repeats.
  const asMark = (token: Token): Token[] => [
    { ...token, kind: "mark", text: "->" },
    ...(token.text.length > 1 ? [{ ...token, kind: "number" as const, text: token.text.slice(1) }] : []),
  ];
  return statements
    .map((statement) => ({
      ...statement,
      tokens: statement.tokens.flatMap((token) => (isArrow(token) ? asMark(token) : token)),
    }))
    .filter(({ tokens }) => tokens.some(isMove));
}

const spelt = (statements: Statement[]) =>
  movesIn(statements)
    .map(({ text }) => (/^(up|down|left|right)$/i.test(text) ? text[0] : text))
    .join("")
    .toUpperCase();

/** Moves under an unknown label, such as "Order: UDLR", are set aside if there are others. */
export function listIn(all: Statement[], hasPositions: boolean): { list: Statement[]; aside?: Suspect } {
  const isStatistic = (statement: Statement, at: number) => {
    const next = all[at + 1];
    const beginsColumn = next && isLoneNumber(next) && !next.isUnderUnknownLabel;
    return statement.isUnderUnknownLabel && isLoneNumber(statement) && !beginsColumn && all.length > 1;
  };
  const statements = withoutSeparators(
    withoutStepNumbers(all.filter((one, at) => !isStatistic(one, at))),
    hasPositions,
  );
  const hasKnown =
    hasPositions || statements.some((statement) => statement.isKnown && !isLoneNumber(statement));
  const unknown = hasKnown ? statements.find(({ isKnown }) => !isKnown) : undefined;
  const aside = unknown && !hasPositions ? { line: unknown.line, text: unknown.label } : undefined;
  const list = unknown ? statements.filter(({ isKnown }) => isKnown) : statements;

  // A program may print its path in one line, and then again step by step.
  const [summary, second] = list.filter(
    (statement) => !/^(|step)$/.test(statement.label) && spelt([statement]).length > 2,
  );
  const others = list.filter((statement) => statement !== summary);
  const isSummary =
    summary &&
    others.every(({ label }) => label !== summary.label) &&
    spelt([summary]) === spelt(others.filter((one) => !isLoneNumber(one)));
  if (!isSummary && second && second.label !== summary?.label) throw refusal("second-list", second);
  return { list: isSummary ? others : list, aside };
}

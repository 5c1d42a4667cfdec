// Reads a list of moves, and plays it. docs/notation.md gives the rules.
import { HopslideError } from "../../error.js";
import type { CheckedMoves, MoveReading } from "../../types/moves.js";
import { GAP, type Puzzle } from "../../types/puzzle.js";
import { errorOf } from "../board.js";
import { type Line, linesOf, tidy } from "../lines.js";
import { isNumbering, playDirections, playHops, withoutHops } from "./directions.js";
import { playNumbers } from "./numbers.js";
import { play, solves } from "./play.js";
import { takeCustomPositions, takePositions, type WrittenPosition, withoutEchoes } from "./positions.js";
import { type Statement, type Statements, statementsIn } from "./statements.js";
import type { Token } from "./tokens.js";

const NO_ROUTE = /unsolvable|(not|n.t|never) (be )?solv|no (solution|route|path)|impossible|[无無]解/i;
const LINK = /[#&]played=(\d+(?:-\d+){0,99999})/;
const COORDINATES = /\( ?\d+, ?\d+ ?\) ?(->|→|to) ?\( ?\d+, ?\d+ ?\)/;

const refusal = (reason: string, line: Line, value?: string) =>
  new HopslideError(errorOf("bad-symbol", reason, { line: line.number, value }));
const movesOf = ({ tokens }: Statement) =>
  tokens.filter(({ kind }) => kind === "directions" || kind === "number" || kind === "piece");
const allMovesOf = (statements: Statement[]) => statements.flatMap(movesOf);
const isLoneNumber = (statement: Statement) =>
  /^(|answer|result|output|答案)$/.test(statement.label) &&
  movesOf(statement).length === 1 &&
  statement.tokens.every(({ kind }) => kind === "number");
const numberOf = (statement?: Statement) => Number(statement?.tokens[0]?.text);

function remove(
  statements: Statement[],
  isRemoved: (token: Token, at: number, tokens: Token[]) => boolean,
): Statement[] {
  return statements
    .map((statement) => ({
      ...statement,
      tokens: statement.tokens.filter((token, at, tokens) => !isRemoved(token, at, tokens)),
    }))
    .filter((statement) => movesOf(statement).length > 0);
}

/** Takes out "1)", "2." and "3:", if they rise as the numbers of steps do. */
function withoutStepNumbers(statements: Statement[]): Statement[] {
  const marked = statements.flatMap(({ tokens }) =>
    tokens.filter(
      ({ kind }, at) =>
        (kind === "number" && /^[):]$/.test(tokens[at + 1]?.text ?? "") && tokens[at - 1]?.text !== ",") ||
        false,
    ),
  );
  const afterCommas = statements.flatMap(({ tokens }) =>
    tokens.some(({ text }) => text === "(")
      ? []
      : tokens.filter(
          ({ kind }, at) =>
            kind === "number" &&
            /^[):]$/.test(tokens[at + 1]?.text ?? "") &&
            at + 2 < tokens.length &&
            tokens[at - 1]?.text === ",",
        ),
  );
  const all = new Set([...marked, ...afterCommas]);
  const steps = allMovesOf(statements).filter((token) => all.has(token));
  // A full stop after the last move is not the mark of a step.
  if (
    steps[steps.length - 1] === allMovesOf(statements).pop() &&
    !isNumbering(steps.map(({ text }) => Number(text)))
  )
    steps.pop();
  const areSteps = steps.every(({ text }, at) =>
    at === 0 ? Number(text) <= 2 : Number(text) > Number(steps[at - 1]?.text),
  );
  const removed = new Set(areSteps ? steps : []);
  return remove(
    statements,
    (token, at, tokens) =>
      removed.has(token) ||
      removed.has(tokens[at - 1] as Token) ||
      (token.text === "(" && removed.has(tokens[at + 1] as Token)),
  );
}

/** Between letters, numbers or positions, an arrow to the right or down only leads on to the next. */
function withoutSeparators(statements: Statement[], hasPositions: boolean): Statement[] {
  const isArrow = ({ text }: Token) => /^[←-↓⬅-⬇➡]/.test(text);
  const directions = allMovesOf(statements).filter(({ kind }) => kind === "directions");
  const arrows = new Set(directions.filter(isArrow).map(({ text }) => text[0]));
  const hasLetters = !directions.every(isArrow);
  const leadsOn =
    arrows.size === 1 &&
    (hasPositions ||
      (arrows.has("→") && statements.every((statement) => !isArrow(movesOf(statement).pop() as Token))));
  if (!hasLetters && !leadsOn) return statements;
  const asMarks = (token: Token): Token[] => {
    if (!isArrow(token)) return [token];
    const mark: Token = { ...token, kind: "mark", text: "->" };
    return /\d/.test(token.text)
      ? [mark, { kind: "number", text: token.text.slice(1), from: token.from + 1 }]
      : [mark];
  };
  return remove(
    statements.map((statement) => ({ ...statement, tokens: statement.tokens.flatMap(asMarks) })),
    () => false,
  );
}

/** Leaves out a line that sums up all the others, and lists under unknown labels if there is another. */
function mainList(statements: Statement[], found: Statements): Statement[] {
  const isAside = (statement: Statement) =>
    !statement.isKnown && statements.some((other) => other.isKnown && !isLoneNumber(other));
  const aside = statements.find(({ isKnown }) => !isKnown);
  const main = aside && isAside(aside) ? statements.filter(({ isKnown }) => isKnown) : statements;
  if (aside && main !== statements) found.doubt ??= { line: aside.line, token: movesOf(aside)[0] as Token };
  const spelt = (list: Statement[]) =>
    allMovesOf(list.filter((one) => !isLoneNumber(one) || list.every(isLoneNumber)))
      .map(({ text }) => (/^(up|down|left|right)$/i.test(text) ? text[0] : text))
      .join("")
      .toUpperCase();
  const [summary, second] = main.filter(
    (statement) => statement.label !== "" && statement.label !== "step" && spelt([statement]).length > 2,
  );
  if (!summary) return main;
  const others = main.filter((statement) => statement !== summary);
  if (others.every(({ label }) => label !== summary.label) && spelt([summary]) === spelt(others))
    return others;
  if (second && second.label !== summary.label) throw refusal("second-list", second.line);
  return main;
}

function playStatements(
  puzzle: Puzzle,
  statements: Statement[],
  positions: WrittenPosition[],
  reading: MoveReading,
): CheckedMoves {
  const byPosition = () =>
    play(
      puzzle,
      "positions",
      positions.map(({ text, cells }) => ({ text, cellIn: () => cells.indexOf(GAP), position: cells })),
      positions.length,
    );
  const hasDirections = allMovesOf(statements).some(({ kind }) => kind === "directions");
  if (positions.length > 0 && (statements.length === 0 || (hasDirections && puzzle.shape.kind === "frogs")))
    return byPosition();
  const checked = hasDirections
    ? playDirections(puzzle, statements, positions, reading)
    : playNumbers(puzzle, statements, reading);
  if (positions.length === 0 || (hasDirections && (positions.length === checked.written || !solves(checked))))
    return checked;
  const asPositions = byPosition();
  const [first] = statements;
  if (!hasDirections && !solves(asPositions)) return asPositions;
  if (first && checked.route.join() !== asPositions.route.join()) throw refusal("mixed-moves", first.line);
  return asPositions;
}

/** Plays the statements, of which a lone number at either end may be the count. */
function playWithCount(
  puzzle: Puzzle,
  statements: Statement[],
  positions: WrittenPosition[],
  reading: MoveReading,
): CheckedMoves {
  const playAll = (list: Statement[]) => playStatements(puzzle, list, positions, reading);
  const lone = statements.filter(isLoneNumber);
  const others = statements.filter((statement) => !isLoneNumber(statement));
  const numbers = lone.map(numberOf);
  const hasDirections = allMovesOf(others).some(({ kind }) => kind === "directions");
  if (positions.length > 0 || hasDirections) {
    // Numbers on lines of their own may also number the steps, or give the size of each board.
    const isRegular = (list: number[]) =>
      isNumbering(list) ||
      (list.length >= Math.max(2, positions.length) && list.every((number) => number === puzzle.shape.rows));
    if (isRegular(numbers)) return playAll(others);
    for (const [claimed, rest] of [
      [numbers[0], numbers.slice(1)],
      [numbers[numbers.length - 1], numbers.slice(0, -1)],
    ] as const)
      if (
        claimed !== undefined &&
        (rest.length === 0 || isRegular(rest) || (rest.length === 1 && rest[0] === claimed))
      )
        return { ...playAll(others), claimed };
    return playAll(statements);
  }

  const asMoves = playAll(statements);
  const ends = [statements[0], statements[statements.length - 1]].filter((end) => end && isLoneNumber(end));
  if (statements.length === 1 && ends.length > 0) {
    const isAnswer = (!solves(asMoves) && (numbers[0] ?? 0) < 100) || numbers[0] === -1;
    return isAnswer ? { ...play(puzzle, "answer", [], 0), claimed: numbers[0] } : asMoves;
  }
  const counted = ends.map((end) => ({
    ...playAll(statements.filter((statement) => statement !== end)),
    claimed: numberOf(end),
  }));
  const rightCount = counted.filter(({ claimed, written }) => claimed === written);
  if (others.length === 0)
    return [...rightCount.filter(solves), ...[asMoves].filter(solves), ...rightCount, asMoves][0] ?? asMoves;
  const best = rightCount.find(solves) ?? counted[0];
  if (best && solves(asMoves) && !(solves(best) && best.claimed === best.written))
    throw refusal("count-or-move", (ends[0] as Statement).line, String(best.claimed));
  return best ?? asMoves;
}

function checkLines(puzzle: Puzzle, text: string, reading: MoveReading): CheckedMoves {
  const { shape } = puzzle;
  const isCustom = shape.kind === "custom";
  const lines = [...linesOf(withoutHops(text))].map((line) =>
    isCustom ? { ...line, text: tidy(line.typed) } : line,
  );
  const coordinates = shape.rows > 1 && lines.find((line) => COORDINATES.test(line.text));
  if (coordinates) throw refusal("coordinates", coordinates);
  const custom = isCustom ? takeCustomPositions(lines, puzzle) : undefined;
  const pieces =
    isCustom && reading !== "gap" && reading !== "tile"
      ? shape.symbols.slice(1).filter((symbol) => !/^\d+$/.test(symbol))
      : [];
  const found = statementsIn(custom?.rest ?? lines, shape, pieces);
  if (found.typo) throw refusal("not-a-move", found.typo.line, found.typo.token.text);

  const written =
    custom?.positions ??
    (reading === "cells" && !/[._*wb]/i.test(text) ? [] : takePositions(found.statements, puzzle));
  const stray = found.statements.find(
    ({ tokens, isKnown }) => isKnown && tokens.some(({ kind, text }) => kind === "cells" && text.length > 1),
  );
  if (stray) throw refusal("not-a-move", stray.line, stray.tokens.find(({ kind }) => kind === "cells")?.text);
  const statements = mainList(
    withoutSeparators(withoutStepNumbers(found.statements), written.length > 0),
    found,
  );
  const positions = withoutEchoes(
    written,
    puzzle,
    statements.some((statement) => !isLoneNumber(statement)),
  );
  const link = LINK.exec(text)?.[1]?.split("-");
  const others = link
    ? play(
        puzzle,
        "cells",
        link.map((cell) => ({ text: cell, cellIn: () => Number(cell) })),
        link.length,
      )
    : shape.kind === "frogs"
      ? playHops(puzzle, text)
      : undefined;

  // A count that goes up or down with each step is not the count of them all.
  const counts = isNumbering(found.counts) || isNumbering([...found.counts].reverse()) ? [] : found.counts;
  let checked: CheckedMoves;
  if (others) {
    const lone = statements.filter(isLoneNumber);
    if (lone.length === 1) counts.push(numberOf(lone[0]));
    checked = others;
  } else if (statements.length > 0 || positions.length > 0)
    checked = playWithCount(puzzle, statements, positions, reading);
  else if (found.doubt) throw refusal("not-a-move", found.doubt.line, found.doubt.token.text);
  else if (counts.length > 0 || NO_ROUTE.test(text)) {
    // "Moves: 8" may name the one tile that moves.
    const line = lines[0] as Line;
    const asMoves = playNumbers(
      puzzle,
      [{ line, label: "", isKnown: true, tokens: [{ kind: "number", text: String(counts[0]), from: 0 }] }],
      reading,
    );
    if (counts.length === 1 && (solves(asMoves) || ((counts[0] ?? 0) > 99 && !asMoves.why))) return asMoves;
    return { ...play(puzzle, "answer", [], 0), claimed: counts[0] ?? -1 };
  } else if (written.length > 0) checked = play(puzzle, "positions", [], 0);
  else {
    const prose = lines.find((line) => /^\s*(?!#|\/\/)\S/.test(line.text));
    throw prose
      ? refusal("no-moves-found", prose, prose.typed.trim())
      : new HopslideError(errorOf("empty", "no-moves"));
  }

  // If skipped text may have held moves, the list is not known to be wrong.
  if (found.doubt && !solves(checked)) throw refusal("not-a-move", found.doubt.line, found.doubt.token.text);
  const claims = [...(checked.claimed === undefined ? [] : [checked.claimed]), ...counts];
  return { ...checked, claimed: claims.find((claimed) => claimed !== checked.written) ?? claims[0] };
}

/**
 * `reading` may say whose directions the letters are, or what the numbers are. Otherwise the reading that fits is
 * taken, and `style` says which. Text that cannot be read is an error, and an illegal move is not.
 */
export function readMoves(puzzle: Puzzle, text: string, reading: MoveReading = "auto"): CheckedMoves {
  return checkLines(puzzle, text, reading);
}

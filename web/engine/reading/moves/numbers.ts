// Reads a list of numbers: the pieces that move, the cells that they leave, or pairs of cells.
import type { CheckedMoves, MoveReading } from "../../types/moves.js";
import type { Puzzle } from "../../types/puzzle.js";
import { refusal } from "./list.js";
import { bestOf, play, solves, type WrittenMove } from "./play.js";
import type { Statement } from "./statements.js";
import { isNumbering } from "./tokens.js";

/** The numbers of a statement, in groups that are joined by an arrow or a hyphen, or are in one bracket. */
function groupsOf({ tokens }: Statement, areDigits: boolean): string[][] {
  const groups: string[][] = [];
  let [isJoined, isInBracket] = [false, false];
  for (const { kind, text } of tokens) {
    if (kind === "number" || kind === "piece") {
      const last = groups[groups.length - 1];
      const numbers = areDigits && kind === "number" ? [...text] : [text];
      if (last && isJoined) for (const number of numbers) last.push(number);
      else groups.push(numbers);
      isJoined = isInBracket;
    } else if (text === "(" || text === ")") [isJoined, isInBracket] = [false, text === "("];
    else isJoined ||= /^(.*>|-|→|to|into|到)$/.test(text);
  }
  return groups.length === 2 && groups.every(({ length }) => length === 1) ? [groups.flat()] : groups;
}

export function playNumbers(puzzle: Puzzle, statements: Statement[], reading: MoveReading): CheckedMoves {
  const { shape, start } = puzzle;
  const areDigits = shape.kind !== "custom" && start.cells.length <= (shape.kind === "tiles" ? 10 : 9);
  const groups = statements.flatMap((statement) => groupsOf(statement, areDigits));
  const arePairs = groups.every(({ length }) => length === 2);
  const namesGap = shape.kind === "tiles" && arePairs && groups.every((pair) => pair.includes("0"));
  const numbers = groups.flat().filter((text) => !(namesGap && text === "0"));
  function asMoves<Item>(style: CheckedMoves["style"], items: Item[], moveOf: (item: Item) => WrittenMove) {
    function* moves() {
      for (const item of items) yield moveOf(item);
    }
    return play(puzzle, style, moves(), items.length);
  }

  const isUnique = (piece: number) =>
    piece > 0 && start.cells.indexOf(piece) === start.cells.lastIndexOf(piece);
  const asPieces = (texts: string[]) =>
    asMoves("pieces", texts, (text) => {
      const piece = shape.symbols.indexOf(text);
      return { text, cellIn: (cells) => (isUnique(piece) ? cells.indexOf(piece) : "nothing") };
    });
  const asCells = (first: number, texts: string[]) =>
    asMoves(first === 0 ? "cells" : "cups", texts, (text) => ({ text, cellIn: () => Number(text) - first }));
  const asPairs = (first: number) =>
    asMoves(first === 0 ? "cellPairs" : "cupPairs", groups, (pair) => {
      const [from = 0, to = 0] = pair.map((text) => Number(text) - first);
      return { text: pair.join("→"), cellIn: (_, gap) => (gap === to ? from : gap === from ? to : "no-gap") };
    });

  function asSingles(texts: string[]): CheckedMoves {
    if (reading === "cells") return asCells(0, texts);
    if (shape.kind === "tiles" || (reading === "pieces" && shape.kind === "custom")) return asPieces(texts);
    if (shape.kind === "custom" && texts.some((text) => !/^\d+$/.test(text))) return asPieces(texts);
    const [fromZero, fromOne] = [asCells(0, texts), asCells(1, texts)];
    // Cups that are counted from the wrong number are often legal for a while, so getting further proves nothing.
    if (shape.kind === "frogs")
      return solves(fromOne) || !(solves(fromZero) || texts.includes("0")) ? fromOne : fromZero;
    const usual = bestOf(fromZero, asPieces(texts));
    return shape.rows === 1 && !solves(usual) && solves(fromOne) ? fromOne : usual;
  }

  const singles = asSingles(numbers);
  if (!arePairs || reading === "pieces") return singles;
  const pairs = reading === "cells" ? asPairs(0) : bestOf(asPairs(1), asPairs(0));
  // Two tiles, or two numbers with only a space between them, are a pair only if there are more like them.
  const isMarked = statements.every(({ tokens }) =>
    tokens.some(({ text }) => /^(.*>|[-→(]|to|到)$/.test(text)),
  );
  const mayBePairs = shape.rows === 1 ? isMarked || groups.length > 1 : isMarked && groups.length > 1;
  const isNumbered = !isMarked && isNumbering(groups.map(([number]) => Number(number)));
  const steps = isNumbered ? asSingles(groups.map(([, move = ""]) => move)) : undefined;
  // In a row, cups that are marked as pairs are never single cups.
  const mayBeSingles = !(isMarked && groups.length > 1 && shape.rows === 1);
  const solving = [mayBePairs ? pairs : undefined, steps, mayBeSingles ? singles : undefined].find(
    (checked) => checked && solves(checked),
  );
  const bracketed = statements.find(({ tokens }) => tokens.some(({ text }) => text === "("));
  if (!solving && mayBePairs && bracketed && shape.rows > 1) throw refusal("coordinates", bracketed);
  return solving ?? steps ?? (mayBePairs ? pairs : singles);
}

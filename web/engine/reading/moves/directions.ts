// Reads a list of directions, each perhaps with the piece that it moves.
import { HopslideError } from "../../error.js";
import type { CheckedMoves, MoveReading } from "../../types/moves.js";
import type { Puzzle } from "../../types/puzzle.js";
import { errorOf } from "../board.js";
import { bestOf, cellFrom, play, solves, type WrittenMove } from "./play.js";
import type { WrittenPosition } from "./positions.js";
import type { Statement } from "./statements.js";
import { directionsIn, GAP_WORD, isNumbering, TILE_WORD, type Token } from "./tokens.js";

type Mover = "gap" | "tile";

interface Written {
  text: string;
  /** Whose direction the words before it say that it is. */
  mover?: Mover;
}

interface Named extends Token {
  line: number;
  /** Whether it stands before its direction, and whether a verb says that it is a piece and not a step's number. */
  leads: boolean;
  isPiece: boolean;
}

function scan(statements: Statement[]): { written: Written[]; named: Named[] } {
  const [written, named]: [Written[], Named[]] = [[], []];
  for (const { tokens, label, line } of statements) {
    const moverOf = (word: string): Mover | undefined =>
      GAP_WORD.test(word) ? "gap" : TILE_WORD.test(word) ? "tile" : undefined;
    let mover = label.split(" ").map(moverOf).find(Boolean);
    let isNewMove = true;
    for (const [at, token] of tokens.entries()) {
      const { kind, text } = token;
      const isNamed = (kind === "number" && text !== "0") || kind === "piece";
      // "1 slide 4 left" is the page's own list, in which the first number is the step's.
      if (isNamed && /^(slide|move|把)$/i.test(tokens[at + 1]?.text ?? "") && at === 0) continue;
      if (kind === "directions") written.push({ text, mover });
      else if (isNamed) {
        const isPiece =
          /^(slides?|tile|piece|把|将|將|数字|數字)$/i.test(tokens[at - 1]?.text ?? "") ||
          /^[a-z]/i.test(line.text[token.from + text.length] ?? "");
        named.push({
          ...token,
          line: line.number,
          leads: named.length >= written.length && mover !== "gap",
          isPiece,
        });
      } else if (isNewMove && (named.length <= written.length || mover)) mover = moverOf(text) ?? mover;
      isNewMove = kind === "directions" || (isNewMove && !moverOf(text));
    }
  }
  return { written, named };
}

/** `positions` are checked if there is one for each move. */
export function playDirections(
  puzzle: Puzzle,
  statements: Statement[],
  positions: WrittenPosition[],
  reading: MoveReading,
): CheckedMoves {
  const { shape } = puzzle;
  if (shape.kind === "frogs") throw new HopslideError(errorOf("bad-symbol", "letters-for-frogs"));
  if (shape.reach > 1 || shape.rule === "knight" || shape.geometry === "free")
    throw new HopslideError(errorOf("bad-symbol", "letters-need-grid"));
  const { written, named } = scan(statements);
  let count = 0;
  for (const { text } of written) for (const { times } of directionsIn(text)) count += times;
  const [extra] = named;
  const isCount = named.length === 1 && Number(extra?.text) === count;
  if (extra && named.length !== count && !isCount && !isNumbering(named.map(({ text }) => Number(text))))
    throw new HopslideError(
      errorOf("bad-symbol", "number-among-letters", { line: extra.line, value: extra.text }),
    );

  function playAs(usual: Mover, pieces: Named[]): CheckedMoves {
    function* moves(): Generator<WrittenMove> {
      let at = 0;
      for (const one of written)
        for (const { text, direction, times } of directionsIn(one.text))
          for (let time = 0; time < times; time++, at++) {
            const piece = pieces[at];
            // A tile that moves left is on the gap's right.
            const steps = (piece?.leads ? "tile" : (one.mover ?? usual)) === "gap" ? 1 : -1;
            const position = positions.length === count ? positions[at]?.cells : undefined;
            yield {
              text: piece ? `${piece.text} ${text}` : text,
              cellIn: (_, gap) => cellFrom(gap, direction, steps, shape),
              piece: piece && shape.symbols.indexOf(piece.text),
              position,
            };
          }
    }
    return play(puzzle, pieces[0]?.leads ? "tile" : (written[0]?.mover ?? usual), moves(), count);
  }
  const playWith = (pieces: Named[]) =>
    reading === "gap" || reading === "tile"
      ? playAs(reading, pieces)
      : bestOf(playAs("gap", pieces), playAs("tile", pieces));

  const asPieces = playWith(named.length === count ? named : []);
  const mayNumberSteps =
    !named.some(({ isPiece }) => isPiece) && isNumbering(named.map(({ text }) => Number(text)));
  return mayNumberSteps && !solves(asPieces) ? bestOf(playWith([]), asPieces) : asPieces;
}

const HOP =
  /(white|black) hops (?:next door|over (\w+)),? (left|right)|([白黑])蛙向([左右])跳(?:到隔壁|[过過] ?(\S+?) ?[只隻])/gi;
const NUMBER_WORDS = ["one 一", "two 两 兩", "three 三"];

/** Reads hops as hopslide words them. Returns nothing if the text has none. */
export function playHops(puzzle: Puzzle, text: string): CheckedMoves | undefined {
  const moves = Array.from(text.matchAll(HOP), (match): WrittenMove => {
    const over = match[2] ?? match[6] ?? "0";
    const steps =
      1 + (NUMBER_WORDS.findIndex((words) => words.split(" ").includes(over)) + 1 || Number(over));
    const direction = /left|左/i.test(match[0]) ? 2 : 3;
    return {
      text: match[0],
      cellIn: (_, gap) => cellFrom(gap, direction, -steps, puzzle.shape),
      piece: /white|白/i.test(match[0]) ? 1 : 2,
    };
  });
  return moves.length > 0 ? play(puzzle, "hops", moves, moves.length) : undefined;
}

export const withoutHops = (text: string): string => text.replace(HOP, "");

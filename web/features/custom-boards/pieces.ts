// Draws the pieces of a custom board: square or round pieces with their symbols, knights, walls, and goal cells
// that may hold anything.
import { type SVGTemplateResult, svg } from "lit";
import type { BoardRenderer } from "../../core/renderer.js";
import { ANY_PIECE_MARK, FONT } from "../../core/renderer.js";
import type { Shape } from "../../engine/types/puzzle.js";
import { ANY, GAP } from "../../engine/types/puzzle.js";
import { WORDING } from "./wording.js";

const GAP_RING = "#ff9257";
const INK = "#26332e";
/**
 * A face colour and an edge colour for each kind of piece. They are used when a board has several pieces of one
 * kind.
 */
const COLOURS = [
  ["#ffb59b", "#d9775a"],
  ["#a9d3ff", "#6398d1"],
  ["#fff3d6", "#d9b877"],
  ["#d9c2ff", "#a183d6"],
  ["#ffe07a", "#d1a62e"],
  ["#b4ebc4", "#6fb588"],
  ["#ffc4de", "#d682a8"],
] as const;
const PLAIN_COLOURS = COLOURS[2];
const HOME_COLOURS = ["#c9efd6", "#7fbf9c"] as const;
const WALL_COLOURS = ["#8b9691", "#5d6964"] as const;

const KNIGHT_HEAD =
  "M31 77C31 64 43 60 46 47C41 51 37 52 33 55C29 61 23 60 19 56C16 53 17 49 19 45L29 29C31 25 34 23 37 22L38 10L46 19L52 11L54 21C72 25 79 46 75 77Z";
const KNIGHT_BASE = "M27 77H79Q83 77 83 82V89H23V82Q23 77 27 77Z";
const KNIGHT_COLOURS = {
  white: { coat: "#fffdf6", line: "#33403b", mark: "#33403b" },
  black: { coat: "#262d32", line: "#0b0e10", mark: "#dfe7ea" },
};

function knight(colour: keyof typeof KNIGHT_COLOURS) {
  const { coat, line, mark } = KNIGHT_COLOURS[colour];
  return svg`<g fill=${coat} stroke=${line} stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
    <ellipse cx="53" cy="89" rx="34" ry="5" fill="#000" opacity=".18" stroke="none"/><path d=${KNIGHT_HEAD}/><path d=${KNIGHT_BASE}/>
    <path d="M56 29C66 35 69 50 68 69M30 77H76" fill="none" stroke=${mark} stroke-width="2.5" opacity=".7"/>
    <circle cx="37" cy="33" r="3" fill=${mark} stroke="none"/><circle cx="23" cy="51" r="1.6" fill=${mark} stroke="none"/></g>`;
}

const WALL = svg`<rect x="4" y="4" width="92" height="92" rx="9" fill=${WALL_COLOURS[0]}/>
  <path d="M4 35H96M4 65H96M50 4V35M27 35V65M73 35V65M50 65V96" stroke=${WALL_COLOURS[1]} stroke-width="4"/>`;

/** The largest font size at which a symbol fits. A Chinese character is about twice as wide as a letter. */
function fontSizeOf(symbol: string, maxSize: number): number {
  const width = [...symbol].reduce((sum, character) => sum + (character > "\u2e7f" ? 1 : 0.62), 0);
  return Math.min(maxSize, (maxSize * 1.4) / width);
}

const symbolText = (symbol: string, maxSize: number, middle: number, fill = INK): SVGTemplateResult => {
  const size = fontSizeOf(symbol, maxSize);
  return svg`<text class=${fill === INK ? "numeral" : ""} x="50" y=${(middle + size * 0.36).toFixed(1)} text-anchor="middle" font-family=${FONT} font-size=${size.toFixed(1)} font-weight="700" fill=${fill}>${symbol}</text>`;
};

export const isWall = ({ symbols }: Shape, piece: number): boolean => symbols[piece] === "#";

export function customPieces(
  shape: Shape,
  isRound: boolean,
): Pick<BoardRenderer, "piece" | "thumbnail" | "paint" | "pieceName"> {
  const { symbols, hasRepeats, rule } = shape;
  const kinds = symbols.filter((symbol, piece) => piece !== GAP && symbol !== "#");
  const symbolOf = (piece: number) => (piece === ANY ? "?" : (symbols[piece] ?? ""));
  // White is the symbol W or 白 if there is one. Otherwise it is the first symbol, because contests write 0 for
  // white.
  const white = kinds.find((symbol) => /^[w白]$/i.test(symbol)) ?? kinds[0];
  const hasKnights = rule === "knight" && kinds.length <= 2;
  const knightColourOf = (piece: number) => {
    if (!hasKnights || !kinds.includes(symbolOf(piece))) return undefined;
    return symbolOf(piece) === white ? "white" : "black";
  };
  const coloursOf = (piece: number) => {
    if (isWall(shape, piece)) return WALL_COLOURS;
    if (!hasRepeats) return PLAIN_COLOURS;
    return COLOURS[kinds.indexOf(symbolOf(piece)) % COLOURS.length] ?? PLAIN_COLOURS;
  };
  // A dark, empty cell would look like a black knight, so the gap gets a ring.
  const marksGap = knightColourOf(1) !== undefined;
  const corner = isRound ? 46 : 14;

  return {
    piece(piece, isHome) {
      const knightColour = knightColourOf(piece);
      if (piece === ANY) return ANY_PIECE_MARK;
      if (knightColour) return knight(knightColour);
      if (isWall(shape, piece)) return WALL;
      const [face, edge] = isHome && !hasRepeats ? HOME_COLOURS : coloursOf(piece);
      return svg`<rect x="4" y="9" width="92" height="88" rx=${corner} fill=${edge}/>
        <rect class=${hasRepeats ? "" : isHome ? "home" : "tile"} x="4" y="3" width="92" height="87" rx=${corner} fill=${face}/>${symbolText(symbolOf(piece), 48, 47)}`;
    },

    thumbnail(piece) {
      const knightColour = knightColourOf(piece);
      if (piece === ANY) return ANY_PIECE_MARK;
      if (piece === GAP && marksGap)
        return svg`<circle cx="50" cy="50" r="22" fill="none" stroke=${GAP_RING} stroke-width="16"/>`;
      if (piece === GAP)
        return svg`<rect x="10" y="10" width="80" height="80" rx=${corner} fill="#000" opacity=".4"/>`;
      if (knightColour)
        return svg`<circle cx="50" cy="50" r="39" fill=${knightColour === "white" ? "#fff" : "#11171a"} stroke=${knightColour === "white" ? "#fff" : "#8fb5a8"} stroke-width="7"/>`;
      return svg`<rect class=${hasRepeats || isWall(shape, piece) ? "chip" : "tile"} x="3" y="3" width="94" height="94" rx=${corner} fill=${coloursOf(piece)[0]}/>${isWall(shape, piece) ? "" : symbolText(symbolOf(piece), 72, 50)}`;
    },

    paint(context, piece) {
      const knightColour = knightColourOf(piece);
      if (piece === GAP) return;
      context.fillStyle = knightColour ? KNIGHT_COLOURS[knightColour].coat : coloursOf(piece)[0];
      context.beginPath();
      if (knightColour || isRound) context.arc(50, 50, 45, 0, 2 * Math.PI);
      else context.rect(4, 4, 92, 92);
      if (piece !== ANY) context.fill();
      Object.assign(context, { strokeStyle: "#8fb5a8", lineWidth: 7 });
      if (knightColour === "black") context.stroke();
      if (knightColour || isWall(shape, piece)) return;
      const size = fontSizeOf(symbolOf(piece), 72);
      Object.assign(context, {
        fillStyle: piece === ANY ? "#8fb5a8" : INK,
        font: `700 ${size}px ${FONT}`,
        textAlign: "center",
      });
      context.fillText(symbolOf(piece), 50, 50 + size * 0.36);
    },

    pieceName(piece, { board, language }) {
      const knightColour = knightColourOf(piece);
      if (knightColour) return WORDING[language].custom.knight(knightColour === "white");
      if (piece === GAP) return board.piece.gap;
      return isWall(shape, piece) ? board.piece.wall : symbolOf(piece);
    },
  };
}

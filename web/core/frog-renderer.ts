// Draws frogs in a row of cups. A long row wraps onto several lines.
import { svg } from "lit";
import type { Shape } from "../engine/types/puzzle.js";
import { ANY, GAP } from "../engine/types/puzzle.js";
import { ANY_PIECE_MARK, type BoardRenderer, hop } from "./renderer.js";

const SPACE_FOR_HOPS = 72;
const CELL_HEIGHT = 150;
const SKINS = {
  white: { skin: "#ffffff", line: "#41524b", belly: "#ffe9c7", mouth: "#41524b" },
  black: { skin: "#20262b", line: "#0b0e10", belly: "#4b5861", mouth: "#e8eef0" },
};

function frog(colour: "white" | "black") {
  const { skin, line, belly, mouth } = SKINS[colour];
  return svg`
    <g class=${`frog ${colour}`} fill=${skin} stroke=${line} stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
      <path d="M30 80Q11 84 17 100L25 112 19 118H40L38 100M70 80Q89 84 83 100L75 112 81 118H60L62 100"/>
      <ellipse cx="50" cy="84" rx="28" ry="27"/>
      <ellipse cx="50" cy="91" rx="16" ry="16" fill=${belly} stroke="none"/>
      <path d="M13 36A17.5 17.5 0 1 1 45 24H55A17.5 17.5 0 1 1 87 36Q95 44 95 53C95 71 74 78 50 78S5 71 5 53Q5 44 13 36Z"/>
      <g stroke="none">
        <circle cx="28" cy="27" r="11.5" fill=${colour === "white" ? "#e4ece8" : "#fff"}/>
        <circle cx="72" cy="27" r="11.5" fill=${colour === "white" ? "#e4ece8" : "#fff"}/>
        <circle cx="29" cy="28" r="7" fill="#11171a"/><circle cx="71" cy="28" r="7" fill="#11171a"/>
        <circle cx="31.5" cy="25" r="2.2" fill="#fff"/><circle cx="73.5" cy="25" r="2.2" fill="#fff"/>
      </g>
      <path d="M22 53Q50 72 78 53" fill="none" stroke=${mouth} stroke-width="4"/>
    </g>`;
}

export function frogRenderer({ symbols }: Shape): BoardRenderer {
  const colourOf = (piece: number) => (symbols[piece] === "W" ? "white" : "black");
  const dotColourOf = (piece: number) => (colourOf(piece) === "white" ? "#fff" : "#11171a");
  const pieceName: BoardRenderer["pieceName"] = (piece, { board }) =>
    piece === ANY ? "?" : board.piece[piece === GAP ? "emptyCup" : colourOf(piece)];
  return {
    layout({ columns }, maxPerRow = columns) {
      const rows = Math.ceil(columns / Math.max(maxPerRow, 1));
      const perRow = Math.ceil(columns / rows);
      return {
        width: perRow * 100,
        height: SPACE_FOR_HOPS + rows * CELL_HEIGHT,
        cellHeight: CELL_HEIGHT,
        perRow,
        cells: Array.from({ length: columns }, (_, cup) => ({
          x: (cup % perRow) * 100,
          y: SPACE_FOR_HOPS + Math.floor(cup / perRow) * CELL_HEIGHT,
        })),
      };
    },

    background: ({ cells }) =>
      svg`${cells.map(
        ({ x, y }) => svg`
      <ellipse cx=${x + 50} cy=${y + 141} rx="38" ry="6" fill="#000" opacity=".14"/>
      <ellipse cx=${x + 50} cy=${y + 88} rx="45" ry="10" fill="#7d3a20"/>`,
      )}`,

    piece: (piece) => (piece === ANY ? ANY_PIECE_MARK : frog(colourOf(piece))),

    foreground: ({ cells }) =>
      svg`${cells.map(
        ({ x, y }) => svg`<g transform="translate(${x} ${y})">
      <path class="cup" d="M5 88Q50 108 95 88L83 133Q81 142 70 142H30Q19 142 17 133Z" fill="#e2794a"/>
      <path d="M5 88Q50 108 95 88L92.5 98Q50 117 7.5 98Z" fill="#fff" opacity=".38"/></g>`,
      )}`,

    interpolate: (from, to, progress) => hop(from, to, progress, Math.abs(to.x - from.x) > 100 ? 104 : 66),

    thumbnail(piece) {
      if (piece === ANY) return ANY_PIECE_MARK;
      return piece === GAP
        ? svg`<circle cx="50" cy="50" r="22" fill="none" stroke="#a8431a" stroke-width="16"/>`
        : svg`<circle cx="50" cy="50" r="41" fill=${dotColourOf(piece)} stroke=${dotColourOf(piece)} stroke-width="7"/>`;
    },

    paint(context, piece) {
      if (piece === ANY) return;
      context.beginPath();
      context.arc(50, 50, piece === GAP ? 22 : 41, 0, 2 * Math.PI);
      context.fillStyle = dotColourOf(piece);
      context.strokeStyle = piece === GAP ? "#a8431a" : dotColourOf(piece);
      context.lineWidth = piece === GAP ? 16 : 7;
      if (piece !== GAP) context.fill();
      context.stroke();
    },

    rule: ({ reach }, text) => text.rules.frogs(reach),
    pieceName,
    cellName: (_shape, cells, cup, text) => text.board.frogAt(pieceName(cells[cup] ?? GAP, text), cup + 1),
    moveName: (_shape, { piece, from, to }, text) =>
      text.board.hops(colourOf(piece) === "white", Math.abs(to - from) - 1, to < from ? "left" : "right"),
  };
}

import { gridShape } from "../../core/geometry.js";
import type { OptionValues } from "../../engine/options.js";
import type { Puzzle, Shape } from "../../engine/types/puzzle.js";

function blank(
  kind: Shape["kind"],
  rows: number,
  columns: number,
  tools: Puzzle["tools"],
  reach = 1,
): Puzzle {
  const empty = { text: "", cells: new Uint8Array(rows * columns) };
  return {
    shape: gridShape({ kind, rows, columns, reach, symbols: [] }),
    start: empty,
    goal: empty,
    goalAssumed: false,
    notes: [],
    positions: 0,
    isProofExpected: false,
    tools,
    sides: [],
  };
}

const TILES = blank("tiles", 3, 3, { resize: false });
const FROGS = blank(
  "frogs",
  1,
  7,
  { addWhite: false, addBlack: false, remove: false, recolour: false, reach: false },
  3,
);
const CUSTOM_ROW = blank("custom", 1, 7, {});
const CUSTOM_GRID = blank("custom", 3, 3, {});

/**
 * An empty board to show until the puzzle is parsed. Its shape is a guess; if that is wrong, the widget's height
 * changes once.
 */
export function placeholderFor({ start = "", rules }: OptionValues): Puzzle {
  if (rules !== undefined)
    return /^\s*(row|grid)/i.test(rules) && !/\S[/\n]\s*\S/.test(start) ? CUSTOM_ROW : CUSTOM_GRID;
  return /[\d０-９]/.test(start) && !/[wb]{2}/i.test(start) ? TILES : FROGS;
}

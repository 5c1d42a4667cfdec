// Sorts the words of a list of moves by kind.
import type { Shape } from "../../types/puzzle.js";

export interface Token {
  /**
   * "directions" is one direction or several run together. "cells" can only be part of a position. "known" is a word
   * that may stand among moves, and "word" is any other.
   */
  kind: "directions" | "number" | "cells" | "piece" | "known" | "word" | "mark";
  text: string;
  from: number;
}

const whole = (words: string) => new RegExp(`^(?:${words})$`, "i");

const GAP_WORDS = "gap|blank|empty|space|hole|zero|空格|空位|空白|空";
const TILE_WORDS = "tiles?|pieces?|数字|數字";
const COUNT_WORDS = "moves|steps|hops|length|depth|步数|步數|长度|長度|深度";
const OTHER_WORDS =
  "move[ds]?|slides?|swap|step|hop|jump|go|action|direction|path|route|solution|answer|result|output|sequence|" +
  "state|board|position|initial|start|goal|final|cups?|cells?|frog|square|" +
  "to|into|from|the|then|and|with|of|in|at|is|are|my|a|" +
  "number|num|count|total|minimum|min|fewest|shortest|optimal|taken|needed|required|found|reached|solved|done|" +
  "最少|最短|路径|路徑|答案|解法|步骤|步驟|结果|結果|需要|然后|然後|方向|状态|狀態|初始|目标|目標|杯子|[第步共向往朝移动動滑走把将將解是为為的从從到号號次跳杯总總]";

export const GAP_WORD = whole(`${GAP_WORDS}|[0x_.*]`);
export const TILE_WORD = whole(TILE_WORDS);
export const COUNT_WORD = whole(COUNT_WORDS);
const KNOWN = whole([GAP_WORDS, TILE_WORDS, COUNT_WORDS, OTHER_WORDS].join("|"));

const NAMES = ["up", "down", "left", "right"];
/** The ways to write the four directions, each in the order of `NAMES`. */
const SYMBOLS = "UDLRudlr上下左右↑↓←→⬆⬇⬅➡";
const CHINESE_WORDS = [GAP_WORDS, TILE_WORDS, COUNT_WORDS, OTHER_WORDS]
  .flatMap((words) => words.split("|"))
  .filter((word) => !/^[a-z]/.test(word));

const NOT_MOVES =
  "https?://\\S*|(?:19|20)\\d\\d[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?:\\d\\d:\\d\\d|\\d+\\.\\d+(?= ?m?s\\b)";
const PATTERN =
  `(${NOT_MOVES})|([上下左右↑↓←→⬆⬇⬅➡]\\d{0,3}|(?:[UDLR]{1,999}\\d{0,3}){1,99}(?![a-z\\d])|(?:[udlr]{1,999}\\d{0,3}){1,99}(?![A-Za-z\\d]))|` +
  `((?:-1\\b|[\\dWBwbxX._*□]{1,999})(?![a-z]))|(${CHINESE_WORDS.join("|")}|第?[一二三四五六七八九十]+|[A-Z]?[a-z]+|\\d+|[A-Z]+|\\p{L})|([-=]{1,3}>|\\S)`;
const TOKEN = new RegExp(PATTERN, "gu");

/** Whether a word is a direction with a typo, as "rigth" and "RDX" are. */
export function isNearMiss({ text }: Token): boolean {
  const sorted = (word: string) => [...word.toLowerCase()].sort().join("");
  const isOneShort = (longer: string, shorter: string) =>
    [...longer].some((_, at) => longer.slice(0, at) + longer.slice(at + 1) === shorter);
  const word = text.length < 7 ? sorted(text) : "";
  const isName = NAMES.slice(1)
    .map(sorted)
    .some((name) => name === word || isOneShort(name, word) || isOneShort(word, name));
  return isName || (/^([A-Z]+|[a-z]+)$/.test(text) && text.replace(/[udlr]/gi, "").length <= 1);
}

function kindOf(
  { 0: text, 1: other, 2: directions, 3: cells, 4: word }: RegExpMatchArray,
  shape: Shape,
): Token["kind"] {
  if (directions || NAMES.includes(text.toLowerCase())) return "directions";
  if (/^(-1|\d+)$/.test(text)) return "number";
  if (cells && (shape.kind === "frogs" || !/[wb]/i.test(text) || /\d/.test(text))) return "cells";
  if (other || cells || word) return KNOWN.test(text) ? "known" : "word";
  return "mark";
}

/** On a custom board a word that is a piece's symbol is that piece, unless the user has said that letters are directions. */
export function tokensOf(text: string, shape: Shape, pieces: readonly string[]): Token[] {
  const tokens: Token[] = [];
  for (const { 0: chunk, index } of text.matchAll(/[^\s,]+|,/g)) {
    if (pieces.includes(chunk)) tokens.push({ kind: "piece", text: chunk, from: index });
    else {
      // A point after a number ends a sentence or numbers a step, unless a position needs it as its gap.
      const isPosition =
        chunk.length >= shape.columns &&
        shape.kind !== "frogs" &&
        /^\d{2,}\.$/.test(chunk) &&
        (chunk.length > 3 || shape.columns === 3);
      const plain = isPosition ? chunk : chunk.replace(/(^|[^\d.])(\d\d?)\.(?![\d.])/g, "$1$2)");
      for (const match of plain.replace(/([a-z])_(?=[a-z])/g, "$1 ").matchAll(TOKEN))
        tokens.push({ kind: kindOf(match, shape), text: match[0], from: index + match.index });
    }
  }
  return tokens;
}

/** Each direction in a token as its place in up, down, left, right, with how often it is repeated. */
export function* directionsIn(text: string): Generator<{ text: string; direction: number; times: number }> {
  const named = NAMES.indexOf(text.toLowerCase());
  if (named >= 0) yield { text, direction: named, times: 1 };
  else
    for (const [, symbol = "", times] of text.matchAll(/(\D)(\d*)/g))
      yield { text: symbol, direction: SYMBOLS.indexOf(symbol) % 4, times: Number(times || 1) };
}

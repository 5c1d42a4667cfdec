// Sorts the words of a list of moves by kind.
import type { Shape } from "../../types/puzzle.js";
import { wholeWord } from "../labels.js";
import { matchesOf } from "../tokens.js";

export interface Token {
  /**
   * "directions" is one direction or several run together. "cells" can only be part of a position. "known" is a word
   * that may stand among moves, and "word" is any other.
   */
  kind: "directions" | "number" | "cells" | "piece" | "known" | "word" | "mark";
  text: string;
  from: number;
}

const GAP_WORDS = "gap|blank|empty|space|hole|zero|空格|空位|空白|空";
const TILE_WORDS = "tiles?|pieces?|数字|數字";
const COUNT_WORDS = "moves|steps|hops|length|depth|次数|次數|步数|步數|长度|長度|深度";
const KNOWN_WORDS = [
  GAP_WORDS,
  TILE_WORDS,
  COUNT_WORDS,
  "move[ds]?|slides?|swap|step|hop|jump|go|actions?|directions?|path|route|solution|answer|ans|result|output|sequence",
  "state|board|position|initial|start|goal|final|cups?|cells?|frog|square|to|into|from|the|then|and|with|of|in|at",
  "i|it|here|is|are|my|number|num|count|total|minimum|min|fewest|shortest|optimal|taken|needed|required|found|reached|solved",
  "最少|最短|路径|路徑|答案|解法|步骤|步驟|结果|結果|需要|然后|然後|方向|状态|狀態|初始|目标|目標|杯子",
  "第[一二三四五六七八九十]+|[一了第步共向往朝移动動滑走把将將解是为為的从從到号號次跳杯总總]",
].join("|");

export const GAP_WORD = wholeWord(`${GAP_WORDS}|[0x_.*]`);
export const TILE_WORD = wholeWord(TILE_WORDS);
export const COUNT_WORD = wholeWord(COUNT_WORDS);
const KNOWN_WORD = wholeWord(KNOWN_WORDS);

const NAMES = ["up", "down", "left", "right"];
/** The other ways to write the four directions, each in the order of `NAMES`. */
const SYMBOLS = "UDLRudlr上下左右↑↓←→⬆⬇⬅➡";

const LINK_OR_TIME =
  "https?://\\S*|\\d{4}[-/]\\d\\d?[-/]\\d\\d?(?![-\\d])|\\d\\d?[-/]\\d\\d?[-/]\\d{4}|^0\\.\\d+$|\\d\\d?:\\d\\d:\\d\\d";
/** A very long run is taken in parts, because a regular expression keeps a place to go back to for each repeat. */
const runOf = (letters: string) =>
  `(?:[${letters}]\\d{0,3}){1,9999}(?![A-Za-z\\d])|(?:[${letters}]\\d{0,3}){9999}`;
const DIRECTIONS = `[${SYMBOLS.slice(8)}]\\d{0,3}|${runOf("UDLR")}|${runOf("udlr")}`;
const CELLS = "(?:-1\\b|[\\dWBwbxX._*]{1,999})(?![a-z]|[A-Z]{2})";
const CHINESE_WORDS = KNOWN_WORDS.split("|").filter((word) => !/^[a-z]/.test(word));
const WORD = `${CHINESE_WORDS.join("|")}|[A-Z]?[a-z]+|\\d+|[A-Z]+|\\p{L}`;
const TOKEN = new RegExp(`(${LINK_OR_TIME})|(${DIRECTIONS})|(${CELLS})|(${WORD})|[-=]{1,3}>|\\S`, "gu");

function kindOf([text, other, directions, cells, word]: RegExpMatchArray, shape: Shape): Token["kind"] {
  if (directions || NAMES.includes(text.toLowerCase())) return "directions";
  if (/^(-1|\d+)$/.test(text)) return "number";
  if (
    (cells && (shape.kind === "frogs" || !/^[wb]{2,}$|^[wWB]$/.test(text))) ||
    /^(none|null|nil|nan)$/i.test(text)
  )
    return "cells";
  if (other || cells || word) return KNOWN_WORD.test(text) ? "known" : "word";
  return "mark";
}

/** `pieces` are the symbols of a custom board that are to be taken as its pieces. */
export function tokensOf(line: string, shape: Shape, pieces: readonly string[]): Token[] {
  const tokens: Token[] = [];
  const isRow = shape.rows > 1 && shape.columns < 4 && /^\s*\S+\s*$/.test(line);
  for (const { 0: chunk, index } of matchesOf(line, /[^\s,]+|,/g)) {
    if (pieces.includes(chunk)) {
      tokens.push({ kind: "piece", text: chunk, from: index });
      continue;
    }
    // A point after a short number marks a step or ends a sentence, unless it is the gap at the end of a row.
    const text =
      isRow && chunk.length === shape.columns ? chunk : chunk.replace(/(^|[->])(\d\d?)\.(?![\d./])/, "$1$2)");
    for (const match of matchesOf(text.replace(/([ac-vx-z][a-z])_(?=[a-z])/g, "$1 "), TOKEN)) {
      const from = index + match.index;
      const isHyphen = match[0] === "-1" && /\w/.test(text[match.index - 1] ?? "");
      if (isHyphen)
        tokens.push({ kind: "mark", text: "-", from }, { kind: "number", text: "1", from: from + 1 });
      else tokens.push({ kind: kindOf(match, shape), text: match[0], from });
    }
  }
  return tokens;
}

export const isMove = ({ kind }: Token): boolean =>
  kind === "directions" || kind === "number" || kind === "piece";

/** Whether a word is a direction with a typo, as "rigth" and "RDX" are. */
export function isNearMiss({ text }: Token): boolean {
  const lower = text.toLowerCase();
  const lacking = (letters: string, word: string) =>
    [...letters].filter((letter) => !word.includes(letter)).length;
  const isName = NAMES.slice(1).some(
    (name) => Math.abs(name.length - lower.length) < 2 && lacking(name, lower) + lacking(lower, name) < 2,
  );
  return isName || (/^([A-Z]+|[a-z]+)$/.test(text) && lacking(lower, "udlr") < 2);
}

/** Each direction in a token as its place in up, down, left, right, with how often it is repeated. */
export function* directionsIn(text: string): Generator<{ text: string; direction: number; times: number }> {
  const named = NAMES.indexOf(text.toLowerCase());
  if (named >= 0) yield { text, direction: named, times: 1 };
  else
    for (const [, symbol = "", times] of matchesOf(text, /(\D)(\d*)/g))
      yield { text: symbol, direction: SYMBOLS.indexOf(symbol) % 4, times: Number(times || 1) };
}

/** Whether numbers go up by one from 0 or 1, and so number the steps. */
export const isNumbering = (numbers: number[]): boolean =>
  numbers.length > 1 &&
  (numbers[0] ?? 0) < 2 &&
  numbers.every((number, at) => number === (numbers[0] ?? 0) + at);

import { count } from "../engine/format.js";
import type { Language } from "./language.js";

const WAYS = { up: "上", down: "下", left: "左", right: "右" };

const en = {
  language: "en" as Language,
  start: "Start",
  goal: "Goal",
  rules: {
    tiles: "Slide one tile at a time into the gap beside it, and reach the goal in the fewest moves.",
    frogs: (reach: number) =>
      `A frog hops into the empty cup from ${reach === 1 ? "the next cup only" : `up to ${reach} cups away, on either side`}: reach the goal in the fewest hops.`,
  },
  board: {
    name: { tiles: "Sliding tiles", frogs: "Frogs and cups", custom: "Pieces and a gap" },
    piece: { gap: "gap", emptyCup: "empty", white: "white", black: "black", wall: "wall" },
    /** These separate the pieces and the rows when a screen reader reads a board. */
    comma: ", ",
    semicolon: "; ",
    square: (row: number, column: number) => `row ${row}, column ${column}`,
    frogAt: (piece: string, cup: number) => `${piece}, cup ${cup}`,
    slides: (tile: string, direction: "up" | "down" | "left" | "right") =>
      `slide ${tile} ${direction === "up" || direction === "down" ? direction : `to the ${direction}`}`,
    hops: (isWhite: boolean, over: number, direction: "left" | "right") =>
      `${isWhite ? "white" : "black"} hops ${over === 0 ? "next door" : `over ${["one", "two", "three"][over - 1] ?? over}`}, ${direction}`,
  },
  playback: {
    label: "Playback",
    first: "First",
    previous: "Previous",
    play: "Play",
    pause: "Pause",
    next: "Next",
    last: "Last",
    step: "Step",
    speed: "Speed",
    perSecond: (n: number) => `${count(n)}/s`,
    fullSpeed: "Full",
    stepOf: (step: number, last: number) => `Step ${count(step)} of ${count(last)}`,
  },
};

const zhHans: typeof en = {
  language: "zh-Hans",
  start: "初始",
  goal: "目标",
  rules: {
    tiles: "每步把空格旁的一个数字移入空格，用最少的步数排成目标。",
    frogs: (reach) =>
      `每步让一只青蛙跳进空杯，左右都行，${reach === 1 ? "但只能从隔壁跳" : `最远跳 ${reach} 个杯子（越过 ${reach - 1} 只）`}，用最少的步数排成目标。`,
  },
  board: {
    name: { tiles: "九宫重排", frogs: "青蛙跳杯子", custom: "棋子与空位" },
    piece: { gap: "空格", emptyCup: "空杯", white: "白蛙", black: "黑蛙", wall: "墙" },
    comma: "，",
    semicolon: "；",
    square: (row, column) => `第 ${row} 行第 ${column} 列`,
    frogAt: (piece, cup) => `${piece}，第 ${cup} 个杯子`,
    slides: (tile, direction) => `把 ${tile} 向${WAYS[direction]}移`,
    hops: (isWhite, over, direction) =>
      `${isWhite ? "白" : "黑"}蛙向${WAYS[direction]}${over === 0 ? "跳到隔壁" : `跳过${["一", "两", "三"][over - 1] ?? over}只`}`,
  },
  playback: {
    label: "播放控制",
    first: "第一步",
    previous: "上一步",
    play: "播放",
    pause: "暂停",
    next: "下一步",
    last: "最后一步",
    step: "步骤",
    speed: "速度",
    perSecond: (n) => `${count(n)}/秒`,
    fullSpeed: "全速",
    stepOf: (step, last) => `第 ${count(step)} 步，共 ${count(last)} 步`,
  },
};

const zhHant: typeof en = {
  language: "zh-Hant",
  start: "起始",
  goal: "目標",
  rules: {
    tiles: "每步把空格旁的一個數字移入空格，用最少的步數排成目標。",
    frogs: (reach) =>
      `每步讓一隻青蛙跳進空杯，左右都可以，${reach === 1 ? "但只能從隔壁跳" : `最遠跳 ${reach} 個杯子（越過 ${reach - 1} 隻）`}，用最少的步數排成目標。`,
  },
  board: {
    name: { tiles: "九宮重排", frogs: "青蛙跳杯子", custom: "棋子與空位" },
    piece: { gap: "空格", emptyCup: "空杯", white: "白蛙", black: "黑蛙", wall: "牆" },
    comma: "，",
    semicolon: "；",
    square: (row, column) => `第 ${row} 列第 ${column} 行`,
    frogAt: (piece, cup) => `${piece}，第 ${cup} 個杯子`,
    slides: (tile, direction) => `把 ${tile} 向${WAYS[direction]}移`,
    hops: (isWhite, over, direction) =>
      `${isWhite ? "白" : "黑"}蛙向${WAYS[direction]}${over === 0 ? "跳到隔壁" : `跳過${["一", "兩", "三"][over - 1] ?? over}隻`}`,
  },
  playback: {
    label: "播放控制",
    first: "第一步",
    previous: "上一步",
    play: "播放",
    pause: "暫停",
    next: "下一步",
    last: "最後一步",
    step: "步驟",
    speed: "速度",
    perSecond: (n) => `${count(n)}/秒`,
    fullSpeed: "全速",
    stepOf: (step, last) => `第 ${count(step)} 步，共 ${count(last)} 步`,
  },
};

export const WORDING = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };
export type Messages = typeof WORDING.en;

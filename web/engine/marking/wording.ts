// The comments in a marked sheet, and the errors that are about a whole sheet.
import { count, many } from "../format.js";
import type { CheckedMoves } from "../types/moves.js";
import { en as enBase } from "../wording/en.js";
import { zhHans as zhHansBase } from "../wording/zh-hans.js";
import { zhHant as zhHantBase } from "../wording/zh-hant.js";

const en = {
  ...enBase,
  errors: {
    ...enBase.errors,
    "no-sheet": "This is not a sheet of moves. A row near the top must name the columns start and moves.",
    "which-moves":
      "It is not clear which column holds the moves. Name it moves, or choose it. The columns are: {names}.",
    "no-such-column": "There is no column named “{value}”. The columns are: {names}.",
    "sheet-not-utf8": "The file is not UTF-8, so its names would be lost. Save it as CSV UTF-8.",
  },
  marks: {
    unreadPuzzle: "The puzzle cannot be read.",
    unreadMoves: "The moves cannot be read.",
    date: "A spreadsheet may have turned them into a date or a number.",
    illegal: (move: number, why: string) => `Move ${count(move)} is not legal: ${why}.`,
    why: {
      edge: "it would go off the edge of the board",
      nothing: "the board has no such piece or place",
      gap: "that place is the gap itself",
      far: "that piece is too far from the gap",
      way: "that piece may not go that way",
      leap: "it is not one move from the position before",
      "no-gap": "neither place is the gap",
      "other-piece": "it would move a different piece from the one named",
      "other-position": "it does not make the position that is written after it",
    },
    unproved: "The fewest moves were not proved in the time and memory allowed.",
    longer: (extra: number) => `That is ${many(extra, "move")} more than the fewest.`,
    noRoute: "There is no route.",
    rightlyNoRoute: "There is no route, as the answer says.",
    wronglyNoRoute: "The answer says that there is no route, but there is one.",
    onlyNumber: "This is a number, with no moves.",
    rightNumber: "This is the right number of moves, but the moves are not given.",
    noMoves: "There are no moves.",
    miscounted: (claimed: number, written: number) =>
      `The count says ${count(claimed)}, but the list has ${many(written, "move")}.`,
    fallsShort: "The moves are legal, but they do not end at the goal.",
    readings: {
      tile: "The directions were read as moves of the tiles.",
      cells: "The numbers were read as places, counted from 0.",
      cellPairs: "The numbers were read as pairs of places, counted from 0.",
      cups: "The numbers were read as places, counted from 1.",
      cupPairs: "The numbers were read as pairs of places, counted from 1.",
    } as Partial<Record<CheckedMoves["style"], string>>,
  },
};

const zhHans: typeof en = {
  ...zhHansBase,
  errors: {
    ...zhHansBase.errors,
    "no-sheet": "这不是一张走法表。表头须有“初始状态”（start）和“走法”（moves）两列。",
    "which-moves": "无法确定哪一列是走法。请把它命名为“走法”，或指定一列。现有的列：{names}。",
    "no-such-column": "没有名为“{value}”的列。现有的列：{names}。",
    "sheet-not-utf8": "这个文件不是 UTF-8 编码，姓名会变成乱码。请另存为“CSV UTF-8”。",
  },
  marks: {
    unreadPuzzle: "无法读取题目。",
    unreadMoves: "无法读取走法。",
    date: "电子表格可能把它变成了日期或数值。",
    illegal: (move, why) => `第 ${count(move)} 步不合规则：${why}。`,
    why: {
      edge: "会走出棋盘",
      nothing: "棋盘上没有这个棋子或位置",
      gap: "那个位置就是空位",
      far: "那个棋子离空位太远",
      way: "那个棋子不能朝这个方向走",
      leap: "从上一个局面一步走不到",
      "no-gap": "两个位置都不是空位",
      "other-piece": "移动的不是所写的那个棋子",
      "other-position": "走出的局面与后面所写的不同",
    },
    unproved: "在允许的时间和内存内未能证明最少步数。",
    longer: (extra) => `比最少步数多 ${count(extra)} 步。`,
    noRoute: "此题无解。",
    rightlyNoRoute: "此题无解，与答案一致。",
    wronglyNoRoute: "答案说此题无解，但其实有解。",
    onlyNumber: "只有一个数，没有走法。",
    rightNumber: "步数是对的，但没有给出走法。",
    noMoves: "没有走法。",
    miscounted: (claimed, written) => `写的步数是 ${count(claimed)}，列出的却有 ${count(written)} 步。`,
    fallsShort: "每一步都合规则，但最后没有到达目标。",
    readings: {
      tile: "方向按数字的移动方向理解。",
      cells: "数字按位置理解，从 0 数起。",
      cellPairs: "数字按成对的位置理解，从 0 数起。",
      cups: "数字按位置理解，从 1 数起。",
      cupPairs: "数字按成对的位置理解，从 1 数起。",
    },
  },
};

const zhHant: typeof en = {
  ...zhHantBase,
  errors: {
    ...zhHantBase.errors,
    "no-sheet": "這不是一張走法表。標題列須有「起始狀態」（start）和「走法」（moves）兩欄。",
    "which-moves": "無法確定哪一欄是走法。請把它命名為「走法」，或指定一欄。現有的欄：{names}。",
    "no-such-column": "沒有名為「{value}」的欄。現有的欄：{names}。",
    "sheet-not-utf8": "這個檔案不是 UTF-8 編碼，姓名會變成亂碼。請另存為「CSV UTF-8」。",
  },
  marks: {
    unreadPuzzle: "無法讀取題目。",
    unreadMoves: "無法讀取走法。",
    date: "試算表可能把它變成了日期或數值。",
    illegal: (move, why) => `第 ${count(move)} 步不合規則：${why}。`,
    why: {
      edge: "會走出棋盤",
      nothing: "棋盤上沒有這個棋子或位置",
      gap: "那個位置就是空位",
      far: "那個棋子離空位太遠",
      way: "那個棋子不能朝這個方向走",
      leap: "從上一個盤面一步走不到",
      "no-gap": "兩個位置都不是空位",
      "other-piece": "移動的不是所寫的那個棋子",
      "other-position": "走出的盤面與後面所寫的不同",
    },
    unproved: "在允許的時間和記憶體內未能證明最少步數。",
    longer: (extra) => `比最少步數多 ${count(extra)} 步。`,
    noRoute: "此題無解。",
    rightlyNoRoute: "此題無解，與答案一致。",
    wronglyNoRoute: "答案說此題無解，但其實有解。",
    onlyNumber: "只有一個數，沒有走法。",
    rightNumber: "步數是對的，但沒有給出走法。",
    noMoves: "沒有走法。",
    miscounted: (claimed, written) => `寫的步數是 ${count(claimed)}，列出的卻有 ${count(written)} 步。`,
    fallsShort: "每一步都合規則，但最後沒有到達目標。",
    readings: {
      tile: "方向按數字的移動方向理解。",
      cells: "數字按位置理解，從 0 數起。",
      cellPairs: "數字按成對的位置理解，從 0 數起。",
      cups: "數字按位置理解，從 1 數起。",
      cupPairs: "數字按成對的位置理解，從 1 數起。",
    },
  },
};

export const MARKING_WORDING = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };
export type MarkingMessages = typeof en;

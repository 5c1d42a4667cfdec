import { extendWording } from "../core/language.js";
import { WORDING as CORE } from "../core/wording.js";
import { count, many } from "../engine/format.js";
import type { ErrorData } from "../engine/types/errors.js";
import { enLoading, zhHansLoading, zhHantLoading } from "../engine/wording/loading.js";

const en = {
  moves: (n: number) => many(n, "move"),
  fewest: "The fewest possible",
  noRoute: "No route",
  unreachable: "No moves lead from this start to this goal",
  inGoal: (message: string) => `In the goal: ${message}`,
  /** An error has the message for its reason if there is one, and otherwise the message for its code. */
  errors: {
    ...enLoading,
    empty: "Give the tag a start, such as “12345678.” or “WWW*BBB”.",
    "no-gap": "There is no gap. Write “.” among tiles, or “*” among frogs.",
    "many-gaps": "There is more than one gap.",
    "bad-symbol":
      "“{symbol}” does not belong here. Write a position like “1 2 3/4 5 .” or “WWW*BBB”. For other notations, use hopslide.js.",
    "tile-twice": "Tile {tile} appears twice, and {missing} is missing.",
    "tile-too-high": "Tile {tile} is too high for this many cells, and {missing} is missing.",
    ragged: "Row {row} has a length of {cells}, but the first row's is {expected}.",
    "bad-shape": "The cells do not make a grid. Put a / between its rows, as in “1 2 3/4 5 .”.",
    "mixed-puzzles": "One of the start and the goal is tiles, and the other is frogs.",
    "frames-differ": "The start is {start}, but the goal is {goal}.",
    "rows-differ": "The start has {start} cups, but the goal has {goal}.",
    "second-board": "There is more than one position.",
    "third-board": "There are more than two positions. For a list of puzzles, use hopslide.js.",
    "unknown-goal": "“{value}” is neither a position nor one of: {names}.",
    "too-large": "This is too large. A grid may be up to 10×10, and a row may have 31 cups.",
    "too-large-to-replay":
      "This puzzle has more than two million positions. Use hopslide.js and <hopslide-puzzle> for it.",
    "custom-board": "A board with rules of its own needs hopslide.js and <hopslide-puzzle>.",
    "not-a-whole-number": "{option} must be a whole number from {least} up, not “{value}”.",
    "unknown-choice": "{option} must be one of {names}, not “{value}”.",
    limit: "This device has too little memory for the search.",
  },
};

const zhHans: typeof en = {
  moves: (n) => `${count(n)} 步`,
  fewest: "最少步数",
  noRoute: "无解",
  unreachable: "怎么走都到不了这个目标",
  inGoal: (message) => `目标有误：${message}`,
  errors: {
    ...zhHansLoading,
    empty: "请给标签加上 start，例如“12345678.”或“WWW*BBB”。",
    "no-gap": "缺少空格。数字里请写“.”，青蛙里请写“*”。",
    "many-gaps": "空格不止一个。",
    "bad-symbol":
      "这里不该有“{symbol}”。局面请写成“1 2 3/4 5 .”或“WWW*BBB”的样子。其他写法请用 hopslide.js。",
    "tile-twice": "数字 {tile} 出现了两次，缺少 {missing}。",
    "tile-too-high": "数字 {tile} 超出了格子数，缺少 {missing}。",
    ragged: "第 {row} 行有 {cells} 格，而第一行有 {expected} 格。",
    "bad-shape": "这些格子排不成棋盘。请用 / 分隔各行，例如“1 2 3/4 5 .”。",
    "mixed-puzzles": "初始状态和目标一个是数字，一个是青蛙。",
    "frames-differ": "初始状态是 {start}，目标却是 {goal}。",
    "rows-differ": "初始状态有 {start} 个杯子，目标却有 {goal} 个。",
    "second-board": "局面不止一个。",
    "third-board": "局面多于两个。多道题请用 hopslide.js。",
    "unknown-goal": "“{value}”既不是局面，也不是以下名称之一：{names}。",
    "too-large": "太大了。棋盘最大 10×10，杯子最多 31 个。",
    "too-large-to-replay": "这道题的局面超过两百万个，请改用 hopslide.js 和 <hopslide-puzzle>。",
    "custom-board": "自定义规则的棋盘需要 hopslide.js 和 <hopslide-puzzle>。",
    "not-a-whole-number": "{option} 必须是不小于 {least} 的整数，不能是“{value}”。",
    "unknown-choice": "{option} 必须是 {names} 之一，不能是“{value}”。",
    limit: "这台设备的内存不够完成搜索。",
  },
};

const zhHant: typeof en = {
  moves: (n) => `${count(n)} 步`,
  fewest: "最少步數",
  noRoute: "無解",
  unreachable: "怎麼走都到不了這個目標",
  inGoal: (message) => `目標有誤：${message}`,
  errors: {
    ...zhHantLoading,
    empty: "請給標籤加上 start，例如「12345678.」或「WWW*BBB」。",
    "no-gap": "缺少空格。數字裡請寫「.」，青蛙裡請寫「*」。",
    "many-gaps": "空格不只一個。",
    "bad-symbol":
      "這裡不該有「{symbol}」。盤面請寫成「1 2 3/4 5 .」或「WWW*BBB」的樣子。其他寫法請用 hopslide.js。",
    "tile-twice": "數字 {tile} 出現了兩次，缺少 {missing}。",
    "tile-too-high": "數字 {tile} 超出了格子數，缺少 {missing}。",
    ragged: "第 {row} 列有 {cells} 格，而第一列有 {expected} 格。",
    "bad-shape": "這些格子排不成棋盤。請用 / 分隔各列，例如「1 2 3/4 5 .」。",
    "mixed-puzzles": "起始狀態和目標一個是數字，一個是青蛙。",
    "frames-differ": "起始狀態是 {start}，目標卻是 {goal}。",
    "rows-differ": "起始狀態有 {start} 個杯子，目標卻有 {goal} 個。",
    "second-board": "盤面不只一個。",
    "third-board": "盤面多於兩個。多道題請用 hopslide.js。",
    "unknown-goal": "「{value}」既不是盤面，也不是以下名稱之一：{names}。",
    "too-large": "太大了。棋盤最大 10×10，杯子最多 31 個。",
    "too-large-to-replay": "這道題的盤面超過兩百萬個，請改用 hopslide.js 和 <hopslide-puzzle>。",
    "custom-board": "自訂規則的棋盤需要 hopslide.js 和 <hopslide-puzzle>。",
    "not-a-whole-number": "{option} 必須是不小於 {least} 的整數，不能是「{value}」。",
    "unknown-choice": "{option} 必須是 {names} 之一，不能是「{value}」。",
    limit: "這台裝置的記憶體不夠完成搜尋。",
  },
};

export const WORDING = extendWording(CORE, { en, "zh-Hans": zhHans, "zh-Hant": zhHant });

/** Fills an error's message with its details. */
export function messageOf({ code, reason, details }: ErrorData, text: typeof en): string {
  const templates: Record<string, string> = text.errors;
  const template = templates[reason] ?? templates[code] ?? reason;
  const message = template.replace(/\{(\w+)\}/g, (_, name) => details[name] ?? "");
  return details.board === "goal" ? text.inGoal(message) : message;
}

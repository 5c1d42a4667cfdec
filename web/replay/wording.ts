import { extendWording } from "../core/language.js";
import { WORDING as CORE } from "../core/wording.js";
import { count, many } from "../engine/format.js";
import type { ErrorData } from "../engine/types/errors.js";
import type { Position } from "../engine/types/puzzle.js";
import { enLoading, zhHansLoading, zhHantLoading } from "../engine/wording/loading.js";
import type { Solved } from "./solver.js";

const en = {
  moves: (n: number) => many(n, "move"),
  fewest: "The fewest possible",
  noRoute: "No route",
  unreachable: "The goal cannot be reached",
  goalAssumed: (goal: string) => `No goal was given, so “${goal}” was assumed.`,
  frogsDiffer: (inStart: number, inGoal: number) =>
    `The start has ${many(inStart, "white frog")}, but the goal has ${inGoal}. No hop changes a frog's colour.`,
  emptyGoal: "The goal holds no position. Write one, or leave the goal out.",
  inGoal: (message: string) => `In the goal: ${message}`,
  /** An error has the message for its reason if there is one, and otherwise the message for its code. */
  errors: {
    ...enLoading,
    empty: "Give the tag a start, such as “12345678.” or “WWW*BBB”.",
    "no-gap": "There is no gap. Write “.” among tiles, or “*” among frogs.",
    "many-gaps": "There is more than one gap.",
    "bad-symbol":
      "“{symbol}” does not belong here. Write a position like “1 2 3/4 5 .” or “WWW*BBB”. If this is another notation and not a typo, try hopslide.js and <hopslide-puzzle>.",
    "tile-twice": "Tile {tile} appears twice, and {missing} is missing.",
    "tile-too-high": "Tile {tile} is too high for this many cells, and {missing} is missing.",
    ragged: "Row {row} has a length of {cells}, but the first row's is {expected}.",
    "bad-shape": "The cells do not make a grid. Put a / between its rows, as in “1 2 3/4 5 .”.",
    "mixed-puzzles": "One of the start and the goal is tiles, and the other is frogs.",
    "frames-differ": "The start is {start}, but the goal is {goal}.",
    "rows-differ": "The start has {start} cups, but the goal has {goal}.",
    "second-board": "There is more than one position.",
    "third-board":
      "There are more than two positions. For a list of puzzles, use hopslide.js and <hopslide-puzzle>.",
    "unknown-goal": "“{value}” is neither a position nor one of: {names}.",
    "too-large": "This is too large. A grid may be up to 10×10, and a row may have 31 cups.",
    "too-large-to-replay":
      "This puzzle has more than two million positions. Use hopslide.js and <hopslide-puzzle> for it.",
    "custom-board": "A board with rules of its own needs hopslide.js and <hopslide-puzzle>.",
    "not-a-whole-number": "{option} must be a whole number from {least} up, not “{value}”.",
    "unknown-choice": "{option} must be one of {names}, not “{value}”.",
    "solver-failed": "hopslide failed while solving this puzzle. The cause was: {cause}",
    limit: "This device has too little memory for the search.",
  },
};

const zhHans: typeof en = {
  moves: (n) => `${count(n)} 步`,
  fewest: "最少步数",
  noRoute: "无解",
  unreachable: "怎么走都到不了这个目标",
  goalAssumed: (goal) => `没有给出目标，已默认为“${goal}”。`,
  frogsDiffer: (inStart, inGoal) =>
    `初始状态有 ${inStart} 只白蛙，目标却有 ${inGoal} 只。跳动不会改变青蛙的颜色。`,
  emptyGoal: "目标里没有局面。请写一个，或者不写目标。",
  inGoal: (message) => `目标有误：${message}`,
  errors: {
    ...zhHansLoading,
    empty: "请给标签加上 start，例如“12345678.”或“WWW*BBB”。",
    "no-gap": "缺少空格。数字里请写“.”，青蛙里请写“*”。",
    "many-gaps": "空格不止一个。",
    "bad-symbol":
      "这里不该有“{symbol}”。局面请写成“1 2 3/4 5 .”或“WWW*BBB”的样子。如果不是笔误，而是另一种写法，可以试试 hopslide.js 和 <hopslide-puzzle>。",
    "tile-twice": "数字 {tile} 出现了两次，缺少 {missing}。",
    "tile-too-high": "数字 {tile} 超出了格子数，缺少 {missing}。",
    ragged: "第 {row} 行有 {cells} 格，而第一行有 {expected} 格。",
    "bad-shape": "这些格子排不成棋盘。请用 / 分隔各行，例如“1 2 3/4 5 .”。",
    "mixed-puzzles": "初始状态和目标一个是数字，一个是青蛙。",
    "frames-differ": "初始状态是 {start}，目标却是 {goal}。",
    "rows-differ": "初始状态有 {start} 个杯子，目标却有 {goal} 个。",
    "second-board": "局面不止一个。",
    "third-board": "局面多于两个。多道题请用 hopslide.js 和 <hopslide-puzzle>。",
    "unknown-goal": "“{value}”既不是局面，也不是以下名称之一：{names}。",
    "too-large": "太大了。棋盘最大 10×10，杯子最多 31 个。",
    "too-large-to-replay": "这道题的局面超过两百万个，请改用 hopslide.js 和 <hopslide-puzzle>。",
    "custom-board": "自定义规则的棋盘需要 hopslide.js 和 <hopslide-puzzle>。",
    "not-a-whole-number": "{option} 必须是不小于 {least} 的整数，不能是“{value}”。",
    "unknown-choice": "{option} 必须是 {names} 之一，不能是“{value}”。",
    "solver-failed": "hopslide 求解这道题时出错了。原因：{cause}",
    limit: "这台设备的内存不够完成搜索。",
  },
};

const zhHant: typeof en = {
  moves: (n) => `${count(n)} 步`,
  fewest: "最少步數",
  noRoute: "無解",
  unreachable: "怎麼走都到不了這個目標",
  goalAssumed: (goal) => `沒有給出目標，已預設為「${goal}」。`,
  frogsDiffer: (inStart, inGoal) =>
    `起始狀態有 ${inStart} 隻白蛙，目標卻有 ${inGoal} 隻。跳動不會改變青蛙的顏色。`,
  emptyGoal: "目標裡沒有盤面。請寫一個，或是不寫目標。",
  inGoal: (message) => `目標有誤：${message}`,
  errors: {
    ...zhHantLoading,
    empty: "請給標籤加上 start，例如「12345678.」或「WWW*BBB」。",
    "no-gap": "缺少空格。數字裡請寫「.」，青蛙裡請寫「*」。",
    "many-gaps": "空格不只一個。",
    "bad-symbol":
      "這裡不該有「{symbol}」。盤面請寫成「1 2 3/4 5 .」或「WWW*BBB」的樣子。如果不是筆誤，而是另一種寫法，可以試試 hopslide.js 和 <hopslide-puzzle>。",
    "tile-twice": "數字 {tile} 出現了兩次，缺少 {missing}。",
    "tile-too-high": "數字 {tile} 超出了格子數，缺少 {missing}。",
    ragged: "第 {row} 列有 {cells} 格，而第一列有 {expected} 格。",
    "bad-shape": "這些格子排不成棋盤。請用 / 分隔各列，例如「1 2 3/4 5 .」。",
    "mixed-puzzles": "起始狀態和目標一個是數字，一個是青蛙。",
    "frames-differ": "起始狀態是 {start}，目標卻是 {goal}。",
    "rows-differ": "起始狀態有 {start} 個杯子，目標卻有 {goal} 個。",
    "second-board": "盤面不只一個。",
    "third-board": "盤面多於兩個。多道題請用 hopslide.js 和 <hopslide-puzzle>。",
    "unknown-goal": "「{value}」既不是盤面，也不是以下名稱之一：{names}。",
    "too-large": "太大了。棋盤最大 10×10，杯子最多 31 個。",
    "too-large-to-replay": "這道題的盤面超過兩百萬個，請改用 hopslide.js 和 <hopslide-puzzle>。",
    "custom-board": "自訂規則的棋盤需要 hopslide.js 和 <hopslide-puzzle>。",
    "not-a-whole-number": "{option} 必須是不小於 {least} 的整數，不能是「{value}」。",
    "unknown-choice": "{option} 必須是 {names} 之一，不能是「{value}」。",
    "solver-failed": "hopslide 求解這道題時出錯了。原因：{cause}",
    limit: "這台裝置的記憶體不夠完成搜尋。",
  },
};

export const WORDING = extendWording(CORE, { en, "zh-Hans": zhHans, "zh-Hant": zhHant });

/** These messages compare the goal with the start, and do not say which of the two is wrong. */
const COMPARISONS = ["mixed-puzzles", "frames-differ", "rows-differ"];

/** Fills an error's message with its details. */
export function messageOf({ code, reason, details }: ErrorData, text: typeof en): string {
  if (code === "empty" && details.board === "goal") return text.emptyGoal;
  const templates: Record<string, string> = text.errors;
  const template = templates[reason] ?? templates[code] ?? reason;
  const message = template.replace(/\{(\w+)\}/g, (_, name) => details[name] ?? "");
  return details.board === "goal" && !COMPARISONS.includes(reason) ? text.inGoal(message) : message;
}

const whiteFrogsIn = ({ text }: Position) => [...text].filter((symbol) => symbol === "W").length;

/** A puzzle with no route may not be the one that its author meant. This names the likely slip, if there is one. */
export function noRouteAdviceFor({ start, goal, goalAssumed }: Solved, text: typeof en): string | undefined {
  if (goalAssumed) return text.goalAssumed(goal.text);
  const [inStart, inGoal] = [whiteFrogsIn(start), whiteFrogsIn(goal)];
  return inStart === inGoal ? undefined : text.frogsDiffer(inStart, inGoal);
}

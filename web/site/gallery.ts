// The puzzles under "More puzzles". To add one, add an entry here; no other file needs to change.

import type { Language } from "../core/language.js";
import type { OptionValues } from "../engine/options.js";

type Translated = Record<Language, string>;

export interface Entry {
  name: Translated;
  rule: Translated;
  source: Translated;
  puzzle: { rules: string; start: string; goal: string };
}

export const GALLERY: [Entry, ...Entry[]] = [
  {
    name: { en: "Grasshoppers", "zh-Hans": "跳蚱蜢", "zh-Hant": "跳蚱蜢" },
    rule: {
      en: "On a ring of plates, a grasshopper hops to the empty plate from the next one, or over one neighbour. Reverse their order.",
      "zh-Hans": "盘子围成一圈，蚱蜢可以跳进相邻的空盘，也可以越过一只跳进去；把它们的顺序倒过来。",
      "zh-Hant": "盤子圍成一圈，蚱蜢可以跳進相鄰的空盤，也可以越過一隻跳進去；把牠們的順序倒過來。",
    },
    source: { en: "跳蚱蜢, Lanqiao Cup 2017", "zh-Hans": "蓝桥杯 2017", "zh-Hant": "藍橋杯 2017" },
    puzzle: { rules: "ring 2", start: ".12345678", goal: ".87654321" },
  },
  {
    name: { en: "Card swap", "zh-Hans": "卡片换位", "zh-Hant": "卡片換位" },
    rule: {
      en: "Slide cards into the gap until A and B have changed places; the soldiers (s) may end anywhere.",
      "zh-Hans": "把卡片移入空格，直到 A（关羽）和 B（张飞）互换位置；士兵 s 停在哪里都行。",
      "zh-Hant": "把卡片移入空格，直到 A（關羽）和 B（張飛）互換位置；士兵 s 停在哪裡都可以。",
    },
    source: { en: "卡片换位, Lanqiao Cup 2016", "zh-Hans": "蓝桥杯 2016", "zh-Hant": "藍橋杯 2016" },
    puzzle: { rules: "grid", start: "s.A/ssB", goal: "??B/??A" },
  },
  {
    name: { en: "Knights", "zh-Hans": "骑士精神", "zh-Hant": "騎士精神" },
    rule: {
      en: "A knight of either colour jumps to the empty square as in chess. Separate black from white.",
      "zh-Hans": "黑白骑士都按“日”字跳进空位；把两种颜色分开，排成目标。",
      "zh-Hant": "黑白騎士都按「日」字跳進空位；把兩種顏色分開，排成目標。",
    },
    source: { en: "骑士精神, SCOI 2005", "zh-Hans": "SCOI 2005", "zh-Hant": "SCOI 2005" },
    puzzle: {
      rules: "knight",
      start: "10110/01.11/10111/01001/00000",
      goal: "11111/01111/00.11/00001/00000",
    },
  },
  {
    name: { en: "Toads and frogs", "zh-Hans": "青蛙换位", "zh-Hant": "青蛙換位" },
    rule: {
      en: "White goes only right and black only left, to the next cup or over one frog. Swap sides without getting stuck.",
      "zh-Hans": "白蛙只能向右，黑蛙只能向左，跳到隔壁或越过一只；让两边互换位置，别卡住。",
      "zh-Hant": "白蛙只能向右，黑蛙只能向左，跳到隔壁或越過一隻；讓兩邊互換位置，別卡住。",
    },
    source: { en: "Traditional", "zh-Hans": "传统游戏", "zh-Hant": "傳統遊戲" },
    puzzle: { rules: "row 2; W right; B left", start: "WWW.BBB", goal: "BBB.WWW" },
  },
  {
    name: { en: "Tiles on a graph", "zh-Hans": "图上的八数码", "zh-Hant": "圖上的八數碼" },
    rule: {
      en: "A tile slides into the gap along any edge of the graph. Put the tiles in order.",
      "zh-Hans": "数字可以沿图中任何一条边移入空位；把它们按顺序排好。",
      "zh-Hant": "數字可以沿圖中任何一條邊移入空位；把它們依序排好。",
    },
    source: {
      en: "Based on AtCoder ABC224 D",
      "zh-Hans": "改编自 AtCoder ABC224 D",
      "zh-Hant": "改編自 AtCoder ABC224 D",
    },
    puzzle: {
      rules: "0-1 0-2 1-2 1-3 2-5 3-4 4-5 3-6 5-7 4-6 4-7 6-8 7-8",
      start: "613425.87",
      goal: "12345678.",
    },
  },
  {
    name: { en: "Wilson's exception", "zh-Hans": "威尔逊的例外", "zh-Hant": "威爾遜的例外" },
    rule: {
      en: "Tiles slide along the edges. On this special graph, only one arrangement in six can be reached.",
      "zh-Hans": "数字沿边移入空位；唯独在这张图上，每六种排列里只有一种能够到达。",
      "zh-Hant": "數字沿邊移入空位；唯獨在這張圖上，每六種排列裡只有一種能夠到達。",
    },
    source: {
      en: "Richard Wilson, 1974",
      "zh-Hans": "Richard Wilson，1974",
      "zh-Hant": "Richard Wilson，1974",
    },
    puzzle: { rules: "0-1 1-2 2-3 3-4 4-5 5-0 0-6 3-6", start: ".264315", goal: "123456." },
  },
];

/**
 * The entry for exactly this puzzle. Its sentence may be false of any other start or goal: from another start, the
 * goal of Card swap no longer swaps A and B.
 */
export const entryOf = ({ rules, start, goal }: OptionValues): Entry | undefined =>
  GALLERY.find(({ puzzle }) => puzzle.rules === rules && puzzle.start === start && puzzle.goal === goal);

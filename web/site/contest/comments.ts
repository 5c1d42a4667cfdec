/**
 * Translations of the comments in textbook/, keyed by their English. The files themselves stay ASCII, which
 * every compiler accepts.
 */
export const COMMENTS: Partial<Record<string, Record<"zh-Hans" | "zh-Hant", string>>> = {
  "Sliding tiles: the fewest moves from the first line to the second, or -1.": {
    "zh-Hans": "九宫重排：求从第一行到第二行的最少步数，无解输出 -1。",
    "zh-Hant": "九宮重排：求從第一行到第二行的最少步數，無解輸出 -1。",
  },
  "Frogs and cups: the fewest hops from the first line to the second, or -1.": {
    "zh-Hans": "青蛙跳杯子：求从第一行到第二行的最少步数，无解输出 -1。",
    "zh-Hant": "青蛙跳杯子：求從第一行到第二行的最少步數，無解輸出 -1。",
  },
  "The cells beside each cell, counted row by row from 0.": {
    "zh-Hans": "每个格子的相邻格子，按行从 0 编号。",
    "zh-Hant": "每個格子的相鄰格子，逐列從 0 編號。",
  },
  "A frog can hop in from up to three cups away, on either side.": {
    "zh-Hans": "左右两侧三个杯子以内的青蛙都能跳进来。",
    "zh-Hant": "左右兩側三個杯子以內的青蛙都能跳進來。",
  },
  "a position, and the moves that it took": {
    "zh-Hans": "局面，以及走到它的步数。",
    "zh-Hant": "盤面，以及走到它的步數。",
  },
  "Each position that has been seen, and the moves that it took.": {
    "zh-Hans": "访问过的局面，以及走到它的步数。",
    "zh-Hant": "走訪過的盤面，以及走到它的步數。",
  },
  "Mark a position as it joins the queue, so that it joins only once.": {
    "zh-Hans": "入队时就标记，这样每个局面只入队一次。",
    "zh-Hant": "加入佇列時就標記，這樣每個盤面只加入一次。",
  },
  "Half of all arrangements cannot be reached.": {
    "zh-Hans": "有一半的排列无法到达。",
    "zh-Hant": "有一半的排列無法到達。",
  },
  "The two rows do not hold the same frogs.": {
    "zh-Hans": "两行的青蛙不一样。",
    "zh-Hant": "兩行的青蛙不一樣。",
  },
};

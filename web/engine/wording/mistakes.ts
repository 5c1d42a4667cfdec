// What `diagnose` says about each mistake. It is apart from the other messages, because the widget does not need it.
import type { MistakeId } from "../types/diagnose.js";

export const enMistakes: Record<MistakeId, string> = {
  "row-wrap":
    "The gap passes from the end of a row to the next row. Check its column, and not only that the index is from 0 to 8.",
  "short-reach":
    "Frogs hop too short. A frog may jump over two others, so it comes from up to three cups away.",
  "long-reach":
    "Frogs hop too far. A frog may jump over at most two others, so it comes from up to three cups away.",
  "negative-index":
    "Only the upper bound of the index is checked. In Python a negative index counts from the end, so the gap wraps round to the other side.",
  "forwards-only":
    "Each colour goes only one way, as in the older puzzle. Here any frog may hop left or right.",
  "no-start-check": "The start is never compared with the goal. When they are the same, the answer is 0.",
  "counts-positions":
    "The answer is one too many: it counts the positions on the path, not the moves between them.",
  "no-route-output": "When there is no route, the program does not print -1.",
  "fixed-goal": "The goal is fixed in the program. It must be read from the second line.",
  "too-small":
    "It is right on small inputs, and gives up or crashes on large ones. An array, or a limit on the depth, is too small.",
  "not-shortest":
    "Its answers are too large. Usually positions come from a stack or recursion, and not from a queue. If yours is a queue, look for a move that is left out, or for a count of positions in place of moves.",
  "too-slow":
    "It is right, but too slow on the largest searches. Keep what was seen in a set, not a list, and mark a position as it joins the queue.",
};

export const zhHansMistakes: Record<MistakeId, string> = {
  "row-wrap": "空格会从一行的末尾跑到下一行。除了下标在 0 到 8 之间，还要检查列号。",
  "short-reach": "青蛙跳得太近。青蛙可以跳过两只，也就是最远从三个杯子外跳来。",
  "long-reach": "青蛙跳得太远。青蛙至多跳过两只，也就是最远从三个杯子外跳来。",
  "negative-index": "只检查了下标的上界。Python 的负下标从末尾数起，空位就绕到了另一侧。",
  "forwards-only": "每种颜色只朝一个方向跳，那是另一道老题。这道题里任何青蛙都能向左或向右跳。",
  "no-start-check": "没有比较初始状态和目标状态。两者相同时答案是 0。",
  "counts-positions": "答案多了 1：数的是路径上的局面数，而不是步数。",
  "no-route-output": "无解时没有输出 -1。",
  "fixed-goal": "目标写死在程序里了，应当从第二行读入。",
  "too-small": "小数据正确，大数据却放弃或崩溃。某个数组或深度上限太小了。",
  "not-shortest":
    "答案偏大。常见原因是用了栈或递归，而不是队列。如果用的已经是队列，请检查是否漏了某种走法，或者数的是局面而不是步数。",
  "too-slow": "答案正确，但最大的搜索会超时。用集合而不是列表判重，并在入队时就标记。",
};

export const zhHantMistakes: Record<MistakeId, string> = {
  "row-wrap": "空格會從一列的末尾跑到下一列。除了索引在 0 到 8 之間，還要檢查它在第幾欄。",
  "short-reach": "青蛙跳得太近。青蛙可以跳過兩隻，也就是最遠從三個杯子外跳來。",
  "long-reach": "青蛙跳得太遠。青蛙至多跳過兩隻，也就是最遠從三個杯子外跳來。",
  "negative-index": "只檢查了索引的上界。Python 的負索引從末尾數起，空位就繞到了另一側。",
  "forwards-only": "每種顏色只朝一個方向跳，那是另一道老題。這道題裡任何青蛙都能向左或向右跳。",
  "no-start-check": "沒有比較起始狀態和目標狀態。兩者相同時答案是 0。",
  "counts-positions": "答案多了 1：數的是路徑上的盤面數，而不是步數。",
  "no-route-output": "無解時沒有輸出 -1。",
  "fixed-goal": "目標寫死在程式裡了，應當從第二行讀入。",
  "too-small": "小測資正確，大測資卻放棄或當掉。某個陣列或深度上限太小了。",
  "not-shortest":
    "答案偏大。常見原因是用了堆疊或遞迴，而不是佇列。如果用的已經是佇列，請檢查是否漏了某種走法，或者數的是盤面而不是步數。",
  "too-slow": "答案正確，但最大的搜尋會逾時。用集合而不是串列檢查重複，並在加入佇列時就標記。",
};

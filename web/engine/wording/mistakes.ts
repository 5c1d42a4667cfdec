// What `diagnose` says about each mistake. It is apart from the other messages, because the widget does not need it.
import type { MistakeId } from "../types/diagnose.js";
import type { Problem } from "../types/problems.js";

type Messages = Record<MistakeId, string>;

/** `{noRoute}` in a message stands for what the problem wants printed when there is no route. */
export const mistakeMessage = (messages: Messages, id: MistakeId, { noRoute }: Problem): string =>
  messages[id].replace("{noRoute}", noRoute);

export const enMistakes: Messages = {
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
  "no-start-check":
    "It fails when the start is the goal, which needs no move. Usually the start is never compared with the goal, or an answer of no moves is taken for no route.",
  "counts-positions":
    "The answer is one too many: it counts the positions on the path, not the moves between them.",
  "no-route-output": "When there is no route, the program does not print {noRoute}.",
  "fixed-goal": "The goal is fixed in the program. It must be read from the second line.",
  "too-small":
    "It is right on small inputs, and gives up or crashes on large ones. An array, or a limit on the depth, is too small.",
  "not-shortest":
    "Its answers are too large. Usually positions come from a stack or recursion, and not from a queue. If yours is a queue, look for a move that is left out, or for a count of positions in place of moves. With A*, the estimate must never be too high, so it must not count the gap.",
  "too-slow":
    "It is too slow on the largest searches, even where there is a route. Check that what was seen is kept in a set, and that a position is marked as it joins the queue. If so, search from both ends, or use A*.",
  "no-parity-test":
    "It is too slow only when there is no route. Test the parity before searching: count the pairs of tiles that are out of order. If the count is odd in only one of the start and the goal, print {noRoute}.",
  "bound-off-by-one":
    "A bound is off by one, so the gap cannot make some moves to the edge of the board. The first index is 0, and the last is one less than the size.",
  "missing-move":
    "The gap never moves in one of the directions. Check the list of offsets, and that the loop goes through all of it.",
  "tile-directions":
    "Its letters say which way the tile moves. The judge wants the way that the gap moves, so exchange u with d, and l with r.",
  "path-reversed":
    "The path is printed backwards, with its last move first. Reverse it after tracing it back from the goal.",
  "first-board-only": "It answers only the first board. The judge gives boards until the input ends.",
  "not-reset":
    "It answers a board rightly, but not when the same board comes again. Something is kept from the board before. Clear all that belongs to one board, such as its path, its queue and its set of seen positions.",
  "debug-output": "It prints other lines besides the answer. Remove them, or send them to standard error.",
  "extra-words":
    "It prints other text on the answer's line, such as a label or a prompt. The judge wants the answer alone.",
  "two-answers": "When the start is the goal, it prints two answers. Stop after the first.",
  "no-output":
    "It never prints anything. Look for a leftover freopen, or other code that uses a file in place of standard input or output.",
};

export const zhHansMistakes: Messages = {
  "row-wrap": "空格会从一行的末尾跑到下一行。除了下标在 0 到 8 之间，还要检查列号。",
  "short-reach": "青蛙跳得太近。青蛙可以跳过两只，也就是最远从三个杯子外跳来。",
  "long-reach": "青蛙跳得太远。青蛙至多跳过两只，也就是最远从三个杯子外跳来。",
  "negative-index": "只检查了下标的上界。Python 的负下标从末尾数起，空位就绕到了另一侧。",
  "forwards-only": "每种颜色只朝一个方向跳，那是另一道老题。这道题里任何青蛙都能向左或向右跳。",
  "no-start-check":
    "初始状态就是目标时出错，这时一步也不用走。常见原因是没有比较初始状态和目标状态，或者把 0 步当成了无解。",
  "counts-positions": "答案多了 1：数的是路径上的局面数，而不是步数。",
  "no-route-output": "无解时没有输出 {noRoute}。",
  "fixed-goal": "目标写死在程序里了，应当从第二行读入。",
  "too-small": "小数据正确，大数据却放弃或崩溃。某个数组或深度上限太小了。",
  "not-shortest":
    "答案偏大。常见原因是用了栈或递归，而不是队列。如果用的已经是队列，请检查是否漏了某种走法，或者数的是局面而不是步数。如果用的是 A*，估价不能偏高，所以不能把空格算进去。",
  "too-slow":
    "最大的搜索即使有解也会超时。请检查是否用集合判重，是否在入队时就标记。如果都做到了，请改用双向搜索或 A*。",
  "no-parity-test":
    "只有无解时才超时。搜索前先判断奇偶性：数出逆序对的个数，如果初始状态和目标状态一奇一偶，就直接输出 {noRoute}。",
  "bound-off-by-one": "边界差了 1，空位有些走向边缘的移动走不了。第一个下标是 0，最后一个比长度小 1。",
  "missing-move": "空位从不朝某一个方向移动。请检查方向数组，以及循环是否把它走完了。",
  "tile-directions": "字母表示的是数字移动的方向，而题目要的是空格移动的方向。请对调 u 和 d、l 和 r。",
  "path-reversed": "路径输出反了，最后一步在最前面。从目标回溯之后要把它反转。",
  "first-board-only": "只回答了第一个局面。题目有多组输入，要一直读到输入结束。",
  "not-reset":
    "同一个局面第一次答对，第二次就错了。上一个局面留下了东西。凡是只属于一个局面的，例如它的路径、队列和判重的集合，都要清空。",
  "debug-output": "除了答案还输出了别的行。请删掉它们，或者改为输出到标准错误。",
  "extra-words": "答案所在的行还有别的文字，例如说明或提示。评测只要答案本身。",
  "two-answers": "初始状态就是目标时输出了两个答案。输出第一个之后就应当结束。",
  "no-output": "从来没有任何输出。请找找是否留着 freopen，或者别的用文件代替标准输入输出的代码。",
};

export const zhHantMistakes: Messages = {
  "row-wrap": "空格會從一列的末尾跑到下一列。除了索引在 0 到 8 之間，還要檢查它在第幾欄。",
  "short-reach": "青蛙跳得太近。青蛙可以跳過兩隻，也就是最遠從三個杯子外跳來。",
  "long-reach": "青蛙跳得太遠。青蛙至多跳過兩隻，也就是最遠從三個杯子外跳來。",
  "negative-index": "只檢查了索引的上界。Python 的負索引從末尾數起，空位就繞到了另一側。",
  "forwards-only": "每種顏色只朝一個方向跳，那是另一道老題。這道題裡任何青蛙都能向左或向右跳。",
  "no-start-check":
    "起始狀態就是目標時出錯，這時一步也不用走。常見原因是沒有比較起始狀態和目標狀態，或者把 0 步當成了無解。",
  "counts-positions": "答案多了 1：數的是路徑上的盤面數，而不是步數。",
  "no-route-output": "無解時沒有輸出 {noRoute}。",
  "fixed-goal": "目標寫死在程式裡了，應當從第二行讀入。",
  "too-small": "小測資正確，大測資卻放棄或當掉。某個陣列或深度上限太小了。",
  "not-shortest":
    "答案偏大。常見原因是用了堆疊或遞迴，而不是佇列。如果用的已經是佇列，請檢查是否漏了某種走法，或者數的是盤面而不是步數。如果用的是 A*，估計值不能偏高，所以不能把空格算進去。",
  "too-slow":
    "最大的搜尋即使有解也會逾時。請檢查是否用集合檢查重複，是否在加入佇列時就標記。如果都做到了，請改用雙向搜尋或 A*。",
  "no-parity-test":
    "只有無解時才逾時。搜尋前先判斷奇偶性：數出逆序對的個數，如果起始狀態和目標狀態一奇一偶，就直接輸出 {noRoute}。",
  "bound-off-by-one": "邊界差了 1，空位有些走向邊緣的移動走不了。第一個索引是 0，最後一個比長度小 1。",
  "missing-move": "空位從不朝某一個方向移動。請檢查方向陣列，以及迴圈是否把它走完了。",
  "tile-directions": "字母表示的是數字移動的方向，而題目要的是空格移動的方向。請對調 u 和 d、l 和 r。",
  "path-reversed": "路徑輸出反了，最後一步在最前面。從目標回溯之後要把它反轉。",
  "first-board-only": "只回答了第一個盤面。題目有多組輸入，要一直讀到輸入結束。",
  "not-reset":
    "同一個盤面第一次答對，第二次就錯了。上一個盤面留下了東西。凡是只屬於一個盤面的，例如它的路徑、佇列和檢查重複的集合，都要清空。",
  "debug-output": "除了答案還輸出了別的行。請刪掉它們，或者改為輸出到標準錯誤。",
  "extra-words": "答案所在的行還有別的文字，例如說明或提示。評測只要答案本身。",
  "two-answers": "起始狀態就是目標時輸出了兩個答案。輸出第一個之後就應當結束。",
  "no-output": "從來沒有任何輸出。請找找是否留著 freopen，或者別的用檔案代替標準輸入輸出的程式碼。",
};

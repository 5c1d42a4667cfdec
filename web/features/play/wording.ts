import { extendWording } from "../../core/language.js";
import { count, many } from "../../engine/format.js";
import { WORDING as BASE } from "../../widget/wording.js";

const en = {
  tab: "Try it",
  play: {
    howTo: {
      tiles: "Tap or drag a tile beside the gap, or use the arrow keys.",
      frogs: "Tap or drag a frog that can reach the empty cup.",
      custom: "Tap or drag a piece that can reach the gap.",
    },
    stuck: "No piece can move. Undo, and try another way.",
    cannot: "That piece cannot reach the gap.",
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    hint: "Hint",
    hintIs: (move: string) => `Hint: ${move}`,
    showLeft: "Show moves left",
    made: (n: number) => `${many(n, "move")} made`,
    left: (n: number) => `${count(n)} to go`,
    thinking: "Thinking…",
    leftAtMost: (n: number) => `${count(n)} to go, or fewer`,
    soFar: (n: number, atLeast: number) => `Thinking… ${many(n, "move")} so far, at least ${count(atLeast)}`,
    tooHard: "No path from here was found in time",
    done: (made: number, best: number) => `Solved in ${many(made, "move")}. The best is ${count(best)}.`,
    perfect: (made: number) => `Solved in ${many(made, "move")}: the fewest possible!`,
    finished: (made: number) => `Solved in ${many(made, "move")}.`,
    another: (moves: number) => `Another of ${many(moves, "move")}`,
    anotherAsHard: "Another of this length",
    challenge: "Challenge a friend",
    challengeLink: "Send this link",
    toBeat: (moves: number) => `A friend did it in ${count(moves)}. Can you?`,
    against: (made: number, theirs: number) =>
      made === theirs
        ? "The same as your friend."
        : `${count(Math.abs(made - theirs))} ${made < theirs ? "fewer" : "more"} than your friend.`,
    firstWastedMove: (step: number, move: string) => `Your first wasted move was move ${step}, “${move}”.`,
    pastedMoves: {
      title: "Paste your own moves",
      forms: {
        tiles: "UDLR, tile numbers, or positions",
        frogs: "Cup numbers from 1, or positions",
        custom: "Cell numbers from 0, the pieces that move, or positions",
      },
      check: "Check and replay",
      letters: "Letters move",
      movers: { auto: "whichever fits", gap: "the gap", tile: "the tile" },
      styles: {
        gap: "Read as moves of the gap.",
        tile: "Read as moves of the tiles.",
        pieces: "Read as tile numbers.",
        cells: "Read as the cells that pieces leave, from 0.",
        cupPairs: "Read as pairs of places, from 1.",
        cellPairs: "Read as pairs of places, from 0.",
        cups: "Read as the cups that frogs leave.",
        positions: "Read as positions.",
      },
      illegal: (step: number, move: string) =>
        `Move ${count(step)}, “${move}”, is not legal, so the replay stops before it.`,
      why: {
        edge: "It would go off the edge of the board.",
        nothing: "The board has no such piece or place.",
        gap: "That place is the gap itself.",
        far: "That piece is too far from the gap.",
        way: "That piece may not go that way.",
        leap: "It is not one move from the position before.",
        "no-gap": "Neither place is the gap.",
      },
      overshoots: (made: number) => `The goal is reached after ${many(made, "move")}, but the list goes on.`,
      miscounted: (claimed: number, written: number) =>
        `The count is wrong: it says ${count(claimed)}, but ${many(written, "move")} ${written === 1 ? "follows" : "follow"}.`,
      answer: (claimed: number, best: number) =>
        `Read as an answer. ${count(claimed)} is ${claimed === best ? "right" : "wrong"}: ${best < 0 ? "there is no route, so it is -1" : `the fewest is ${many(best, "move")}`}.`,
      unjudged: "Read as an answer. The fewest moves are not known yet.",
      fallsShort: (made: number) =>
        `The moves are legal, but after ${many(made, "move")} the goal is not reached.`,
      arrives: (made: number) => `The goal is reached in ${many(made, "move")}.`,
      beyondBest: (extra: number) =>
        extra === 0 ? "That is the fewest possible." : `That is ${count(extra)} more than the best.`,
    },
    goBack: "Go back there",
  },
};

const zhHans: typeof en = {
  tab: "自己试",
  play: {
    howTo: {
      tiles: "点按或拖动空格旁的数字，也可以用方向键。",
      frogs: "点按或拖动一只够得着空杯的青蛙。",
      custom: "点按或拖动一个够得着空位的棋子。",
    },
    stuck: "没有棋子能走了。撤销一步，换条路试试。",
    cannot: "这一步走不了。",
    undo: "撤销",
    redo: "重做",
    restart: "重新开始",
    hint: "提示",
    hintIs: (move) => `提示：${move}`,
    showLeft: "显示剩余步数",
    made: (n) => `已走 ${count(n)} 步`,
    left: (n) => `最少还要 ${count(n)} 步`,
    thinking: "计算中…",
    leftAtMost: (n) => `再走 ${count(n)} 步就能完成，也许更少`,
    soFar: (n, atLeast) => `计算中…目前 ${count(n)} 步，至少 ${count(atLeast)} 步`,
    tooHard: "没能及时找到从这里出发的解法",
    done: (made, best) => `完成，用了 ${count(made)} 步。最少是 ${count(best)} 步。`,
    perfect: (made) => `完成，用了 ${count(made)} 步，正是最少步数！`,
    finished: (made) => `完成，用了 ${count(made)} 步。`,
    another: (moves) => `再来一道 ${count(moves)} 步的`,
    anotherAsHard: "再来一道同样难的",
    challenge: "挑战朋友",
    challengeLink: "把这个链接发给朋友",
    toBeat: (moves) => `朋友用了 ${count(moves)} 步，你呢？`,
    against: (made, theirs) =>
      made === theirs
        ? "和朋友一样。"
        : `比朋友${made < theirs ? "少" : "多"} ${count(Math.abs(made - theirs))} 步。`,
    firstWastedMove: (step, move) => `第一次走弯路是在第 ${step} 步：“${move}”。`,
    pastedMoves: {
      title: "粘贴你自己的走法",
      forms: {
        tiles: "UDLR、被移动的数字，或局面",
        frogs: "起跳杯子的编号（从 1 起），或局面",
        custom: "格子编号（从 0 起）、被移动的棋子，或局面",
      },
      check: "检查并回放",
      letters: "字母表示",
      movers: { auto: "自动判断", gap: "空格的方向", tile: "数字的方向" },
      styles: {
        gap: "按空格的方向理解。",
        tile: "按数字的方向理解。",
        cells: "按棋子离开的格子（从 0 起）理解。",
        pieces: "按被移动的数字理解。",
        cupPairs: "按起止位置读取，从 1 数起。",
        cellPairs: "按起止位置读取，从 0 数起。",
        cups: "按起跳的杯子理解。",
        positions: "按局面理解。",
      },
      illegal: (step, move) => `第 ${count(step)} 步“${move}”不合法，回放到它之前为止。`,
      why: {
        edge: "这样会走出棋盘。",
        nothing: "棋盘上没有这个棋子或位置。",
        gap: "这个位置就是空位。",
        far: "这个棋子离空位太远。",
        way: "这个棋子不能朝那个方向走。",
        leap: "从上一个局面走一步到不了它。",
        "no-gap": "两个位置都不是空位。",
      },
      overshoots: (made) => `${count(made)} 步就到了目标，但后面还有走法。`,
      miscounted: (claimed, written) => `步数不对：写的是 ${count(claimed)}，后面却有 ${count(written)} 步。`,
      answer: (claimed, best) =>
        `按答案读取。${count(claimed)} ${claimed === best ? "正确" : "不对"}：${best < 0 ? "无解，应输出 -1" : `最少 ${count(best)} 步`}。`,
      unjudged: "按答案读取。最少步数还没有算出来。",
      fallsShort: (made) => `每一步都合法，但走完 ${count(made)} 步没有到达目标。`,
      arrives: (made) => `用 ${count(made)} 步到达了目标。`,
      beyondBest: (extra) => (extra === 0 ? "正是最少步数。" : `比最少步数多 ${count(extra)} 步。`),
    },
    goBack: "回到那一步",
  },
};

const zhHant: typeof en = {
  tab: "自己試",
  play: {
    howTo: {
      tiles: "點按或拖曳空格旁的數字，也可以用方向鍵。",
      frogs: "點按或拖曳一隻跳得到空杯的青蛙。",
      custom: "點按或拖曳一個搆得著空位的棋子。",
    },
    stuck: "沒有棋子能走了。復原一步，換條路試試。",
    cannot: "這一步走不了。",
    undo: "復原",
    redo: "重做",
    restart: "重新開始",
    hint: "提示",
    hintIs: (move) => `提示：${move}`,
    showLeft: "顯示剩餘步數",
    made: (n) => `已走 ${count(n)} 步`,
    left: (n) => `最少還要 ${count(n)} 步`,
    thinking: "計算中…",
    leftAtMost: (n) => `再走 ${count(n)} 步就能完成，也許更少`,
    soFar: (n, atLeast) => `計算中…目前 ${count(n)} 步，至少 ${count(atLeast)} 步`,
    tooHard: "沒能及時找到從這裡出發的解法",
    done: (made, best) => `完成，用了 ${count(made)} 步。最少是 ${count(best)} 步。`,
    perfect: (made) => `完成，用了 ${count(made)} 步，正是最少步數！`,
    finished: (made) => `完成，用了 ${count(made)} 步。`,
    another: (moves) => `再來一題 ${count(moves)} 步的`,
    anotherAsHard: "再來一題同樣難的",
    challenge: "挑戰朋友",
    challengeLink: "把這個連結傳給朋友",
    toBeat: (moves) => `朋友用了 ${count(moves)} 步，你呢？`,
    against: (made, theirs) =>
      made === theirs
        ? "和朋友一樣。"
        : `比朋友${made < theirs ? "少" : "多"} ${count(Math.abs(made - theirs))} 步。`,
    firstWastedMove: (step, move) => `第一次繞遠路是在第 ${step} 步：「${move}」。`,
    pastedMoves: {
      title: "貼上你自己的走法",
      forms: {
        tiles: "UDLR、被移動的數字，或盤面",
        frogs: "起跳杯子的編號（從 1 起），或盤面",
        custom: "格子編號（從 0 起）、被移動的棋子，或盤面",
      },
      check: "檢查並重播",
      letters: "字母表示",
      movers: { auto: "自動判斷", gap: "空格的方向", tile: "數字的方向" },
      styles: {
        gap: "依空格的方向解讀。",
        tile: "依數字的方向解讀。",
        cells: "按棋子離開的格子（從 0 起）理解。",
        pieces: "依被移動的數字解讀。",
        cupPairs: "依起訖位置讀取，從 1 數起。",
        cellPairs: "依起訖位置讀取，從 0 數起。",
        cups: "依起跳的杯子解讀。",
        positions: "依盤面解讀。",
      },
      illegal: (step, move) => `第 ${count(step)} 步「${move}」不合法，重播到它之前為止。`,
      why: {
        edge: "這樣會走出棋盤。",
        nothing: "棋盤上沒有這個棋子或位置。",
        gap: "這個位置就是空位。",
        far: "這個棋子離空位太遠。",
        way: "這個棋子不能朝那個方向走。",
        leap: "從上一個盤面走一步到不了它。",
        "no-gap": "兩個位置都不是空位。",
      },
      overshoots: (made) => `${count(made)} 步就到了目標，但後面還有走法。`,
      miscounted: (claimed, written) => `步數不對：寫的是 ${count(claimed)}，後面卻有 ${count(written)} 步。`,
      answer: (claimed, best) =>
        `依答案讀取。${count(claimed)} ${claimed === best ? "正確" : "不對"}：${best < 0 ? "無解，應輸出 -1" : `最少 ${count(best)} 步`}。`,
      unjudged: "依答案讀取。最少步數還沒有算出來。",
      fallsShort: (made) => `每一步都合法，但走完 ${count(made)} 步沒有到達目標。`,
      arrives: (made) => `用 ${count(made)} 步到達了目標。`,
      beyondBest: (extra) => (extra === 0 ? "正是最少步數。" : `比最少步數多 ${count(extra)} 步。`),
    },
    goBack: "回到那一步",
  },
};

export const WORDING = extendWording(BASE, { en, "zh-Hans": zhHans, "zh-Hant": zhHant });
export type Messages = typeof WORDING.en;

import { count, many } from "../../engine/format.js";

const en = {
  exercise: {
    title: "Make an exercise",
    about:
      "Get a start that is a chosen number of moves from the goal above, or a different one for each student. The same seed always gives the same starts.",
    moves: "Moves",
    seed: "Seed",
    madeHardest: (seed: string) => `Made one of the hardest puzzles, from seed ${seed}.`,
    howMany: "Type how many moves it should take.",
    anySeed: "random",
    make: "Make one",
    hardest: "The hardest there is",
    made: (moves: number, seed: string) => `Made a puzzle of ${many(moves, "move")}, from seed ${seed}.`,
    count: "Count",
    badCount: (most: number) => `The count must be a whole number from 1 to ${most}.`,
    makeMany: (n: number) => `Make ${n}`,
    madeMany: (n: number, moves: number, seed: string) =>
      `Made ${n} different puzzles of ${many(moves, "move")}, from seed ${seed}.`,
    tooFew: (n: number) =>
      `Only ${many(n, "start was", "different starts were")} found at that distance. Try another number of moves.`,
    canReveal: (button: string) =>
      `A hidden answer is not locked: a student who opens a link can reveal it with “${button}”.`,
    seedsUsed: (first: number, last: number) =>
      `This set used the seeds ${first} to ${last}, so a seed near those gives many of the same puzzles.`,
    another: "Another set, with none of these",
    noneLeft:
      "No start is left at that distance that an earlier set has not used. Try another number of moves.",
    progress: "Progress",
    madeSoFar: (done: number, n: number) => `${done} of ${n} made`,
    searched: (positions: number) => `${many(positions, "position")} searched`,
  },
  homework: {
    label: "Homework",
    documents: { sheet: "Sheet", key: "Key" },
    print: "Print",
    next: (card: string) =>
      `A student who solves their link gets their moves to copy. Fill in the CSV's columns name and moves, and open it in “${card}”.`,
    local:
      "The links in the CSV point to this computer, so students cannot open them. Put hopslide's folder on a web host and make them there.",
    downloads: { sheet: "Download the sheet", key: "Download the key", links: "Download the links as CSV" },
    titles: { sheet: (puzzle: string) => `${puzzle}: homework`, key: (puzzle: string) => `${puzzle}: key` },
    exercise: (n: number) => `Exercise ${n}`,
    name: "Name",
    number: "No.",
    fewest: "Fewest moves",
    solution: "One shortest solution",
    seed: (seed: string) => `Seed ${seed}.`,
    notation: {
      pieces: "Write the pieces that you move, in order.",
      cups: "Write the cups that the frogs leave, in order. The first cup on the left is 1.",
      cells:
        "Write the cells that the pieces leave, in order. They count from 0, in the order of the board's text.",
    },
  },
};

const zhHans: typeof en = {
  exercise: {
    title: "出一道题",
    about: "生成距上面的目标恰好若干步的局面，也可以给每位学生各出一道。种子相同，题目就相同。",
    moves: "步数",
    seed: "种子",
    madeHardest: (seed) => `已生成一道最难的题，种子是 ${seed}。`,
    howMany: "请填写步数。",
    anySeed: "随机",
    make: "生成",
    hardest: "最难的一道",
    made: (moves, seed) => `已生成一道 ${moves} 步的题，种子是 ${seed}。`,
    count: "题数",
    badCount: (most) => `题数必须是 1 到 ${most} 的整数。`,
    makeMany: (n) => `生成 ${n} 道`,
    madeMany: (n, moves, seed) => `已生成 ${n} 道各不相同的 ${moves} 步的题，种子是 ${seed}。`,
    tooFew: (n) => `这个步数只找到 ${n} 个不同的局面，请换一个步数。`,
    canReveal: (button) => `隐藏的答案并没有上锁：学生打开链接后，按“${button}”就能看到。`,
    seedsUsed: (first, last) => `这一套用了种子 ${first} 到 ${last}，相近的种子会生成许多相同的题。`,
    another: "再出一套不重复的",
    noneLeft: "这个步数的局面已被前几套用完，请换一个步数。",
    progress: "进度",
    madeSoFar: (done, n) => `已生成 ${done} / ${n}`,
    searched: (positions) => `已搜索 ${count(positions)} 个局面`,
  },
  homework: {
    label: "作业",
    documents: { sheet: "作业纸", key: "答案" },
    print: "打印",
    next: (card) =>
      `学生解出链接里的题后，可以复制自己的走法。把姓名和走法填进 CSV 的 name 和 moves 两列，再到“${card}”里打开。`,
    local: "CSV 里的链接指向本机，学生打不开。请把 hopslide 的文件夹放到网站上，再在那里生成。",
    downloads: { sheet: "下载作业纸", key: "下载答案", links: "下载链接（CSV）" },
    titles: { sheet: (puzzle) => `${puzzle}：作业`, key: (puzzle) => `${puzzle}：答案` },
    exercise: (n) => `第 ${n} 题`,
    name: "姓名",
    number: "题号",
    fewest: "最少步数",
    solution: "一种最短解法",
    seed: (seed) => `种子 ${seed}。`,
    notation: {
      pieces: "请依次写出移动的棋子。",
      cups: "请依次写出青蛙起跳的杯子，最左边的杯子是 1 号。",
      cells: "请依次写出棋子离开的格子。格子按局面文字的顺序从 0 编号。",
    },
  },
};

const zhHant: typeof en = {
  exercise: {
    title: "出一道題",
    about: "產生距上面的目標恰好若干步的盤面，也可以給每位學生各出一道。種子相同，題目就相同。",
    moves: "步數",
    seed: "種子",
    madeHardest: (seed) => `已產生一道最難的題目，種子是 ${seed}。`,
    howMany: "請填寫步數。",
    anySeed: "隨機",
    make: "產生",
    hardest: "最難的一道",
    made: (moves, seed) => `已產生一道 ${moves} 步的題目，種子是 ${seed}。`,
    count: "題數",
    badCount: (most) => `題數必須是 1 到 ${most} 的整數。`,
    makeMany: (n) => `產生 ${n} 道`,
    madeMany: (n, moves, seed) => `已產生 ${n} 道各不相同的 ${moves} 步的題目，種子是 ${seed}。`,
    tooFew: (n) => `這個步數只找到 ${n} 個不同的盤面，請換一個步數。`,
    canReveal: (button) => `隱藏的答案並沒有上鎖：學生開啟連結後，按「${button}」就能看到。`,
    seedsUsed: (first, last) => `這一套用了種子 ${first} 到 ${last}，相近的種子會產生許多相同的題目。`,
    another: "再出一套不重複的",
    noneLeft: "這個步數的盤面已被前幾套用完，請換一個步數。",
    progress: "進度",
    madeSoFar: (done, n) => `已產生 ${done} / ${n}`,
    searched: (positions) => `已搜尋 ${count(positions)} 個盤面`,
  },
  homework: {
    label: "作業",
    documents: { sheet: "作業單", key: "解答" },
    print: "列印",
    next: (card) =>
      `學生解出連結裡的題目後，可以複製自己的走法。把姓名和走法填進 CSV 的 name 和 moves 兩欄，再到「${card}」裡開啟。`,
    local: "CSV 裡的連結指向本機，學生無法開啟。請把 hopslide 的資料夾放到網站上，再在那裡產生。",
    downloads: { sheet: "下載作業單", key: "下載解答", links: "下載連結（CSV）" },
    titles: { sheet: (puzzle) => `${puzzle}：作業`, key: (puzzle) => `${puzzle}：解答` },
    exercise: (n) => `第 ${n} 題`,
    name: "姓名",
    number: "題號",
    fewest: "最少步數",
    solution: "一種最短解法",
    seed: (seed) => `種子 ${seed}。`,
    notation: {
      pieces: "請依序寫出移動的棋子。",
      cups: "請依序寫出青蛙起跳的杯子，最左邊的杯子是 1 號。",
      cells: "請依序寫出棋子離開的格子。格子按盤面文字的順序從 0 編號。",
    },
  },
};

export const WORDING = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };

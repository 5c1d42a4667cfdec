import { many } from "../../engine/format.js";

const en = {
  exercise: {
    title: "Make an exercise",
    about:
      "Get a start that is a chosen number of moves from the goal above. The same seed always gives the same start.",
    moves: "Moves",
    seed: "Seed",
    madeHardest: (seed: string) => `Made one of the hardest puzzles, from seed ${seed}.`,
    howMany: "Type how many moves it should take.",
    anySeed: "random",
    make: "Make one",
    hardest: "The hardest there is",
    made: (moves: number, seed: string) => `Made a puzzle of ${many(moves, "move")}, from seed ${seed}.`,
  },
};

const zhHans: typeof en = {
  exercise: {
    title: "出一道题",
    about: "生成距上面的目标恰好若干步的局面。种子相同，题目就相同。",
    moves: "步数",
    seed: "种子",
    madeHardest: (seed) => `已生成一道最难的题，种子是 ${seed}。`,
    howMany: "请填写步数。",
    anySeed: "随机",
    make: "生成",
    hardest: "最难的一道",
    made: (moves, seed) => `已生成一道 ${moves} 步的题，种子是 ${seed}。`,
  },
};

const zhHant: typeof en = {
  exercise: {
    title: "出一道題",
    about: "產生距上面的目標恰好若干步的盤面。種子相同，題目就相同。",
    moves: "步數",
    seed: "種子",
    madeHardest: (seed) => `已產生一道最難的題目，種子是 ${seed}。`,
    howMany: "請填寫步數。",
    anySeed: "隨機",
    make: "產生",
    hardest: "最難的一道",
    made: (moves, seed) => `已產生一道 ${moves} 步的題目，種子是 ${seed}。`,
  },
};

export const WORDING = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };

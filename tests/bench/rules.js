// Boards with `rules`: a ring, which gets none of the special encodings, and the deepest 5×5 of knights within the default memory.
import assert from "node:assert/strict";
import { loadLibrary } from "./helpers/library.js";
import { againstTextbook } from "./helpers/textbook.js";
import { medianTimes } from "./helpers/timing.js";

const RING = { program: "grasshoppers", start: ".12345678", goal: ".87654321", rules: "ring 2", moves: 20 };
const KNIGHTS = { start: "00100/.0001/11100/11010/11101", goal: "11111/01111/00.11/00001/00000", moves: 39 };

async function knights() {
  const { solve } = await loadLibrary();
  const { start, goal, moves } = KNIGHTS;
  let bytes = 0;
  const onProgress = (progress) => {
    bytes = Math.max(bytes, progress.bytes);
  };
  const work = async () =>
    assert.equal((await solve(start, { goal, rules: "knight", onProgress })).moves, moves);
  const { time } = await medianTimes({ time: work }, { rounds: 1, runs: 3 });
  return {
    work: `5x5 knights, ${moves} moves`,
    time,
    bytes,
    target: "within 256 MB",
    isMet: bytes <= 2 ** 28,
  };
}

export default async () => [
  ...(await againstTextbook([
    { ...RING, algorithm: "bfs", ratio: 20 },
    { ...RING, algorithm: "auto", ratio: 150 },
  ])),
  await knights(),
];

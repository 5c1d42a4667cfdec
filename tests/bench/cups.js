// How `auto` grows from 15 to 25 cups. The baseline assumes that each stored position costs what it does with 15 cups.
import assert from "node:assert/strict";
import { loadLibrary } from "./helpers/library.js";
import { medianTimes } from "./helpers/timing.js";

const { solve } = await loadLibrary();
const MAX_SLOWDOWN = 3;
const MOVES = { 15: 44, 17: 55, 19: 68, 21: 83, 23: 98, 25: 115 };

async function timed(cups, repeats) {
  const side = (cups - 1) / 2;
  let last;
  const onProgress = (progress) => {
    last = progress;
  };
  const work = async () => {
    const { moves, path } = await solve(`${"W".repeat(side)}*${"B".repeat(side)}`, { onProgress });
    assert.deepEqual([moves, path.length], [MOVES[cups], MOVES[cups] + 1]);
  };
  const { time } = await medianTimes({ time: work }, { rounds: 1, runs: repeats });
  return { time, stored: last.stored, bytes: last.bytes };
}

export default async function measure() {
  const small = await timed(15, 101);
  const rows = [];
  for (const cups of Object.keys(MOVES).map(Number)) {
    const { time, stored, bytes } = cups === 15 ? small : await timed(cups, 3);
    const baseline = (small.time * stored) / small.stored;
    const goal = cups === 25 && {
      target: `at least ${(1 / MAX_SLOWDOWN).toFixed(2)}x`,
      isMet: time <= MAX_SLOWDOWN * baseline,
      maxRatio: 0.6,
    };
    rows.push({
      work: `${cups} cups, ${MOVES[cups]} moves, ${stored.toLocaleString("en-US")} stored`,
      time,
      baseline,
      bytes,
      ...goal,
    });
  }
  return rows;
}

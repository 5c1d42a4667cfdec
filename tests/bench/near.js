// How much longer the paths of `within: 2` are than the best known. If no file of boards is given,
// a few seeded boards are used, and compared with a search that runs five times as long.
import { basename } from "node:path";
import { casesIn, randomBoards, settings } from "./helpers/boards.js";
import { loadLibrary } from "./helpers/library.js";

const { solve } = await loadLibrary();
const WITHIN = 2;
/** The target for each side of board, as the percentage by which a path may be longer. */
const MAX_EXCESS = { 5: 5, 6: 9, 7: 18 };

async function seeded(side) {
  const cases = [];
  for (const { cells } of randomBoards(side, 3)) {
    const [input, options] = [cells.join(" "), { goal: "blank-first" }];
    const { moves } = await solve(input, { ...options, within: 5 * WITHIN });
    cases.push({ input, options, bestKnown: moves });
  }
  return cases;
}

async function row(name, cases) {
  let [ours, best, bound, bytes, side] = [0, 0, 0, 0];
  const onProgress = (progress) => {
    bytes = Math.max(bytes, progress.bytes);
  };
  const began = performance.now();
  for (const { input, options, bestKnown } of cases) {
    const { moves, atLeast, start } = await solve(input, { ...options, within: WITHIN, onProgress });
    [ours, best, bound, side] = [ours + moves, best + bestKnown, bound + atLeast, start.split("/").length];
  }
  const [excess, mean] = [(ours / best - 1) * 100, (sum) => (sum / cases.length).toFixed(1)];
  return {
    work: `${name}: ${mean(ours)} moves against ${mean(best)}, ${excess.toFixed(1)}% longer; bound ${mean(bound)}`,
    time: (performance.now() - began) / cases.length,
    bytes,
    ...(side in MAX_EXCESS && {
      target: `at most ${MAX_EXCESS[side]}%`,
      isMet: excess <= MAX_EXCESS[side],
    }),
  };
}

export default async function measure() {
  const rows = [];
  for (const file of settings.near) rows.push(await row(basename(file), casesIn(file)));
  if (rows.length === 0)
    for (const side of [5, 6, 7]) rows.push(await row(`random ${side}x${side}`, await seeded(side)));
  return rows;
}

import { generate, solve } from "hopslide";
import { expect, test } from "vitest";
import { expectRefusal, readCases, runCase } from "./cases.js";
import { expectLegalPath } from "./paths.js";

const SLOW = { timeout: 180_000 };
const HARD = "6 13 3 7/10 . 14 8/5 2 12 11/9 1 15 4";
const withGapAt = (gap) =>
  Array.from({ length: 16 }, (_, cell) =>
    cell === gap ? 0 : (((cell - Number(cell > gap)) * 7) % 15) + 1,
  ).join(" ");

test.for(readCases("large"))("large.jsonl, line $line: $name", SLOW, runCase);

test("every cell of the goal's gap gets tables, and the same length as without them", SLOW, async () => {
  for (let gap = 0; gap < 16; gap++) {
    const { start, goal } = await generate(withGapAt(gap), { moves: 50, seed: gap });
    let bytes = 0;
    // Tables are built once enough work has been done without them.
    for (let round = 0; round < 50 && bytes === 0; round++) {
      const onProgress = (progress) => {
        bytes = progress.bytes;
      };
      const solution = await solve(start, { goal, onProgress });
      expect(solution.moves).toBe(50);
      expectLegalPath(solution);
    }
    expect(bytes).toBeGreaterThan(4 * 2 ** 20);
    expect((await solve(start, { goal, memory: 1 })).moves).toBe(50);
  }
});

test(
  "a search that is cancelled at any point, in building its tables too, spoils none after it",
  SLOW,
  async () => {
    const goal = "1 2 3 4 5/6 7 8 9 10/11 12 13 14 .";
    const start = "14 13 3 4 5/6 12 8 9 10/11 7 2 1 .";
    const { moves } = await solve(start, { goal, memory: 1 });
    for (let turns = 1; turns < 8; turns++) {
      const controller = new AbortController();
      const solving = solve(start, { goal, signal: controller.signal }).catch((error) => error);
      for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
      controller.abort();
      await solving;
    }
    expect((await solve(start, { goal })).moves).toBe(moves);
  },
);

test("a budget stops auto with a bound that is true", SLOW, async () => {
  const { moves } = await solve(HARD);
  const error = await expectRefusal(solve(HARD, { budget: 50 }), ["limit"], /at least/);
  expect(Number(error.details.atLeast)).toBeGreaterThan(25);
  expect(Number(error.details.atLeast)).toBeLessThanOrEqual(moves);
});

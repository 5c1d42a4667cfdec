import { generate, solve } from "hopslide";
import { expect, test } from "vitest";
import { expectError, readCases, runCase } from "../helpers/cases.js";
import { onNewHeap } from "../helpers/heap.js";
import { expectLegalPath } from "../helpers/paths.js";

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
    const withTables = async () => {
      const solution = await solve(start, { goal });
      expect(solution.moves).toBe(50);
      expectLegalPath(solution);
      return solution.stats.expanded;
    };
    const without = await solve(start, { goal, memory: 1 });
    // Tables are built once enough work has been done without them, and then save work.
    for (let tries = 0; (await withTables()) >= without.stats.expanded; tries++)
      expect(tries).toBeLessThan(50);
    expect(without.moves).toBe(50);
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

test(
  "tables are on the real heap only where memory has room, and make way for a later search",
  SLOW,
  async () => {
    const board = "15 2 1 12/8 5 6 11/4 9 10 7/3 13 14 .";
    const [without, built, later] = await onNewHeap(
      ["solve", board, { memory: 2 }],
      ["solve", board, { memory: 12 }],
      ["solve", board, { memory: 12, algorithm: "bfs" }],
    );
    expect(without.megabytes).toBeLessThan(2);
    expect(built.megabytes).toBeGreaterThan(3);
    expect(later.code).toBe("limit");
    expect(later.megabytes).toBeLessThanOrEqual(12 + 2);
  },
);

test("a budget stops auto with a bound that is true", SLOW, async () => {
  const { moves } = await solve(HARD);
  const error = await expectError(solve(HARD, { budget: 50 }), ["limit"], /at least/);
  expect(Number(error.details.atLeast)).toBeGreaterThan(25);
  expect(Number(error.details.atLeast)).toBeLessThanOrEqual(moves);
});

import fc from "fast-check";
import { HopslideError, solve } from "hopslide";
import { expect, test } from "vitest";
import { expectLegalPath } from "../helpers/paths.js";

fc.configureGlobal({ seed: 1, numRuns: 100 });

const holds = (...arbitrariesThenCheck) => fc.assert(fc.asyncProperty(...arbitrariesThenCheck));
const orderOf = (pieces) => fc.shuffledSubarray([...pieces], { minLength: pieces.length });
const joined = (pieces) => orderOf(pieces).map((cells) => cells.join(""));

function tiles(rows, columns) {
  const pieces = Array.from({ length: rows * columns }, (_, tile) => String(tile || "."));
  if (rows === 3 && columns === 3) return joined(pieces);
  const rowOf = (cells, row) => cells.slice(row * columns, (row + 1) * columns).join(" ");
  return orderOf(pieces).map((cells) =>
    Array.from({ length: rows }, (_, row) => rowOf(cells, row)).join("/"),
  );
}

const puzzleOf = (position, reach = fc.constant(3)) => fc.record({ start: position, goal: position, reach });
const tilePuzzles = fc.oneof(
  ...[tiles(2, 2), tiles(2, 3), tiles(3, 2), tiles(3, 3)].map((one) => puzzleOf(one)),
);
const frogPuzzles = fc
  .array(fc.constantFrom("W", "B"), { minLength: 1, maxLength: 7 })
  .chain((frogs) => puzzleOf(joined([...frogs, "*"]), fc.integer({ min: 1, max: 5 })));
const puzzles = fc.oneof(tilePuzzles, frogPuzzles);

const movesOf = async ({ start, ...options }) => (await solve(start, options)).moves;

test("every algorithm gives a legal path, and all but DFS a shortest one", () => {
  const searches = fc.record({
    algorithm: fc.constantFrom("auto", "bfs", "bidirectional", "astar", "idastar", "dfs"),
    goalTest: fc.constantFrom("generate", "expand"),
    order: joined("ULRD"),
  });
  return holds(puzzles, searches, async ({ start, goal, reach }, search) => {
    const fewest = await movesOf({ start, goal, reach, algorithm: "bfs" });
    const solution = await solve(start, { goal, reach, ...search });
    expect(solution).toMatchObject({ start, goal, optimal: search.algorithm !== "dfs" || fewest <= 0 });
    expectLegalPath(solution, { reach });
    if (solution.optimal) expect(solution.moves).toBe(fewest);
    else expect(solution.moves).toBeGreaterThanOrEqual(fewest);
  });
});

test("the way back is as long as the way there", () =>
  holds(puzzles, async ({ start, goal, reach }) => {
    expect(await movesOf({ start: goal, goal: start, reach })).toBe(await movesOf({ start, goal, reach }));
  }));

test("the rest of a shortest path is a shortest path", () =>
  holds(puzzles, fc.nat(), async ({ start, goal, reach }, pick) => {
    const { moves, path } = await solve(start, { goal, reach });
    fc.pre(moves >= 0);
    const step = pick % path.length;
    expect(await movesOf({ start: path[step], goal, reach })).toBe(moves - step);
  }));

test("swapping two tiles turns a route into none, and none into a route", () =>
  holds(tilePuzzles, async ({ start, goal }) => {
    const swapped = start.replace(/[12]/g, (tile) => (tile === "1" ? "2" : "1"));
    expect((await movesOf({ start: swapped, goal })) >= 0).toBe((await movesOf({ start, goal })) < 0);
  }));

test("frogs take as long in a mirror, and with their colours exchanged", () =>
  holds(frogPuzzles, async ({ start, goal, reach }) => {
    const mirrored = (row) => [...row].reverse().join("");
    const exchanged = (row) => row.replace(/[WB]/g, (frog) => (frog === "W" ? "B" : "W"));
    const moves = await movesOf({ start, goal, reach });
    for (const change of [mirrored, exchanged]) {
      expect(await movesOf({ start: change(start), goal: change(goal), reach })).toBe(moves);
    }
  }));

test("any input is answered, or rejected with a HopslideError", () => {
  const nearMisses = fc.string({ unit: fc.constantFrom(..."0123456789.*WB /,\n[]-x"), maxLength: 24 });
  const inputs = fc.oneof(nearMisses, fc.string({ unit: "binary" }), fc.uint8Array());
  const property = fc.asyncProperty(inputs, async (input) => {
    await solve(input, { budget: 10_000, memory: 8 }).then(expectLegalPath, (error) => {
      expect(error).toBeInstanceOf(HopslideError);
    });
  });
  return fc.assert(property, { numRuns: 1000 });
});

import { generate, solve, solveAll } from "hopslide";
import { expect, test } from "vitest";
import { expectError } from "../helpers/cases.js";

test("each result of a list is the one that solve gives, with the notes of its own case", async () => {
  const [first, second] = await solveAll("Case 1: 123.46758\nCase 2:\n1 2 3\n4   6\n7 5 8", {
    algorithm: "bfs",
  });
  expect(first).toEqual(await solve("123.46758", { algorithm: "bfs" }));
  expect(second).toMatchObject({
    moves: 2,
    notes: [{ reason: "gap-assumed", message: expect.stringContaining("Line 4") }],
  });
});

test("a bad case is rejected with its number and line, and so is one that reaches a limit", async () => {
  const bad = await expectError(
    solveAll("3\n12345678.\n12345677.\n1234567.8"),
    ["bad-pieces"],
    /^Puzzle 2, from line 3\./,
  );
  expect(bad.details).toMatchObject({ case: "2", line: "3" });
  await expectError(
    solveAll("2\n1234567.8\n8672543.1", { budget: 50 }),
    ["limit"],
    /^Puzzle 2, from line 3\./,
  );
});

test("10,000 puzzles are solved, one more is rejected, and a signal is handled meanwhile", async () => {
  const text = "1 2 3\n4 5 6\n7 0 8\n\n".repeat(10_000);
  const solutions = await solveAll(text, { each: "start" });
  expect(solutions.map(({ moves }) => moves)).toEqual(Array(10_000).fill(1));
  await expectError(solveAll(`${text}12345678.`, { each: "start" }), ["too-large"], /10000/);

  const controller = new AbortController();
  let solved = 0;
  const onProgress = () => ++solved === 1 && setTimeout(() => controller.abort());
  await expect(solveAll(text, { each: "start", signal: controller.signal, onProgress })).rejects.toThrow(
    /abort/,
  );
  expect(solved).toBeLessThan(10_000);
});

test("a board with rules is a list of one", async () => {
  const [solution] = await solveAll("s.A/ssB", { goal: "??B/??A", rules: "grid" });
  expect(solution.moves).toBe(17);
});

test("generate takes a goal's name", async () => {
  expect(await generate("snail", { moves: 9, seed: 1 })).toMatchObject({
    goal: "1238.4765",
    moves: 9,
    notes: [],
  });
  expect((await generate("Blank-First", { moves: 4, size: "2x3" })).goal).toBe(". 1 2/3 4 5");
});

test.for([
  "Case N: ",
  "Case #N:\n",
  "Case N\n",
  "Puzzle N: ",
  "样例N：",
  "第N题 ",
  "N. ",
  "N) ",
  "N,",
  "N\t",
])("the number in %j is not read as a 2×2, however long the list", async (label) => {
  const text = [99, 132, 1022, 1023, 1234, 3210]
    .map((number) => `${label.replace("N", number)}123.46758`)
    .join("\n");
  expect((await solveAll(text, { each: "start" })).map(({ moves }) => moves)).toEqual(Array(6).fill(3));
});

test.for([
  ["GBK", "c4bfb1ead7b4ccac", "b3f5cabcd7b4ccac"],
  ["Big5", "a5d8bcd0aaacba41", "aaeca96caaacba41"],
])("in %s too, labels say which board is the goal", async ([, goal, start]) => {
  const file = [goal, ":\n1238.4765\n", start, ":\n2831.4765\n"].map((part, at) =>
    Buffer.from(part, at % 2 ? "ascii" : "hex"),
  );
  expect(await solve(Buffer.concat(file))).toMatchObject({ start: "2831.4765", goal: "1238.4765" });
});

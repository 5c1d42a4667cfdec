import { generate, solve, solveAll } from "hopslide";
import { expect, test } from "vitest";
import { expectError } from "../helpers/cases.js";

test("each result of a list is the one that solve gives, with the notes of its own case", async () => {
  const [first, second] = await solveAll("Case 1: 123.46758\nCase 2:\n1 2 3\n4 9 6\n7 5 8", {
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

const TABLE = "name,start,goal\nfirst,172630458,123456780\nsecond,START,123456780\n";

test.for([
  ["NaN", /^Puzzle 2, from line 3\. Row 3, column “start”, holds “NaN”\./],
  ["#DIV/0!", /Row 3, column “start”, holds “#DIV\/0!”/],
  ["", /Row 3, column “start”, is empty/],
  ["172630457", /holds “172630457”\. Line 3, cell 9: tile 7 appears twice/],
  ["7.36E+08", /holds “7.36E\+08”.*rounded/],
])("a table's start %j is rejected with its row, its column and its text", async ([start, message]) => {
  await expect(solveAll(TABLE.replace("START", start))).rejects.toThrow(message);
});

test("eight digits get their zero back with a note, or else both readings are named", async () => {
  const table = TABLE.replace("START", "25317486");
  expect((await solveAll(table))[1]).toMatchObject({
    start: ".25317486",
    notes: [{ reason: "gap-assumed", message: expect.stringContaining("025317486") }],
  });
  await expectError(solveAll(table.replace("172630458", "17263.458")), ["no-gap"], /025317486 or 25317486\./);
});

test("`case` takes a table's row even if another row is invalid", async () => {
  expect((await solve(TABLE.replace("START", "NaN"), { case: 1 })).moves).toBe(15);
});

test("a far nearer goal is noted for one puzzle whose goal was assumed, and is not counted in stats", async () => {
  const reasons = ({ notes }) => notes.map(({ reason }) => reason);
  const assumed = await solve("125340678");
  expect(assumed).toMatchObject({
    moves: 21,
    notes: [{ reason: "nearer-goal", message: expect.stringContaining("blank-first") }],
  });
  const given = await solve("125340678", { goal: "blank-last" });
  expect([given.notes, given.stats]).toEqual([[], assumed.stats]);
  expect(reasons(await solve("125340678", { algorithm: "greedy" }))).toEqual(["nearer-goal"]);
  expect((await solveAll("125340678")).map(reasons)).toEqual([["nearer-goal"]]);
  const list = await solveAll("125340678\n125340678", { each: "start" });
  expect(list).toMatchObject(Array(2).fill({ goalAssumed: true, notes: [] }));
  expect(reasons(await solve("0 1/3 2"))).toEqual([]);
  expect(reasons(await solve("8672543.1", { algorithm: "greedy" }))).toEqual([]);
});

// `within` and `round`. No test here depends on how fast the machine is.
import { solve, solveAll } from "hopslide";
import { expect, test } from "vitest";
import start from "#wasm/hopslide-node.js";
import { expectError, readCases, runCase } from "../helpers/cases.js";
import { hopslide } from "../helpers/command.js";
import { expectLegalPath } from "../helpers/paths.js";

const LARGE = "19 11 18 5 8/4 10 9 14 15/13 16 17 12 3/1 7 6 2 0";
const FIFTEEN = "15 2 1 12/8 5 6 11/4 9 10 7/3 13 14 .";
const KNIGHTS = ["WWWWW/BWWWW/BB.WW/BBBBW/BBBBB", { goal: "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW", rules: "knight" }];

test.for(readCases("any-size"))("any-size.jsonl: $name", runCase);

test("a result's round gives the same result again, whatever else was solved meanwhile", async () => {
  for (const board of [LARGE, FIFTEEN]) {
    const first = await solve(board, { within: 0.2 });
    await solve(FIFTEEN);
    expect(await solve(board, { round: first.round, within: 0 })).toEqual(first);
  }
});

test("later rounds have no longer path and no lower bound", async () => {
  const results = [];
  for (const round of [0, 1, 2, 5, 20]) results.push(await solve(LARGE, { round }));
  for (const result of results) expectLegalPath(result);
  // Links depend on these.
  expect(results.map(({ round, moves, atLeast }) => `${round}: ${atLeast} to ${moves}`)).toEqual([
    "0: 52 to 186",
    "1: 64 to 76",
    "2: 66 to 76",
    "5: 66 to 74",
    "20: 70 to 74",
  ]);
});

test.for([
  ["8672543.1", 31],
  ["12345678.", 0],
  ["21345678.", -1],
  ["WWWWWWWWW*BBBBBBBBB", 68],
  ["WWWWWWWWWWWWWWW*BBBBBBBBBBBBBBB\nWWWWWWWWWWWBWWW*BBBWBBBBBBBBBBB", 10],
  ["6 13 3 7/10 . 14 8/5 2 12 11/9 1 15 4", 46],
])("%s is proved, and the call returns long before its time is up", async ([board, moves]) => {
  const solution = await solve(board, { within: 3600 });
  expect(solution).toMatchObject({ moves, optimal: true, atLeast: moves });
  expectLegalPath(solution);
});

test("where the default search soon ends, the path is the default one", async () => {
  const board = "WWWWWWWW*BBBBBBBB";
  expect((await solve(board, { within: 3600 })).path).toEqual((await solve(board)).path);
});

test.for([
  ["WWW.BBB BBB.WWW", "row 3", 10],
  [".12345678 .87654321", "ring 2", 20],
  ["WW.BB BB.WW", "row; W right; B left", -1],
])("the small board %s with %s is answered even within 0 seconds", async ([board, rules, fewest]) => {
  const solution = await solve(board, { rules, within: 0 });
  expect(Math.sign(solution.moves)).toBe(Math.sign(fewest));
  expect(solution.moves).toBeGreaterThanOrEqual(fewest);
  if (fewest > 0) expectLegalPath(solution, { rules });
  expect((await solve(board, { rules, round: solution.round })).path).toEqual(solution.path);
});

test("with rules there may be no path yet, which is a limit and never -1", async () => {
  const [board, options] = KNIGHTS;
  await expectError(solve(board, { ...options, within: 0 }), ["limit"], /No path .* at least \d+ moves/);
  const solution = await solve(board, { ...options, round: 3 });
  expect(solution.optimal).toBe(false);
  expectLegalPath(solution, options);
  const stuck = await solve("WW.BB", { goal: "BB.WW", rules: "row; W right; B left", within: 3600 });
  expect(stuck).toMatchObject({ moves: -1, optimal: true });
});

test("it reports its path as it goes, and can be aborted", async () => {
  const controller = new AbortController();
  const onProgress = ({ moves, atLeast }) => moves > atLeast && controller.abort("enough");
  const { input } = readCases("any-size").at(-1);
  await expect(solve(input, { within: Infinity, signal: controller.signal, onProgress })).rejects.toBe(
    "enough",
  );
});

test("a budget ends it with the path in hand", async () => {
  expect(await solve(LARGE, { within: 3600, budget: 1000 })).toMatchObject({ round: 1, optimal: false });
});

test.for(["-1", "soon", "2s", "", ".", "1.2.3", Number.NaN])("within: %j is rejected", async (within) => {
  await expectError(solve(LARGE, { within }), ["bad-option"], /within must be a number of seconds/);
});

test("another algorithm goes on to the end, and says that within was not used", async () => {
  const { moves, notes, round } = await solve("8672543.1", { algorithm: "bfs", within: "０.０" });
  expect([moves, round, notes.map(({ reason }) => reason)]).toEqual([31, undefined, ["option-ignored"]]);
});

test("each puzzle of a list gets its own rounds", async () => {
  const solutions = await solveAll(`Case 1\n${LARGE}\nCase 2\n8672543.1`, { round: 2 });
  expect(solutions.map(({ optimal }) => optimal)).toEqual([false, true]);
});

test("the command prints the length, and says apart that it is not proved", async () => {
  const { moves, atLeast } = await solve(LARGE, { round: 0 });
  expect(await hopslide(["--within", "0"], LARGE)).toEqual({
    status: 0,
    stdout: `${moves}\n`,
    stderr: expect.stringMatching(`${moves} moves; the fewest is at least ${atLeast}.*--round 0`),
  });
});

test("a long path is written a slice at a time, so an abort is handled meanwhile", async () => {
  const { Engine } = await start();
  const task = new Engine().solve(new TextEncoder().encode(". 5 3 2 1/9 4 8 7 6"), [["algorithm", "dfs"]]);
  const [slice, expanded] = [2048, []];
  while (!task.advance(slice)) expanded.push(task.progress().expanded);
  const { moves, stats, path } = task.result().value;
  task.delete();
  expect([moves, path.length]).toEqual([758_245, 758_246]);
  expect(expanded.filter((count) => count === stats.expanded).length).toBe(Math.floor(moves / slice));
});

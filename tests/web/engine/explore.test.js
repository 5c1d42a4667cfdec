import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { explore, HopslideError } from "hopslide";
import { expect, test } from "vitest";

const COMMAND = fileURLToPath(new URL("../../../lib/cli.js", import.meta.url));
const FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 . 15";
const SEVEN_CUPS = {
  start: "WWW*BBB",
  goal: "BBB*WWW",
  goalAssumed: true,
  moves: 10,
  layers: [1, 6, 6, 13, 17, 27, 22, 23, 14, 6, 5],
  positions: 140,
  notes: [],
  shortestPaths: 4,
};

function hopslideExplore(args, input) {
  const options = { input, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, "explore", ...args], options);
  return { status, stdout, stderr };
}

test("counts the layers and the shortest paths of both puzzles", async () => {
  expect(await explore("www*bbb")).toEqual(SEVEN_CUPS);
  expect(await explore("8672543.1\n12345678.")).toMatchObject({
    moves: 31,
    positions: 181_440,
    shortestPaths: 40,
  });
});

test("a start that is the goal has one path, and an unreachable goal has none", async () => {
  expect(await explore("1 2/3 .")).toMatchObject({ moves: 0, positions: 12, shortestPaths: 1 });
  expect(await explore("2 1/3 .")).toMatchObject({ moves: -1, positions: 12, shortestPaths: 0 });
  expect(await explore("*WWB\n*WBB")).toMatchObject({ moves: -1, positions: 12, shortestPaths: 0 });
});

test("follows `reach` and `size`", async () => {
  expect((await explore("WW*BB", { reach: 1 })).layers).toEqual([1, 2, 2]);
  expect((await explore("12345.", { size: "2x3" })).positions).toBe(360);
});

test("rejects with `limit` when the positions do not fit, and works afterwards", async () => {
  const error = await explore(FIFTEEN, { memory: 1 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HopslideError);
  expect(error).toMatchObject({ code: "limit", message: expect.stringMatching(/stopped at depth \d+/) });
  expect(await explore("WWW*BBB")).toEqual(SEVEN_CUPS);
});

test("can be cancelled while it runs", async () => {
  const controller = new AbortController();
  const running = explore(FIFTEEN, { signal: controller.signal, onProgress: () => controller.abort() });
  await expect(running).rejects.toMatchObject({ name: "AbortError" });
});

test("the command prints a line for each depth, and the totals apart from them", () => {
  expect(hopslideExplore([], "WWW*BBB")).toEqual({
    status: 0,
    stdout: SEVEN_CUPS.layers.map((size, depth) => `${depth}\t${size}\n`).join(""),
    stderr: "140 positions; 4 shortest paths\n",
  });
});

test("the command's --json is the library's result, with the command's options", async () => {
  const { stdout } = hopslideExplore(["--json", "--goal", "*WWBB", "--reach", "2"], "WW*BB");
  expect(JSON.parse(stdout)).toEqual(await explore("WW*BB", { goal: "*WWBB", reach: 2 }));
});

test("the command exits with 3 at the limit and 2 on bad input, printing no layers", () => {
  const failure = (status, cause) => ({ status, stdout: "", stderr: expect.stringContaining(cause) });
  expect(hopslideExplore(["--memory", "1"], FIFTEEN)).toEqual(failure(3, "too many positions"));
  expect(hopslideExplore([], "WWBB")).toEqual(failure(2, "no empty cup"));
});

import { explore, HopslideError, solve } from "hopslide";
import { describe, expect, test } from "vitest";
import { hopslide, inProject, launch, launchHopslide } from "./students/hopslide.js";

const MEGABYTE = 2 ** 20;
const MOST_BYTES = 64 * 1024;
const SAMPLE = "12345678.\n123.46758\n";

/** The tiles from last to first; two of them are swapped where that would have no route. */
function reversed(side, swap) {
  const cells = Array.from({ length: side * side }, (_, at) => side * side - 1 - at);
  if (swap) [cells[0], cells[1]] = [cells[1], cells[0]];
  return cells.join(" ");
}

const TOO_BIG = {
  "5×5": reversed(5, false),
  "10×10": reversed(10, true),
  "31 cups": `${"W".repeat(15)}*${"B".repeat(15)}`,
};

/** The error that `work` ends with, and the most bytes that it reported. */
async function stopped(work) {
  const reports = [];
  const error = await work((progress) => reports.push(progress)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HopslideError);
  expect(error.code).toBe("limit");
  expect((await solve(SAMPLE)).moves).toBe(3);
  return { error, bytes: Math.max(...reports.map(({ bytes }) => bytes)) };
}

describe.for(Object.entries(TOO_BIG))("%s", ([, board]) => {
  test.for(["bfs", "bidirectional", "astar", "dfs"])("%s stops within its memory", async (algorithm) => {
    for (const memory of [1, 6]) {
      const { error, bytes } = await stopped((onProgress) => solve(board, { algorithm, memory, onProgress }));
      expect(error.message).toMatch(new RegExp(`its ${memory} MB.* at least ${error.details.atLeast} moves`));
      expect(Number(error.details.atLeast)).toBeGreaterThan(0);
      expect(bytes).toBeGreaterThan(0);
      expect(bytes).toBeLessThanOrEqual(memory * MEGABYTE);
    }
  });

  // IDA* holds one path, so it never fills its memory; `auto` may choose it.
  test.for(["idastar", "auto"])("%s stops at its memory or its budget", async (algorithm) => {
    const options = { algorithm, memory: 1, budget: 100_000 };
    const { error, bytes } = await stopped((onProgress) => solve(board, { ...options, onProgress }));
    expect(error.message).toMatch(/at least [1-9]\d* moves/);
    expect(bytes).toBeLessThanOrEqual(MEGABYTE);
  });

  test("explore stops within its memory", async () => {
    const { bytes } = await stopped((onProgress) => explore(board, { memory: 2, onProgress }));
    expect(bytes).toBeLessThanOrEqual(2 * MEGABYTE);
  });
});

test.for(["bfs", "bidirectional", "astar", "idastar", "dfs"])(
  "what %s claims to have proved is true",
  async (algorithm) => {
    const board = "15 2 1 12/8 5 6 11/4 9 10 7/3 13 14 .";
    const { error } = await stopped((onProgress) =>
      solve(board, { algorithm, memory: 1, budget: 50_000, onProgress }),
    );
    expect(Number(error.details.atLeast)).toBeLessThanOrEqual((await solve(board)).moves);
  },
);

test("a search that runs out leaves one beside it unharmed", async () => {
  const [big, small] = await Promise.allSettled([
    solve(TOO_BIG["5×5"], { algorithm: "bfs", memory: 8 }),
    solve("8672543.1", { algorithm: "bfs" }),
  ]);
  expect([big.reason.code, small.value.moves]).toEqual(["limit", 31]);
});

test.for([
  [["--algorithm", "astar", "--memory", "2"], /2 MB.* at least \d+ moves/],
  [["--algorithm", "idastar", "--budget", "1000", "--json"], /budget.* at least \d+ moves/],
  [["explore", "--memory", "2"], /depth \d+/],
])("hopslide %j exits with 3 and prints no answer", async ([args, message]) => {
  expect(await hopslide(args, TOO_BIG["5×5"])).toEqual({
    status: 3,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

describe("oversized input", () => {
  test("begins one byte past 64 KiB", async () => {
    expect((await solve(SAMPLE.padEnd(MOST_BYTES))).moves).toBe(3);
    for (const input of [SAMPLE.padEnd(MOST_BYTES + 1), new Uint8Array(64 * MEGABYTE)])
      await expect(solve(input)).rejects.toMatchObject({ code: "too-large" });
  });

  test.for([
    ["the command", () => launchHopslide([]), /4 MiB/],
    ["the judge", () => launch(inProject("build/native/hopslide-judge"), []), /too-large/],
  ])("is refused by %s before it ends", async ([, begin, message]) => {
    const { child, ended } = begin();
    // The input is never closed, so a program that waited for its end would hang.
    child.stdin.on("error", () => {}).write(SAMPLE.repeat(250_000));
    expect(await ended).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});

import { solve } from "hopslide";
import { describe, expect, test } from "vitest";
import { expectError } from "../helpers/cases.js";
import { hopslide, inProject, launch, launchHopslide } from "../helpers/command.js";
import { onNewHeap } from "../helpers/heap.js";

const MEGABYTE = 2 ** 20;
const MAX_BYTES = 64 * 1024;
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

/** What the heap holds beside the search: the puzzle, and the first path's small searches. */
const BESIDES = 1;

describe.concurrent.for(Object.entries(TOO_BIG))("on %s the real heap stays within memory", ([, board]) => {
  const endless = ["bfs", "bidirectional", "astar", "dfs"].map((algorithm) => [
    "solve",
    board,
    { algorithm },
  ]);
  const calls = [
    ...endless,
    ["explore", board, {}],
    ["solve", board, { algorithm: "idastar", budget: 100_000 }],
  ];

  test.for([1, 24])("of %i MB, as one search after another runs out", async (memory, { expect }) => {
    const results = await onNewHeap(
      ...calls.map(([name, input, options]) => [name, input, { ...options, memory }]),
      ["solve", SAMPLE],
    );
    expect(results.map(({ code, moves }) => code ?? moves)).toEqual([...calls.map(() => "limit"), 3]);
    for (const { message } of results.slice(0, endless.length))
      expect(message).toMatch(new RegExp(`its ${memory} MB.* at least [1-9]\\d* moves`));
    expect(results.at(-1).megabytes).toBeGreaterThan(memory / 3);
    expect(results.at(-1).megabytes).toBeLessThanOrEqual(memory + BESIDES);
  });

  test("with rounds that would take more", async ({ expect }) => {
    const [{ moves, megabytes }] = await onNewHeap(["solve", board, { round: 60, memory: 3 }]);
    expect(moves).toBeGreaterThan(0);
    expect(megabytes).toBeLessThanOrEqual(3 + BESIDES);
  });
});

test("explore fits 21 cups in 16 MB, as it fits sixteen times as many positions of 25 cups in 256", async () => {
  const [{ moves, megabytes }] = await onNewHeap(["explore", "WWWWWWWWWW*BBBBBBBBBB", { memory: 16 }]);
  expect(moves).toBe(83);
  expect(megabytes).toBeLessThanOrEqual(16 + BESIDES);
});

test.for(["bfs", "bidirectional", "astar", "idastar", "dfs"])(
  "what %s claims to have proved is true",
  async (algorithm) => {
    const board = "15 2 1 12/8 5 6 11/4 9 10 7/3 13 14 .";
    const { details } = await expectError(solve(board, { algorithm, memory: 1, budget: 50_000 }), ["limit"]);
    expect(Number(details.atLeast)).toBeLessThanOrEqual((await solve(board)).moves);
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

describe("on a machine with little memory", () => {
  /** A page of WebAssembly memory is 64 KiB. */
  function hopslideIn(megabytes, args, input) {
    const flag = `--wasm-max-mem-pages=${16 * megabytes}`;
    const { child, ended } = launch(process.execPath, [flag, inProject("lib/cli.js"), ...args]);
    child.stdin.end(input);
    return ended;
  }

  test("WebAssembly that cannot start is a limit, with its cause", async () => {
    expect(await hopslideIn(6, [], SAMPLE)).toEqual({
      status: 3,
      stdout: "",
      stderr: expect.stringMatching(
        /^hopslide: WebAssembly could not start .* RangeError: .*memory[^.]*\n$/i,
      ),
    });
  });

  test("a later call tries again", async () => {
    const script = `import { solve } from "hopslide";
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("mock"));
      const failures = await Promise.all([1, 2].map(() => solve("W*").catch(({ code, details }) => [code, details.cause])));
      WebAssembly.instantiate = instantiate;
      console.log(JSON.stringify([...failures, (await solve("WWW*BBB")).moves]));`;
    const { stdout, stderr } = await launch(process.execPath, ["--input-type=module", "-e", script]).ended;
    const failure = ["unsupported", "CompileError: mock"];
    expect([JSON.parse(stdout), stderr]).toEqual([[failure, failure, 10], ""]);
  });

  test.for([
    [["--algorithm", "bfs"], /device refused the search more memory.* at least [1-9]\d* moves/],
    [["explore"], /device refused hopslide more memory[^.]*\.\n$/],
  ])("hopslide %j blames the device, and not the memory option", async ([args, message]) => {
    const ended = await hopslideIn(32, args, TOO_BIG["5×5"]);
    expect(ended).toEqual({ status: 3, stdout: "", stderr: expect.stringMatching(message) });
    expect(ended.stderr).not.toContain("256");
  });
});

test.for([{ within: 1 }, { round: 2 }, { algorithm: "bidirectional" }, { budget: 1 }])(
  "a start that matches its goal is 0 moves in 1 MB with %j",
  async (options) => {
    const solution = await solve("ABCDEFG. ????????", { rules: "row 2", memory: 1, ...options });
    expect(solution).toMatchObject({ moves: 0, optimal: true, path: ["ABCDEFG."] });
  },
);

describe("oversized input", () => {
  test("begins one byte past 64 KiB", async () => {
    expect((await solve(SAMPLE.padEnd(MAX_BYTES))).moves).toBe(3);
    for (const input of [SAMPLE.padEnd(MAX_BYTES + 1), new Uint8Array(64 * MEGABYTE)])
      await expect(solve(input)).rejects.toMatchObject({ code: "too-large" });
  });

  test.for([
    ["the command", () => launchHopslide([]), /4 MiB/],
    ["the judge", () => launch(inProject("build/native/hopslide-judge"), []), /too-large/],
  ])("is rejected by %s before it ends", async ([, begin, message]) => {
    const { child, ended } = begin();
    // The input is never closed, so a program that waited for its end would hang.
    child.stdin.on("error", () => {}).write(SAMPLE.repeat(250_000));
    expect(await ended).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});

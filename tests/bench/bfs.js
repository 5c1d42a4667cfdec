// The library's BFS in WebAssembly, path included, against the textbook programs compiled natively.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { solve } from "../../lib/index.js";
import { root } from "../../scripts/steps/process.js";
import { medianTimes } from "./helpers/timing.js";

const TARGET_RATIO = 30;
/** Calls before the clock starts, in which the engine compiles its optimised code. */
const WARM_UPS = 50;
const PUZZLES = [
  { kind: "tiles", start: "8672543.1", goal: "12345678.", moves: 31 },
  { kind: "frogs", start: "WWWWWWW*BBBBBBB", goal: "BBBBBBB*WWWWWWW", moves: 44 },
];

function runTextbook({ kind, start, goal, moves }) {
  const program = join(root, "build/native", `textbook-${kind}`);
  assert.equal(Number(execFileSync(program, { input: `${start}\n${goal}\n`, encoding: "utf8" })), moves);
}

async function runLibrary({ start, goal, moves }, onProgress) {
  const solution = await solve(start, { goal, algorithm: "bfs", onProgress });
  assert.equal(solution.moves, moves);
  assert.deepEqual([solution.path[0], solution.path[moves], solution.path.length], [start, goal, moves + 1]);
}

async function rowFor(puzzle) {
  let bytes = 0;
  for (let run = 0; run < WARM_UPS; run++) {
    await runLibrary(puzzle, (progress) => {
      bytes = progress.bytes;
    });
  }
  const { library, textbook, startUp } = await medianTimes({
    library: () => runLibrary(puzzle),
    textbook: () => runTextbook(puzzle),
    startUp: () => runTextbook({ ...puzzle, start: puzzle.goal, moves: 0 }),
  });
  const baseline = textbook - startUp;
  return {
    work: `BFS, warm, ${puzzle.start} to ${puzzle.goal}`,
    time: library,
    baseline,
    target: `at least ${TARGET_RATIO}x`,
    isMet: baseline / library >= TARGET_RATIO,
    bytes,
  };
}

export default async function measure() {
  const rows = [];
  for (const puzzle of PUZZLES) rows.push(await rowFor(puzzle));
  return rows;
}

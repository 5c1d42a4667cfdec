// Compares the library, which also writes the path, with the textbook programs compiled natively.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../../scripts/steps/project.js";
import { loadLibrary } from "./library.js";
import { medianTimes } from "./timing.js";

/** Calls before the clock starts, in which the engine compiles its optimised code. */
const WARM_UPS = 50;
const { solve } = await loadLibrary();

function runTextbook({ program: name, start, goal, moves }) {
  const program = join(root, "build/native", `textbook-${name}`);
  assert.equal(Number(execFileSync(program, { input: `${start}\n${goal}\n`, encoding: "utf8" })), moves);
}

async function runLibrary({ start, goal, rules, moves, algorithm }, onProgress) {
  const solution = await solve(start, { goal, rules, algorithm, onProgress });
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
    work: `${puzzle.algorithm}, ${puzzle.start} to ${puzzle.goal}`,
    time: library,
    baseline,
    target: `at least ${puzzle.ratio}x`,
    isMet: baseline / library >= puzzle.ratio,
    bytes,
  };
}

export async function againstTextbook(puzzles) {
  const rows = [];
  for (const puzzle of puzzles) rows.push(await rowFor(puzzle));
  return rows;
}

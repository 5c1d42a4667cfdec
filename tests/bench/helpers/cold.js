// One solver on one board, in a new process: `node cold.js hopslide|peer START GOAL`.
// The first time includes loading the solver; the second is the median of later calls.
import { loadLibrary } from "./library.js";
import { median, millisecondsOf } from "./timing.js";

const [solver, start, goal] = process.argv.slice(2);
const WARM_RUNS = 15;

async function hopslide() {
  const { solve } = await loadLibrary();
  const onProgress = (progress) => Object.assign(found, { bytes: progress.bytes });
  found.moves = (await solve(start, { goal, onProgress })).moves;
}

async function peer() {
  const { Puzzle, Solver } = (await import("node-sliding-puzzle-solver")).default;
  found.moves = new Solver(new Puzzle(4, start.split(" ").map(Number)), true).getPath().length;
}

// The other solver logs as it searches.
for (const method of ["log", "time", "timeEnd"]) console[method] = () => {};

const found = {};
const work = solver === "peer" ? peer : hopslide;
const cold = await millisecondsOf(work);
const later = [];
for (let run = 0; run < (solver === "peer" ? 1 : WARM_RUNS); run++) later.push(await millisecondsOf(work));
process.stdout.write(JSON.stringify({ ...found, cold, warm: median(later) }));

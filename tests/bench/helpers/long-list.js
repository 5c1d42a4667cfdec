// Gives solveAll 4 MiB of one kind, in a new process: `node long-list.js NAME`. The memory is the process's peak.
import { loadLibrary } from "./library.js";
import { millisecondsOf } from "./timing.js";

const SIZE = 4 * 2 ** 20;
const filled = (unit, header = "") => header + unit.repeat((SIZE - header.length) / unit.length);

/** A 10×10 that is one move from its goal, so that the time goes on reading it. */
const cells = [...Array.from({ length: 98 }, (_, at) => at + 1), 0, 99].map((tile) =>
  String(tile).padStart(4),
);
const grid = Array.from(
  { length: 10 },
  (_, row) => `${cells.slice(10 * row, 10 * row + 10).join("")}\n`,
).join("");

let seed = 1;
function randomByte() {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return seed >>> 24;
}

const TEXTS = {
  "clean list": () => filled(`Next case:\n${grid}`),
  "clean table": () => filled(`123046758,123456780,${"note ".repeat(80)}\n`, "start,goal,note\n"),
  "lines of 1": () => filled("1\n"),
  "one line": () => filled("1/"),
  words: () => filled("lorem ipsum\n"),
  commas: () => filled(","),
  "tiny boards": () => filled("1230\n"),
  "table of junk": () => filled("1,1\n", "start,goal\n123046758,123456780\n"),
  "random bytes": () => new Uint8Array(SIZE).map(randomByte),
};

const { solve, solveAll } = await loadLibrary();
await solve("W*");
const text = TEXTS[process.argv[2]]();
let isRejected = false;
const time = await millisecondsOf(() =>
  solveAll(text).catch((error) => {
    if (process.argv[2].startsWith("clean")) throw error;
    isRejected = true;
  }),
);
process.stdout.write(JSON.stringify({ time, bytes: process.resourceUsage().maxRSS * 1024, isRejected }));

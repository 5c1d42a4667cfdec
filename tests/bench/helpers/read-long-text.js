// `node read-long-text.js NAME MEBIBYTES` prints the time and the peak memory of reading one of the long texts.
import { loadLibrary } from "./library.js";
import { LISTS, MOVES } from "./long-texts.js";
import { millisecondsOf } from "./timing.js";

const [name, mebibytes] = process.argv.slice(2);
const { checkMoves, solve, solveAll } = await loadLibrary();
await solve("W*");
const text = (LISTS[name] ?? MOVES[name])(mebibytes * 2 ** 20);
const time = await millisecondsOf(() =>
  (name in LISTS ? solveAll(text) : checkMoves("1234567.8", text)).catch((error) => {
    if (name.startsWith("clean") || error.name !== "HopslideError") throw error;
  }),
);
process.stdout.write(JSON.stringify({ time, bytes: process.resourceUsage().maxRSS * 1024 }));

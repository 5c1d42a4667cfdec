// Reading input: the contest's first sample, where parsing could outweigh the search, and 4 MiB of junk.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { loadLibrary } from "./helpers/library.js";
import { medianTimes } from "./helpers/timing.js";

const MAX_BYTES = 200 * 2 ** 20;
const SOLVES = 200;

/** Reads one of the texts of helpers/long-list.js in a new process, which gives its time and peak memory. */
function read(name) {
  const program = fileURLToPath(new URL("helpers/long-list.js", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [program, name], { encoding: "utf8" }));
}

export default async function measure() {
  const { solve } = await loadLibrary();
  const { sample } = await medianTimes({
    async sample() {
      for (let run = 0; run < SOLVES; run++) await solve("12345678.\n123.46758\n");
    },
  });
  const rows = [{ work: `the contest's first sample, ${SOLVES} times`, time: sample, maxRatio: 0.5 }];
  // The other rows have a baseline of their own, and an earlier build may need gigabytes for them.
  if (process.env.HOPSLIDE_BUILD) return rows;

  const clean = read("clean list");
  for (const name of ["clean list", "clean table"]) {
    const { time, bytes } = name === "clean list" ? clean : read(name);
    rows.push({ work: `4 MiB, ${name}`, time, bytes, target: "under 200 MB", isMet: bytes < MAX_BYTES });
  }
  for (const name of [
    "lines of 1",
    "one line",
    "words",
    "commas",
    "tiny boards",
    "table of junk",
    "random bytes",
  ]) {
    const { time, bytes, isRejected } = read(name);
    rows.push({
      work: `4 MiB of junk, ${name}`,
      time,
      baseline: clean.time,
      bytes,
      target: "at least 1x, under 200 MB",
      isMet: isRejected && time < clean.time && bytes < MAX_BYTES,
    });
  }
  return rows;
}

// Reading input: the contest's first sample, where reading could outweigh the search, and texts of 4 MiB.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { loadLibrary } from "./helpers/library.js";
import { LISTS, MOVES } from "./helpers/long-texts.js";
import { medianTimes } from "./helpers/timing.js";

const MAX_BYTES = 200 * 2 ** 20;
const SOLVES = 200;
/** A quarter of the text should take a quarter of the time. Time that grew as its square would take a sixteenth. */
const MAX_GROWTH = 6;

/** Reads one of the texts in a new process, which gives its time and peak memory. */
function read(name, mebibytes) {
  const program = fileURLToPath(new URL("helpers/read-long-text.js", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [program, name, mebibytes], { encoding: "utf8" }));
}

export default async function measure() {
  const { solve } = await loadLibrary();
  const { sample } = await medianTimes({
    async sample() {
      for (let run = 0; run < SOLVES; run++) await solve("12345678.\n123.46758\n");
    },
  });
  const rows = [{ work: `the contest's first sample, ${SOLVES} times`, time: sample }];
  // An earlier build may need gigabytes for the moves.
  const isEarlierBuild = Boolean(process.env.HOPSLIDE_BUILD);
  for (const name of Object.keys(isEarlierBuild ? LISTS : { ...LISTS, ...MOVES })) {
    const { time, bytes } = read(name, 4);
    const baseline = isEarlierBuild ? undefined : MAX_GROWTH * read(name, 1).time;
    rows.push({
      work: `4 MiB, ${name}`,
      time,
      baseline,
      bytes,
      maxRatio: name in LISTS ? 1 : undefined,
      target: "at least 1x, under 200 MB",
      isMet: time <= baseline && bytes < MAX_BYTES,
    });
  }
  return rows;
}

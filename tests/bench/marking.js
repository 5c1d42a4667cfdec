// `hopslide check moves` on a sheet of 10,000 different 3×3s, each with the moves that undo its shuffle.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { build } from "./helpers/library.js";
import { millisecondsOf } from "./helpers/timing.js";

const ROWS = 10_000;
const SHUFFLES = 30;

const areNeighbours = (a, b) => Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) === 1;

/** A start, and the tiles to slide. */
function shuffled(choices) {
  const cells = [..."12345678."];
  const tiles = [];
  for (const choice of choices) {
    const gap = cells.indexOf(".");
    const movable = [...cells.keys()].filter((at) => areNeighbours(at, gap) && cells[at] !== tiles[0]);
    const cell = movable[choice % movable.length];
    tiles.unshift(cells[cell]);
    [cells[gap], cells[cell]] = [cells[cell], "."];
  }
  return [cells.join(""), tiles.join(" ")];
}

export default async function measure() {
  const choices = fc.noBias(fc.array(fc.nat(11), { minLength: SHUFFLES, maxLength: SHUFFLES }));
  const answers = new Map(fc.sample(choices, { seed: 1, numRuns: 2 * ROWS }).map(shuffled));
  const input = `start,moves\n${[...answers].slice(0, ROWS).join("\n")}\n`;
  const time = await millisecondsOf(() => {
    const options = { input, encoding: "utf8", maxBuffer: 2 ** 24 };
    const marked = execFileSync(process.execPath, [join(build, "lib/cli.js"), "check", "moves"], options);
    assert.equal(marked.match(/,true,/g).length, ROWS);
  });
  return [{ work: "marking 10,000 different 3×3s", time, maxRatio: 0.2 }];
}

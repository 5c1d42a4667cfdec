// The 15-puzzles to measure: those of the file that `npm run bench` was given, else seeded random ones.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const RANDOM_BOARDS = 100;

/** What scripts/bench.js was told: `file`, `nodes` and `easy`. */
export const settings = JSON.parse(process.env.HOPSLIDE_BENCH ?? "{}");

/** Turning a board half round, and numbering its tiles backwards, trades blank-first for blank-last. */
export const turned = (cells) => cells.toReversed().map((tile) => (16 - tile) % 16);

function randomBoards() {
  let state = 1985;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  return Array.from({ length: RANDOM_BOARDS }, (_, nth) => {
    const cells = [...Array(16).keys()];
    let swaps = 0;
    const swap = (a, b) => {
      [cells[a], cells[b]] = [cells[b], cells[a]];
      if (a !== b) swaps++;
    };
    for (let at = 15; at > 0; at--) swap(at, below(at + 1));
    // Each move is one swap and one step of the gap.
    const gap = cells.indexOf(0);
    if ((swaps + (gap >> 2) + gap) % 2 === 1) swap((gap + 1) % 16, (gap + 2) % 16);
    return { name: `random ${nth + 1}`, cells };
  });
}

/** Each is { name, cells, moves? }, with the goal blank-first. A file is in the form of tests/cases. */
export function boards() {
  if (!settings.file) return randomBoards();
  const lines = readFileSync(settings.file, "utf8").trim().split("\n");
  return lines.map((line, at) => {
    const { name = `line ${at + 1}`, input, options, moves } = JSON.parse(line);
    const cells = input.match(/\d+/g).slice(-16).map(Number);
    const goal = options?.goal ?? "blank-last";
    assert(
      new Set(cells).size === 16 && goal.startsWith("blank-"),
      `${name} is no 4x4 with the goal blank-first or blank-last`,
    );
    return { name, moves, cells: goal === "blank-first" ? cells : turned(cells) };
  });
}

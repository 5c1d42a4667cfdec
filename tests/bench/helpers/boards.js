// The 15-puzzles to measure: those of the file that `npm run bench` was given, else seeded random ones.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const RANDOM_BOARDS = 100;

/** The arguments of scripts/bench.js: `file`, `near`, `hard`, `nodes` and `easy`. */
export const settings = JSON.parse(process.env.HOPSLIDE_BENCH ?? "{}");

/** Turning a board half round, and numbering its tiles backwards, changes its goal from blank-first to blank-last. */
export const turned = (cells) => cells.toReversed().map((tile) => (16 - tile) % 16);

/** Seeded random boards, each of which can reach the goal blank-first. */
export function randomBoards(side = 4, count = RANDOM_BOARDS) {
  const size = side * side;
  let state = 1985;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return Array.from({ length: count }, (_, nth) => {
    const cells = [...Array(size).keys()];
    let swaps = 0;
    const swap = (a, b) => {
      [cells[a], cells[b]] = [cells[b], cells[a]];
      if (a !== b) swaps++;
    };
    for (let at = size - 1; at > 0; at--) swap(at, below(at + 1));
    // Each move is one swap and one step of the gap.
    const gap = cells.indexOf(0);
    if ((swaps + Math.floor(gap / side) + (gap % side)) % 2 === 1) swap((gap + 1) % size, (gap + 2) % size);
    return { name: `random ${nth + 1}`, cells };
  });
}

export const casesIn = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Each is { name, cells, moves? }, with the goal blank-first. A file is in the form of tests/cases. */
export function boards() {
  if (!settings.file) return randomBoards();
  return casesIn(settings.file).map((one, at) => {
    const { name = `line ${at + 1}`, input, options, moves } = one;
    const cells = input.match(/\d+/g).slice(-16).map(Number);
    const goal = options?.goal ?? "blank-last";
    assert(
      new Set(cells).size === 16 && goal.startsWith("blank-"),
      `${name} is no 4x4 with the goal blank-first or blank-last`,
    );
    return { name, moves, cells: goal === "blank-first" ? cells : turned(cells) };
  });
}

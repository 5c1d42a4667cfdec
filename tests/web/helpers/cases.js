// Reads and runs tests/cases/*.jsonl. A case is { name, input, options? } and what must come back:
// `moves` (a list for solveAll), perhaps with `expanded`, a `note` and what was `read`;
// or `layers` and `shortestPaths`; or one of the codes in `error`,
// with a message that matches `mentions`. With `list`, that error comes from solveAll. A case may instead give what
// the text `reads` as, or moves that are `played` and whether they have `solved` it.
import { readFileSync } from "node:fs";
import * as hopslide from "hopslide";
import { expect } from "vitest";
import { expectLegalPath } from "./paths.js";

export function readCases(name) {
  const lines = readFileSync(new URL(`../../cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line, index) => ({ ...JSON.parse(line), line: index + 1 }));
}

export async function expectError(promise, codes, mentions = /\w/) {
  const error = await promise.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(hopslide.HopslideError);
  expect(error.code).toBeOneOf(codes);
  expect(error.message).toMatch(new RegExp(mentions));
  expect(error.message, "a placeholder was left unfilled").not.toMatch(/\{\w+\}/);
  return error;
}

/** With `orRefused`, a refusal will do too, and so will a reading whose order is noted as assumed. */
async function runReadingCase({ input, options, reads, played, solved, moves, note, orRefused }) {
  const reading =
    played === undefined
      ? hopslide.solveAll(input, { ...options, within: 0 })
      : hopslide.checkMoves(input, played, options);
  const found = await reading.catch((error) => error);
  if (orRefused && found instanceof hopslide.HopslideError) return;
  if (played !== undefined)
    return expect(found).toMatchObject({ solved, moves: moves ?? expect.any(Number) });
  const notes = found[0].notes.map(({ reason }) => reason);
  if (note) expect(notes).toContain(note);
  if (!orRefused || !notes.includes("order-assumed"))
    expect(found.map(({ start, goal }) => `${start} > ${goal}`)).toEqual(reads);
}

export const runCase = (one) =>
  "reads" in one || "played" in one ? runReadingCase(one) : runSolvingCase(one);

async function runSolvingCase({
  input,
  options,
  moves,
  expanded,
  layers,
  shortestPaths,
  error,
  mentions,
  note,
  bestKnown,
  read,
  list,
}) {
  if (error) {
    await expectError((moves || list ? hopslide.solveAll : hopslide.solve)(input, options), error, mentions);
  } else if (layers) {
    const space = await hopslide.explore(input, options);
    expect([...space.layers]).toEqual(layers);
    expect(space.shortestPaths).toBe(shortestPaths);
  } else if (Array.isArray(moves)) {
    const solutions = await hopslide.solveAll(input, options);
    expect(solutions.map((solution) => solution.moves)).toEqual(moves);
    for (const solution of solutions) expectLegalPath(solution, options);
  } else {
    const solution = await hopslide.solve(input, options);
    if (bestKnown === undefined) expect(solution.moves).toBe(moves);
    else expect(solution.atLeast).toBeLessThanOrEqual(Math.min(solution.moves, bestKnown ?? solution.moves));
    if (expanded !== undefined) {
      const [min, max = min] = [expanded].flat();
      expect(solution.stats.expanded).toBeGreaterThanOrEqual(min);
      expect(solution.stats.expanded).toBeLessThanOrEqual(max);
    }
    if (note) expect(solution.notes.map(({ reason }) => reason)).toContain(note);
    if (read) expect([solution.start, solution.goal]).toEqual(read);
    expectLegalPath(solution, options);
  }
}

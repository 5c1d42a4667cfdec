// A set of 15-puzzles with `auto` from a cold start, against native IDA* with the Manhattan distance.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/steps/project.js";
import { boards, settings } from "./helpers/boards.js";
import { loadLibrary } from "./helpers/library.js";

const TARGET_RATIO = 150;
/** The baseline would take minutes on the whole set, so it solves only this share of the boards, easiest first. */
const SAMPLE = 0.5;
const sum = (values) => values.reduce((a, b) => a + b, 0);

export default async function measure() {
  const all = boards();
  let bytes = 0;
  const onProgress = (progress) => {
    bytes = Math.max(bytes, progress.bytes);
  };

  const began = performance.now();
  const { solve } = await loadLibrary();
  const solved = [];
  for (const board of all) {
    const { moves, stats } = await solve(board.cells.join(" "), { goal: "blank-first", onProgress });
    assert.equal(moves, board.moves ?? moves, board.name);
    solved.push({ ...board, moves, effort: stats.expanded });
  }
  const time = performance.now() - began;

  const sample = solved.toSorted((a, b) => a.effort - b.effort).slice(0, Math.ceil(SAMPLE * all.length));
  const input = sample.map(({ cells }) => cells.join(" ")).join("\n");
  const sampled = performance.now();
  const output = execFileSync(join(root, "build/native/manhattan-idastar"), { input, encoding: "utf8" });
  const sampleTime = performance.now() - sampled;
  const results = output
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  assert.deepEqual(
    results.map(([moves]) => moves),
    sample.map(({ moves }) => moves),
  );

  // If the baseline's total of nodes is unknown, it is estimated from hopslide's own counts. That estimate is low,
  // because hopslide's lead is larger on hard boards.
  const sampleNodes = sum(results.map(([, nodes]) => nodes));
  const effortOf = (some) => sum(some.map(({ effort }) => effort));
  const nodes = settings.nodes ?? (sampleNodes * effortOf(solved)) / effortOf(sample);
  const baseline = (sampleTime * nodes) / sampleNodes;
  const scale = `${settings.nodes ? "" : "about "}${(nodes / 1e9).toFixed(1)} billion nodes at ${Math.round(sampleNodes / sampleTime / 1000)} million a second`;
  return [
    {
      work: `${all.length} 15-puzzles, cold (baseline: ${scale})`,
      time,
      baseline,
      target: `at least ${TARGET_RATIO}x`,
      isMet: baseline / time >= TARGET_RATIO,
      maxRatio: 0.7,
      bytes,
    },
  ];
}

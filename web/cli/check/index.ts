// `hopslide check`: tests a student's program as a judge would, and then says what a judge would not.

import { EDGE_CASES } from "../../engine/edge-cases.js";
import { type Run, solve } from "../../engine/index.js";
import type { ContestKind } from "../../engine/types/puzzle.js";
import { showBar, showStatus } from "../status-line.js";
import { likelyCause, runOf } from "./cause.js";
import { type Pair, randomPair, simplerThan } from "./inputs.js";
import { type Failure, report } from "./report.js";
import { type Program, tryProgram } from "./trial.js";

const RANDOM_CASES = 60;
/** Unless a number of cases is asked for, a slow program gets fewer, so as to be done in half a minute. */
const DEFAULT_MS = 22_000;
/** The time spent on simpler inputs for each second of the time limit, so that a slow program also gets several. */
const SIMPLIFYING_MS = 8000;

/** Adds the run to `runs`. */
async function failureOn(
  [start, goal]: Pair,
  program: Program,
  runs: Run[] = [],
): Promise<Failure | undefined> {
  const solution = await solve(start, { goal });
  const trial = await tryProgram(program, `${start}\n${goal}\n`, solution.moves);
  runs.push(runOf(`${start}\n${goal}\n`, trial));
  return trial.verdict && { solution, trial };
}

/** The smaller of the two answers. A program that says 1 for 11 shows its illegal move; 5 for 7 hides it. */
function movesToTrace({ solution, trial }: Failure): number {
  const printed = Number.parseInt(trial.output, 10);
  return trial.verdict === "wrong answer" && printed > 0 ? Math.min(printed, solution.moves) : solution.moves;
}

function isAsInformative(simpler: Failure, failure: Failure): boolean {
  if (simpler.trial.verdict !== failure.trial.verdict) return false;
  const hasFewerCups = simpler.solution.start.length < failure.solution.start.length;
  return hasFewerCups || movesToTrace(simpler) <= movesToTrace(failure);
}

/** Moves to a simpler input that fails in the same way, for as long as there is one. */
async function simplest(
  failure: Failure,
  program: Program,
  deadline: number,
  tried = new Set<string>(),
): Promise<Failure> {
  for (const pair of simplerThan(failure.solution)) {
    if (performance.now() > deadline) break;
    if (tried.has(pair.join())) continue;
    tried.add(pair.join());
    const simpler = await failureOn(pair, program);
    if (simpler && isAsInformative(simpler, failure)) return simplest(simpler, program, deadline, tried);
  }
  return failure;
}

export async function check(
  kind: ContestKind,
  program: Program,
  seed: number,
  cases?: number,
): Promise<{ passed: boolean; lines: string[] }> {
  const edges = EDGE_CASES[kind].map(([, ...pair]): Pair => pair);
  const total = edges.length + (cases ?? RANDOM_CASES);
  const deadline = cases === undefined ? performance.now() + DEFAULT_MS : Number.POSITIVE_INFINITY;
  const runs: Run[] = [];
  const startUpNote = () =>
    program.startUp
      ? [
          `The program takes ${program.startUp.toFixed(1)} s to start, which was not counted against the time limit.`,
        ]
      : [];
  let done = 0;
  for (; done < total && (done < edges.length || performance.now() < deadline); done++) {
    showBar(done, total);
    const failure = await failureOn(
      edges[done] ?? (await randomPair(kind, seed, done - edges.length)),
      program,
      runs,
    );
    if (!failure) continue;
    showStatus("It failed. Looking for a simpler input that fails too…");
    const allowedMs = SIMPLIFYING_MS * Math.max(1, program.seconds);
    const shown = await simplest(failure, program, performance.now() + allowedMs);
    if (shown !== failure) runs.push(runOf(`${shown.solution.start}\n${shown.solution.goal}\n`, shown.trial));
    showStatus("Looking for the cause…");
    const cause = shown.trial.verdict === "extra output" ? undefined : await likelyCause(kind, program, runs);
    return {
      passed: false,
      lines: report(shown, program.seconds, [...startUpNote(), ...(cause ? [`Likely cause: ${cause}`] : [])]),
    };
  }
  return {
    passed: true,
    lines: [
      `Passed: ${edges.length} edge cases and ${done - edges.length} random ones (seed ${seed}).`,
      ...startUpNote(),
    ],
  };
}

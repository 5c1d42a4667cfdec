import { call } from "../../engine/client.js";
import { diagnoseRuns, MAX_RUNS, type Run } from "../../engine/diagnose.js";
import { listProblems } from "../../engine/problems.js";
import type { Problem } from "../../engine/types/problems.js";
import { enMistakes, mistakeMessage } from "../../engine/wording/mistakes.js";
import { type Program, type Trial, tryProgram } from "./trial.js";

const ONE_MOVE_SECONDS = 1;

export interface Cause {
  id: string;
  message: string;
}

function runOf({ input, output, verdict, isOutputTooLong }: Trial): Run {
  if (isOutputTooLong) return { input, failure: "output" };
  return {
    input,
    output,
    failure: verdict === "crash" ? "crash" : verdict === "time limit" ? "time" : undefined,
  };
}

/** Runs the program as the diagnosis asks, and names the mistakes that those runs and the `earlier` ones prove. */
export async function provedMistakes(problem: Problem, program: Program, earlier: Trial[]): Promise<Cause[]> {
  const runs = earlier.map(runOf);
  const maxRuns = runs.length + MAX_RUNS;
  for (;;) {
    const { next, mistakes } = await diagnoseRuns(problem.id, runs, { maxRuns });
    if (!next) return mistakes.map((id) => ({ id, message: mistakeMessage(enMistakes, id, problem) }));
    runs.push(runOf(await tryProgram(problem, program, next)));
  }
}

/** One right answer could be luck, so a program must solve this puzzle of one move as well as the sample. */
async function oneMoveInput({ id, sample }: Problem): Promise<string> {
  const cases = await call("edgeCases", [id]);
  return cases.find(({ trap }) => ["oneMove", "overOne"].includes(trap))?.input ?? sample;
}

/**
 * Looks for other problems whose sample the program answers rightly, although it fails this problem's own. Some
 * problems share a sample, and a program that reads leniently may fit several formats, so there can be several.
 */
export async function otherProblem(problem: Problem, program: Program): Promise<Cause[]> {
  // A program may never end on an input that it cannot read, so it gets little time and is not given that again.
  const hurried = { startUp: 0, ...program, seconds: Math.min(program.seconds, ONE_MOVE_SECONDS) };
  const endless = new Set<string>();
  const answersSample = async (one: Problem) => {
    const input = await oneMoveInput(one);
    if (endless.has(input)) return false;
    const { verdict } = await tryProgram(one, one === problem ? program : hurried, input);
    if (verdict === "time limit") endless.add(input);
    return !verdict && !(await tryProgram(one, program, one.sample)).verdict;
  };
  if (await answersSample(problem)) return [];
  const fitting = [];
  for (const other of await listProblems()) {
    if (other.id !== problem.id && (await answersSample(other))) fitting.push(other.id);
  }
  if (fitting.length === 0) return [];
  const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(fitting);
  const message = `The program seems to be for ${names}, whose sample it answers rightly. Try: hopslide check ${fitting[0]}`;
  return [{ id: "other-problem", message }];
}

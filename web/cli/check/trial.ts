// Runs a student's program on one input, and judges what it does.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { judge } from "../../engine/problems.js";
import type { Judgement, Problem } from "../../engine/types/problems.js";
import { UsageError } from "../exit.js";
import { usageOf } from "./processor-time.js";

export type Verdict = "wrong answer" | "extra output" | "crash" | "time limit";

export interface Program {
  command: string[];
  seconds: number;
  signal: AbortSignal;
  /** Seconds that are not counted, once a run has been too slow and they have been measured. */
  startUp?: number;
}

interface Execution {
  /** Absent if the run passed. */
  verdict?: Verdict;
  output: string;
  errors: string;
  /** How a crash ended the program, such as "SIGSEGV" or "exit status 1". */
  ending?: string;
  isOutputTooLong: boolean;
  /** Whether it was stopped for the processor time that it used, which does not depend on the machine's load. */
  hasUsedUpTime?: boolean;
}

export type Trial = Execution & Judgement;

/** No answer is this long, so a program that writes more is stopped there. A path from DFS has up to 181,439 moves. */
const MAX_OUTPUT = { count: 16 * 1024, path: 1024 * 1024 };
/** However busy the machine is, a run ends after this many times its limit. */
const MAX_SLOWDOWN = 60;
const POLL_MS = 50;
const MAX_ERRORS = 2000;
const PIPE_GRACE_MS = 500;
/** A measured start-up time is deducted only if it is in this range, in seconds. */
const [MIN_START_UP, MAX_START_UP] = [0.2, 8];

/** Ends the program and whatever it started. */
function end({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // The whole group has ended already.
  }
}

/** Whether a rejected output at least has the form of an answer: one integer or one word for each puzzle. */
function looksLikeAnswers({ answer }: Problem, { output, puzzles }: Trial): boolean {
  const lines = output.trim().split("\n");
  const form = answer === "count" ? /^([-+]?\d+)?$/ : /^\S*$/;
  return lines.length <= puzzles.length && lines.every((line) => form.test(line.trim()));
}

function whyNotStarted(file: string, { code = "", message }: NodeJS.ErrnoException): UsageError {
  const advice = /\s/.test(file)
    ? " (no shell is used, so do not quote a program together with its arguments)"
    : /[\\/]/.test(file)
      ? ""
      : " (one in this folder is written ./name)";
  const causes: Record<string, string> = {
    ENOENT: `there is no such program${advice}`,
    ENOTDIR: "a part of that path is a file, not a folder (is there a / too many?)",
    EACCES: "it is not executable (compile it, or put its interpreter before it)",
    ERR_INVALID_ARG_VALUE: "its name is empty",
    ...(/\.(bat|cmd)$/i.test(file) && {
      EINVAL: `no shell is used, so write a batch file as: cmd /c ${file}`,
    }),
  };
  return new UsageError(`cannot run ${file}: ${causes[code] ?? message}`);
}

function run(
  { command: [file = "", ...args], seconds, signal, startUp = 0 }: Program,
  input: string,
  maxOutput: number,
): Promise<Execution> {
  return new Promise<Execution>((resolve, reject) => {
    // In a process group of its own, so that a wrapper script's children can be ended with it.
    const child = spawn(file, args, { detached: process.platform !== "win32" });
    const trial: Execution = { output: "", errors: "", isOutputTooLong: false };
    const stop = (verdict?: Verdict) => {
      trial.verdict ??= verdict;
      end(child);
    };
    const interrupt = () => stop();
    const limit = seconds + startUp;
    const deadline = performance.now() + MAX_SLOWDOWN * limit * 1000;
    // Past the limit, a program goes on for as long as it is only behind because it has to share the processor.
    const checkTime = () => {
      const usage = usageOf(child.pid ?? 0);
      trial.hasUsedUpTime = usage.seconds >= limit;
      if (usage.isRunnable && !trial.hasUsedUpTime && performance.now() < deadline)
        timer = setTimeout(checkTime, POLL_MS);
      else stop("time limit");
    };
    let timer = setTimeout(checkTime, limit * 1000);
    signal.addEventListener("abort", interrupt);

    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (trial.isOutputTooLong) return;
      trial.output += text;
      trial.isOutputTooLong = trial.output.length > maxOutput;
      if (trial.isOutputTooLong) stop("extra output");
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      trial.errors = (trial.errors + text).slice(-MAX_ERRORS);
    });
    // A program may end without reading its input.
    child.stdin.on("error", () => {}).end(input);

    child.on("error", reject);
    child.on("exit", (status, killedBy) => {
      if (status !== 0) trial.ending = killedBy ?? `exit status ${status}`;
      stop(status === 0 ? undefined : "crash");
      clearTimeout(timer);
      // Something that left the group could hold the pipes open for ever.
      timer = setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, PIPE_GRACE_MS);
    });
    child.on("close", () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", interrupt);
      resolve(trial);
    });
  }).catch((error: NodeJS.ErrnoException) => {
    // Node throws some failures to start at once, and reports others as an event.
    throw whyNotStarted(file, error);
  });
}

/** With no input a program ends as soon as it tries to read, so that run takes only its start-up. */
async function startUpOf(program: Program): Promise<number> {
  const began = performance.now();
  const { verdict } = await run({ ...program, seconds: MAX_START_UP }, "", MAX_OUTPUT.count);
  const seconds = (performance.now() - began) / 1000;
  return verdict === "time limit" || seconds < MIN_START_UP ? 0 : seconds;
}

/** A slow start-up or a pause can use up the time limit, so a slow program gets a second try. */
async function runPatiently(program: Program, input: string, maxOutput: number): Promise<Execution> {
  const first = await run(program, input, maxOutput);
  if (first.verdict !== "time limit" || (first.hasUsedUpTime && program.startUp !== undefined)) return first;
  program.startUp ??= await startUpOf(program);
  return first.hasUsedUpTime && program.startUp === 0 ? first : run(program, input, maxOutput);
}

/** Runs the program on the puzzles in `text`, written as the judge writes them. */
export async function tryProgram(problem: Problem, program: Program, text: string): Promise<Trial> {
  const { input, puzzles } = await judge(problem.id, text);
  const maxOutput = MAX_OUTPUT[problem.answer === "count" ? "count" : "path"] * puzzles.length;
  const execution = await runPatiently(program, input, maxOutput);
  const trial = { ...execution, ...(await judge(problem.id, input, execution.output)) };
  if (trial.rejection) trial.verdict ??= looksLikeAnswers(problem, trial) ? "wrong answer" : "extra output";
  return trial;
}

// Runs a student's program on one input, and judges what it does.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { UsageError } from "../exit.js";

export type Fault = "wrong answer" | "extra output" | "crash" | "time limit";

export interface Program {
  command: string[];
  seconds: number;
  signal: AbortSignal;
}

export interface Trial {
  fault?: Fault;
  output: string;
  errors: string;
  /** How a crash ended the program, such as "SIGSEGV" or "exit status 1". */
  ending?: string;
  isFlood: boolean;
}

/** No answer is this long, so a program that writes more is stopped there. */
const MOST_OUTPUT = 16 * 1024;
const MOST_ERRORS = 2000;
const PIPE_GRACE_MS = 500;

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

function faultIn(output: string, answer: number): Fault | undefined {
  const said = output.trim();
  if (said === String(answer)) return undefined;
  return said === "" || /^[-+]?\d+$/.test(said) ? "wrong answer" : "extra output";
}

function adviceOn(missing: string): string {
  if (/\s/.test(missing)) return " (no shell is used, so do not quote a program together with its arguments)";
  return /[\\/]/.test(missing) ? "" : " (one in this folder is written ./name)";
}

function run(
  { command: [file = "", ...args], seconds, signal }: Program,
  input: string,
  answer: number,
): Promise<Trial> {
  return new Promise((resolve, reject) => {
    // In a process group of its own, so that a wrapper script's children can be ended with it.
    const child = spawn(file, args, { detached: process.platform !== "win32" });
    const trial: Trial = { output: "", errors: "", isFlood: false };
    const stop = (fault?: Fault) => {
      trial.fault ??= fault;
      end(child);
    };
    const interrupt = () => stop();
    let timer = setTimeout(() => stop("time limit"), seconds * 1000);
    signal.addEventListener("abort", interrupt);

    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (trial.isFlood) return;
      trial.output += text;
      trial.isFlood = trial.output.length > MOST_OUTPUT;
      if (trial.isFlood) stop("extra output");
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      trial.errors = (trial.errors + text).slice(-MOST_ERRORS);
    });
    // A program may end without reading its input.
    child.stdin.on("error", () => {}).end(input);

    child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const causes: Record<string, string> = {
        ENOENT: `there is no such program${adviceOn(file)}`,
        EACCES: "it is not executable (compile it, or put its interpreter before it)",
      };
      reject(new UsageError(`cannot run ${file}: ${causes[code ?? ""] ?? message}`));
    });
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
      resolve({ ...trial, fault: trial.fault ?? faultIn(trial.output, answer) });
    });
  });
}

/** The limit is on the clock, which a busy moment can run out, so a slow program gets a second try. */
export async function tryProgram(program: Program, input: string, answer: number): Promise<Trial> {
  const first = await run(program, input, answer);
  return first.fault === "time limit" ? run(program, input, answer) : first;
}

// Runs the C++ tasks in slices. Between slices it hears cancellations and lets other tasks have a turn.
import type { Arguments, Core, Operation, Outcome, Refusal, Tally, Task, Value } from "./core.js";
import { loadCore } from "./load.js";

const SLICE_MS = 15;
/** Expansions between looks at the clock. Short calls also let the engine swap in optimised code. */
const BUDGET = 2048;

export interface Progress extends Tally {
  /** Time spent searching, without the time spent waiting for a turn. */
  milliseconds: number;
}

export type Report<T> = Outcome<T> & { progress?: Progress };

type Glimpse = Outcome<Value<"solve">> | undefined;

export interface Service {
  /** Resolves to nothing if the task is cancelled. */
  run<Name extends Operation>(
    id: number,
    name: Name,
    args: Arguments<Name>,
  ): Promise<Report<Value<Name>> | undefined>;
  cancel(id: number): void | Promise<void>;
  progress(id: number): Progress | undefined | Promise<Progress | undefined>;
  /** The path that a running `solve` has so far. */
  glimpse(id: number): Glimpse | Promise<Glimpse>;
}

function loadFailure(error: unknown): Refusal {
  const isPolicy = /unsafe-eval|content security|CSP|disallowed by embedder/i.test(String(error));
  return { code: "unsupported", reason: isPolicy ? "wasm-blocked" : "no-wasm", details: {} };
}

/** `pause` resolves once the event loop has had a turn. */
export function createService(pause: () => Promise<void>): Service {
  let loading: Promise<Core> | undefined;
  const running = new Map<number, { task?: Task<unknown>; progress?: Progress }>();

  async function drive<T>(id: number, start: () => Task<T>): Promise<Report<T> | undefined> {
    let began = performance.now();
    let milliseconds = 0;
    const task = start();
    try {
      for (; running.has(id); began = performance.now()) {
        let isDone = false;
        while (!isDone && performance.now() - began < SLICE_MS) isDone = task.advance(BUDGET);
        milliseconds += performance.now() - began;
        const progress = { ...task.progress(), milliseconds };
        running.set(id, { task, progress });
        if (isDone) return { ...task.result(), progress };
        await pause();
      }
      return undefined;
    } finally {
      delete running.get(id)?.task;
      task.delete();
    }
  }

  return {
    async run(id, name, args) {
      running.set(id, {});
      loading ??= loadCore();
      let core: Core | undefined;
      try {
        core = await loading;
        const engine = core;
        return await drive(id, () => engine[name](...args));
      } catch (error) {
        if (!core) return { error: loadFailure(error) };
        if (!(error instanceof WebAssembly.RuntimeError && error.message.startsWith("Aborted"))) throw error;
        // The C++ aborts only when the machine refuses it memory. Later tasks get a fresh heap.
        loading = undefined;
        const atLeast = String(running.get(id)?.progress?.atLeast ?? 0);
        return { error: { code: "limit", reason: "machine-full", details: { atLeast } } };
      } finally {
        running.delete(id);
      }
    },
    cancel: (id) => void running.delete(id),
    progress: (id) => running.get(id)?.progress,
    glimpse: (id) => running.get(id)?.task?.result() as Glimpse,
  };
}

// Runs the C++ tasks in slices. Between slices it handles cancellations and lets other tasks run.
import type { Arguments, Bindings, Instantiate, Operation, Task, Value } from "./types/bindings.js";
import type { ErrorData, Result } from "./types/errors.js";
import type { SearchProgress } from "./types/solve.js";

const SLICE_MS = 15;
/** How many expansions are made between checks of the clock. Short calls also let the engine swap in optimised code. */
const BUDGET = 2048;

export interface Progress extends SearchProgress {
  /** Time spent searching, without the time spent waiting for a turn. */
  milliseconds: number;
}

export type Report<T> = Result<T> & { progress?: Progress };

type BestSoFar = Result<Value<"solve">> | undefined;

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
  bestSoFar(id: number): BestSoFar | Promise<BestSoFar>;
}

/** Why the WebAssembly did not start. Emscripten wraps the browser's error, so only its message is available. */
function loadFailure(error: unknown): ErrorData {
  const cause = /^(?:RuntimeError: Aborted\()?(.*?)(?:\)\. Build with.*)?$/s.exec(String(error))?.[1] ?? "";
  if (/unsafe-eval|content security|CSP|disallowed by embedder/i.test(cause))
    return { code: "unsupported", reason: "wasm-blocked", details: {} };
  return { code: /memory/i.test(cause) ? "limit" : "unsupported", reason: "wasm-failed", details: { cause } };
}

/** `instantiate` starts the C++, and `pause` resolves once the event loop has had a turn. */
export function createService(instantiate: Instantiate, pause: () => Promise<void>): Service {
  let loading: Promise<Bindings> | undefined;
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
      // Emscripten prints each error that it throws, and the caller is given it anyway.
      loading ??= instantiate({ printErr() {} }).then(({ Engine }) => new Engine());
      let core: Bindings | undefined;
      try {
        core = await loading;
        const engine = core;
        return await drive(id, () => engine[name](...args));
      } catch (error) {
        // The next call starts a new instance, with a new heap.
        loading = undefined;
        if (!core) return { error: loadFailure(error) };
        // The C++ aborts only when it cannot allocate memory.
        if (!(error instanceof WebAssembly.RuntimeError && error.message.startsWith("Aborted"))) throw error;
        const atLeast = name === "solve" ? running.get(id)?.progress?.atLeast : undefined;
        if (!atLeast) return { error: { code: "limit", reason: "memory-refused", details: {} } };
        return { error: { code: "limit", reason: "machine-full", details: { atLeast: String(atLeast) } } };
      } finally {
        running.delete(id);
      }
    },
    cancel: (id) => void running.delete(id),
    progress: (id) => running.get(id)?.progress,
    bestSoFar: (id) => running.get(id)?.task?.result() as BestSoFar,
  };
}

// Sends puzzles to the one worker that all the tags on a page share. It answers them in the order of asking.
import { isBrowserRecent } from "../engine/loading.js";
import type { Result } from "../engine/types/errors.js";
import type { ContestKind, Position } from "../engine/types/puzzle.js";
import SearchWorker from "./worker.js?worker&inline";

export interface Request {
  start: string;
  /** If it is empty, the usual goal is taken. */
  goal: string;
  reach: number;
}

/** A puzzle and its solution, as cpp/wasm/replay.cpp describes them. */
export interface Solved {
  kind: ContestKind;
  rows: number;
  columns: number;
  symbols: string[];
  start: Position;
  goal: Position;
  /** The gap's cell at each step, and the position at each step. Both are empty if the goal cannot be reached. */
  route: Uint16Array;
  path: string[];
}

let worker: Worker | undefined;
/** For each request that has not been answered, the function that takes its answer. */
const waiting: ((result: Result<Solved>) => void)[] = [];

function failAll(reason: string): void {
  worker = undefined;
  for (const resolve of waiting.splice(0)) resolve({ error: { code: "unsupported", reason, details: {} } });
}

function startWorker(): Worker {
  // The worker is made from a blob, so that a page on any origin can start it.
  const started = new SearchWorker();
  started.addEventListener("message", ({ data }) => waiting.shift()?.(data));
  started.addEventListener("error", () => failAll("worker-blocked"));
  return started;
}

export function solve(request: Request): Promise<Result<Solved>> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    if (!isBrowserRecent()) return failAll("no-wasm");
    try {
      worker ??= startWorker();
      worker.postMessage(request);
    } catch {
      // A blocked worker throws here in WebKit, and fires `error` in the other browsers.
      failAll("worker-blocked");
    }
  });
}

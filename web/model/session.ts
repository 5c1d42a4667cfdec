import { call, type LooseOptions, request } from "../engine/client.js";
import type { Puzzle, RoutedAnswer } from "../engine/core.js";
import { HopslideError } from "../engine/error.js";
import type { Progress } from "../engine/service.js";
import { Latest } from "./latest.js";

/** BFS is the search being taught, so it gives the answer wherever it does so at once. */
const MOST_FOR_BFS = 2_000_000;
/** An answer this quick is shown together with its board, without a flash of "Searching". */
const GRACE_MS = 40;

export interface Listener {
  changed(): void;
  solved(answer: RoutedAnswer): void;
  failed(error: HopslideError): void;
}

/** A puzzle that was read, and what it was read from. */
export interface Loaded {
  puzzle: Puzzle;
  input: string;
  options: LooseOptions;
}

export type Result =
  | { state: "searching"; progress?: Progress }
  | { state: "stopped"; progress?: Progress }
  | { state: "solved"; answer: RoutedAnswer }
  | { state: "failed"; error: HopslideError };

export function asRefusal(error: unknown): HopslideError {
  if (error instanceof HopslideError) return error;
  throw error;
}

export function solveRequest({ puzzle, input, options }: Loaded) {
  const usual = puzzle.positions > 0 && puzzle.positions <= MOST_FOR_BFS ? "bfs" : "auto";
  return request(input, { ...options, algorithm: options.algorithm ?? usual });
}

/** Reads a puzzle and solves it. Text that cannot be read leaves the last good puzzle in place. */
export class Session {
  loaded?: Loaded;
  result: Result = { state: "searching" };
  /** Why the latest text could not be read. */
  error?: HopslideError;

  private readonly reading = new Latest();
  private readonly solving = new Latest();

  constructor(private readonly listener: Listener) {}

  load(input: string, options: LooseOptions): void {
    this.reading.start(async (signal) => {
      try {
        const puzzle = await call("read", request(input, options), { signal });
        this.error = undefined;
        this.solve({ puzzle, input, options });
      } catch (error) {
        this.error = asRefusal(error);
        this.listener.changed();
        this.listener.failed(this.error);
      }
    });
  }

  solve(loaded: Loaded): void {
    this.solving.start(async (signal) => {
      const show = (result: Result) => {
        if (signal.aborted) return;
        this.loaded = loaded;
        this.result = result;
        this.listener.changed();
      };
      const grace = setTimeout(() => show({ state: "searching" }), GRACE_MS);
      const onProgress = (progress: Progress) => show({ state: "searching", progress });
      try {
        const answer = await call("solve", solveRequest(loaded), { signal, onProgress });
        show({ state: "solved", answer });
        this.listener.solved(answer);
      } catch (thrown) {
        const error = asRefusal(thrown);
        show({ state: "failed", error });
        this.listener.failed(error);
      } finally {
        clearTimeout(grace);
      }
    });
  }

  stop(): void {
    this.reading.cancel();
    this.solving.cancel();
    if (this.result.state === "searching") this.result = { ...this.result, state: "stopped" };
    this.listener.changed();
  }
}

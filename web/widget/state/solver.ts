import { call } from "../../engine/client.js";
import { asHopslideError, HopslideError } from "../../engine/error.js";
import type { Progress } from "../../engine/service.js";
import { withNotes } from "../../engine/solution.js";
import type { SolveResult } from "../../engine/types/solve.js";
import { LatestTask } from "../latest-task.js";
import { solveOptionsFor } from "./method.js";
import { argumentsFor, type ParsedPuzzle, parseRequest, type SolveRequest } from "./request.js";
import { areSame, inScope } from "./values.js";

/** "Keep looking" searches for four times as long as the previous search, and for at least this long. */
const MIN_RESUME_SECONDS = 30;
const MAX_CACHED_PATHS = 12;

interface SearchResults {
  /**
   * The path to show. If a `round` is requested, it is that round's path, once that is found. Otherwise it is
   * `best`.
   */
  answer?: SolveResult;
  best?: SolveResult;
  progress?: Progress;
}

/** What is known about one request. An answer always comes together with the puzzle that it answers. */
export type SolveState = SearchResults &
  (
    | { status: "parsing"; parsed?: undefined }
    | { status: "invalid"; parsed?: undefined; error: HopslideError }
    | { status: "searching" | "ended"; parsed: ParsedPuzzle }
    | { status: "failed"; parsed: ParsedPuzzle; error: HopslideError }
  );

export const PARSING: SolveState = { status: "parsing" };

const keyOf = (request: SolveRequest, round?: number) => JSON.stringify([request, round]);

/** Of two equally short paths the earlier one is kept, because a link to its round loads sooner. */
function betterOf(best: SolveResult | undefined, found: SolveResult): SolveResult {
  if (!best || found.optimal) return found;
  const atLeast = Math.max(best.atLeast, found.atLeast);
  return { ...(found.moves < best.moves ? found : best), atLeast, stats: found.stats };
}

/** Parses and solves one request at a time. Results for the same puzzle are cached, so each tab keeps its answer. */
export class Solver {
  /** The last valid puzzle. */
  lastParsed?: ParsedPuzzle;

  private activeRequest?: SolveRequest;
  /** The puzzle and the limits of the last request. The cache is pruned when they change. */
  private puzzleOptions: SolveRequest = {};
  private readonly cache = new Map<string, SolveState>();
  /** The paths that the user has begun to step through, or that a link names, by request and round. */
  private readonly pinnedPaths = new Map<string, SolveResult>();
  /** The round whose path the current search was started to find. */
  private wantedRound?: number;
  private readonly task = new LatestTask();

  constructor(private readonly onChange: () => void) {}

  /** Looks up what is known about a request. It starts no work. */
  stateOf(request: SolveRequest, round?: number): SolveState {
    const solveState = this.cache.get(keyOf(request)) ?? PARSING;
    const { best } = solveState;
    if (round === undefined || best?.round === undefined) return { ...solveState, answer: best };
    const path = this.pinnedPaths.get(keyOf(request, round));
    const { atLeast } = best;
    return { ...solveState, answer: path && { ...path, atLeast, optimal: path.moves === atLeast } };
  }

  /** Starts work on a request, unless its result is cached. Returns false if it is the active request already. */
  submit(request: SolveRequest, round?: number): boolean {
    if (this.activeRequest && areSame(this.activeRequest, request) && !this.needsRound(request, round))
      return false;
    this.cancel();
    const puzzleOptions = inScope(request, "puzzle", "limit");
    if (!areSame(puzzleOptions, this.puzzleOptions)) this.pruneCache();
    this.puzzleOptions = puzzleOptions;
    this.activeRequest = request;
    if (this.current.parsed) this.lastParsed = this.current.parsed;
    if (this.cache.has(keyOf(request)) && !this.needsRound(request, round)) {
      queueMicrotask(this.onChange);
      return true;
    }
    this.wantedRound = round;
    this.task.start((signal) => this.parseAndSolve(request, round, signal));
    return true;
  }

  /** Cancels the current work, and discards the results of an unfinished search. */
  cancel(): void {
    this.task.cancel();
    if (this.activeRequest && this.current.status === "searching")
      this.cache.delete(keyOf(this.activeRequest));
    this.activeRequest = this.wantedRound = undefined;
  }

  /** Ends the search, and keeps what it has found and proved. */
  stop(): void {
    const solveState = this.current;
    if (solveState.status !== "searching") return;
    this.task.cancel();
    this.store(solveState.parsed.request, { ...solveState, status: "ended" });
  }

  /**
   * Searches again with more time. Rounds cannot be skipped, so it starts from the first. Little is lost,
   * because each round of beam search costs as much as all the earlier ones together.
   */
  resume(): void {
    const { parsed, progress } = this.current;
    const within = Math.max(MIN_RESUME_SECONDS, Math.ceil((progress?.milliseconds ?? 0) / 250));
    if (parsed) this.task.start((signal) => this.solve(parsed, { within }, signal));
  }

  /** Stores the best path so far under its round, and returns that round. */
  pin(): number | undefined {
    const { best } = this.current;
    if (this.activeRequest && best?.round !== undefined)
      this.pinnedPaths.set(keyOf(this.activeRequest, best.round), best);
    return best?.round;
  }

  /** Empties the cache, except for the last few unproved paths, which took seconds to find. */
  private pruneCache(): void {
    for (const [key, { best }] of this.cache)
      if (best?.round === undefined || best.optimal) this.cache.delete(key);
    for (const map of [this.cache, this.pinnedPaths])
      for (const key of [...map.keys()].slice(0, -MAX_CACHED_PATHS)) map.delete(key);
  }

  private get current(): SolveState {
    return (this.activeRequest && this.cache.get(keyOf(this.activeRequest))) ?? PARSING;
  }

  /** Whether a new search is needed to find that round's path. */
  private needsRound(request: SolveRequest, round?: number): boolean {
    const { status, best } = this.stateOf(request);
    const hasRounds = best ? best.round !== undefined : status !== "invalid";
    return (
      hasRounds &&
      round !== undefined &&
      round !== this.wantedRound &&
      !this.pinnedPaths.has(keyOf(request, round))
    );
  }

  private store(request: SolveRequest, solveState: SolveState): void {
    this.cache.set(keyOf(request), solveState);
    this.lastParsed = solveState.parsed ?? this.lastParsed;
    this.onChange();
  }

  private async parseAndSolve(
    request: SolveRequest,
    round: number | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const puzzle = await parseRequest(request, signal);
    if (signal.aborted) return;
    if (puzzle instanceof HopslideError) this.store(request, { status: "invalid", error: puzzle });
    else await this.solve(this.current.parsed ?? { puzzle, request }, { round }, signal);
  }

  private async solve(
    parsed: ParsedPuzzle,
    limits: { within?: number; round?: number },
    signal: AbortSignal,
  ): Promise<void> {
    const { request } = parsed;
    let { best, progress } = this.current;
    const report = (update: { status: "searching" | "ended" } | { status: "failed"; error: HopslideError }) =>
      signal.aborted || this.store(request, { ...update, parsed, best, progress });
    report({ status: "searching" });
    try {
      const result = await call("solve", argumentsFor(parsed, solveOptionsFor(parsed, limits)), {
        signal,
        onFound: (found) => {
          best = betterOf(best, withNotes(found, parsed.puzzle.notes));
        },
        onProgress: (latest) => {
          progress = latest;
          report({ status: "searching" });
        },
      });
      const answer = withNotes(result, parsed.puzzle.notes);
      best = betterOf(best, answer);
      if (limits.round !== undefined) this.pinnedPaths.set(keyOf(request, limits.round), answer);
      report({ status: "ended" });
    } catch (error) {
      report({ status: "failed", error: asHopslideError(error) });
    }
  }
}

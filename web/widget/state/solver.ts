import { call, newKey, release } from "../../engine/client.js";
import { asHopslideError, HopslideError, isEngineFailure } from "../../engine/error.js";
import { type OptionValues, parseWholeNumber } from "../../engine/options.js";
import { tidy } from "../../engine/reading/lines.js";
import type { Progress } from "../../engine/service.js";
import { withNotes } from "../../engine/solution.js";
import type { SolveResult } from "../../engine/types/solve.js";
import { LatestTask } from "../latest-task.js";
import { type SearchLimits, solvePlanFor } from "./method.js";
import { argumentsFor, type ParsedPuzzle, parseRequest, readRequest, type SolveRequest } from "./request.js";
import { areSame, inScope } from "./values.js";

/** "Keep looking" searches for four times as long as the search has run so far, and for at least this long. */
const MIN_RESUME_SECONDS = 30;
const MAX_CACHED_PATHS = 12;

/** The options that name a path: the one to show, and a shorter one that was found earlier. */
export type PathOptions = Pick<OptionValues, "round" | "path" | "bestRound" | "bestPath">;

interface SearchResults {
  /** The path to show. It is the one that `path` or `round` names, once that is known. Otherwise it is `best`. */
  answer?: SolveResult;
  /** Whether `answer` is the one that the options name, so that it stays when a shorter path is found. */
  isPinned?: boolean;
  /** The search's own result. */
  found?: SolveResult;
  /** The same, unless the search is one that improves its path and the options hold one that is no longer. */
  best?: SolveResult;
  progress?: Progress;
  /** Why `path` cannot be shown. */
  pathError?: HopslideError;
}

/** What is known about one request. An answer always comes together with the puzzle that it answers. */
export type SolveState = SearchResults &
  (
    | { status: "parsing"; parsed?: undefined }
    | { status: "invalid"; parsed?: undefined; error: HopslideError }
    | { status: "searching" | "ended"; parsed: ParsedPuzzle }
    | { status: "failed"; parsed: ParsedPuzzle; error: HopslideError }
  );

const PARSING: SolveState = { status: "parsing" };

const keyOf = (request: SolveRequest, round?: number) => JSON.stringify([request, round]);
const pathKeyOf = (request: SolveRequest, path?: string) => keyOf(inScope(request, "puzzle")) + path;

const withBound = (result: SolveResult, atLeast: number): SolveResult => ({
  ...result,
  atLeast,
  optimal: result.moves === atLeast,
});

/** Of two equally short paths the earlier one is kept, because a search reaches its round sooner. */
function betterOf(best: SolveResult | undefined, found: SolveResult): SolveResult {
  if (!best || found.optimal) return found;
  const shorter = found.moves < best.moves ? found : best;
  return withBound({ ...shorter, stats: found.stats }, Math.max(best.atLeast, found.atLeast));
}

/** Parses and solves one request at a time. Results for the same puzzle are cached, so each tab keeps its answer. */
export class Solver {
  /** The last valid puzzle. */
  lastParsed?: ParsedPuzzle;

  private activeRequest?: SolveRequest;
  /** The puzzle and the limits of the last request. The cache is pruned when they change. */
  private puzzleOptions: SolveRequest = {};
  private readonly cache = new Map<string, SolveState>();
  /**
   * The paths that options have named, by request and `round` or by puzzle and `path`. A `path` has no value while
   * the C++ checks it.
   */
  private readonly namedPaths = new Map<string, SolveResult | HopslideError | undefined>();
  /** The round whose path the current search was started to find. */
  private wantedRound?: number;
  private readonly task = new LatestTask();
  /** The worker keeps the active request's search under this key, so that it can be resumed. */
  private readonly searchKey = newKey();

  constructor(private readonly onChange: () => void) {}

  /** Looks up what is known about a request. It starts no work. */
  stateOf(request: SolveRequest, { round, path, bestRound, bestPath }: PathOptions = {}): SolveState {
    const solveState = this.cache.get(keyOf(request)) ?? PARSING;
    if (!solveState.parsed) return solveState;
    const { parsed, found, progress } = solveState;
    // Only a search can prove that a path is the shortest.
    const atLeast = (found ?? progress)?.atLeast ?? 0;
    const lookUp = (key: string, ofRound?: string) => {
      const result = this.namedPaths.get(key);
      return result && "route" in result
        ? withBound({ ...result, round: result.round ?? parseWholeNumber(ofRound) }, atLeast)
        : undefined;
    };
    const given = lookUp(pathKeyOf(request, path), round);
    const pinned = given ?? lookUp(keyOf(request, parseWholeNumber(round)));
    const known = lookUp(pathKeyOf(request, bestPath), bestRound) ?? given;
    const best = found ? betterOf(found.round === undefined ? undefined : known, found) : known;
    const pathError = this.namedPaths.get(pathKeyOf(request, path));
    const hasPathAnyway = best && "error" in solveState && solveState.error.reason === "no-path-yet";
    return {
      ...(hasPathAnyway ? { status: "ended", parsed, progress } : solveState),
      best,
      answer: pinned ?? best,
      isPinned: pinned !== undefined,
      pathError: pathError instanceof HopslideError ? pathError : undefined,
    };
  }

  /** Starts work on a request, unless its result is cached. Returns false if it is the active request already. */
  submit(request: SolveRequest, options: PathOptions): boolean {
    const puzzleOptions = inScope(request, "puzzle", "limit");
    if (!areSame(puzzleOptions, this.puzzleOptions)) this.pruneCache();
    this.puzzleOptions = puzzleOptions;
    const checks = [options.path, options.bestPath].map((path) => this.checkPath(request, path));
    const needsRound = !options.path && this.needsRound(request, parseWholeNumber(options.round));
    if (this.activeRequest && areSame(this.activeRequest, request) && !needsRound) return false;
    this.cancel();
    this.activeRequest = request;
    if (this.current.parsed) this.lastParsed = this.current.parsed;
    if (this.cache.has(keyOf(request)) && !needsRound) {
      queueMicrotask(this.onChange);
      return true;
    }
    // The search is repeated even if its path is known, because it alone gives the lower bound.
    const round = parseWholeNumber((options.path && options.bestRound) ?? options.round);
    this.wantedRound = round;
    this.task.start(async (signal) => {
      // The paths must be known before the puzzle is first drawn, or another path would flash by.
      const [puzzle] = await Promise.all([parseRequest(request, signal), ...checks]);
      if (signal.aborted) return;
      if (puzzle instanceof HopslideError) this.store(request, { status: "invalid", error: puzzle });
      else await this.solve(this.current.parsed ?? { puzzle, request }, { round }, signal);
    });
    return true;
  }

  /** Cancels the current work, frees its search, and discards the results if it was unfinished. */
  cancel(): void {
    this.task.cancel();
    if (this.activeRequest) release(this.searchKey);
    if (this.activeRequest && this.current.status === "searching")
      this.cache.delete(keyOf(this.activeRequest));
    this.activeRequest = this.wantedRound = undefined;
  }

  /** Pauses the search, and keeps what it has found and proved. */
  stop(): void {
    const solveState = this.current;
    if (solveState.status !== "searching") return;
    this.task.cancel();
    this.store(solveState.parsed.request, { ...solveState, status: "ended" });
  }

  /** Goes on with the paused search. If the worker no longer has it, it begins again. */
  resume(): void {
    const { parsed, progress } = this.current;
    const seconds = Math.max(MIN_RESUME_SECONDS, (progress?.milliseconds ?? 0) / 250);
    if (parsed) this.task.start((signal) => this.solve(parsed, { seconds }, signal));
  }

  /** Writes a result as the `path` option, and remembers it so that the option needs no check. */
  pathOptionFor(request: SolveRequest, result: SolveResult): string {
    const path = result.route.subarray(1).join("-");
    this.namedPaths.set(pathKeyOf(request, path), result);
    return path;
  }

  /** Empties the cache, except for the last few unproved paths, which took seconds to find. */
  private pruneCache(): void {
    for (const [key, { found }] of this.cache)
      if (found?.round === undefined || found.optimal) this.cache.delete(key);
    for (const map of [this.cache, this.namedPaths])
      for (const key of [...map.keys()].slice(0, -MAX_CACHED_PATHS)) map.delete(key);
  }

  private get current(): SolveState {
    return (this.activeRequest && this.cache.get(keyOf(this.activeRequest))) ?? PARSING;
  }

  /** Whether a new search is needed to find that round's path. */
  private needsRound(request: SolveRequest, round?: number): boolean {
    const { status, found } = this.stateOf(request);
    const hasRounds = found ? found.round !== undefined : status !== "invalid";
    return (
      hasRounds &&
      round !== undefined &&
      round !== this.wantedRound &&
      !this.namedPaths.has(keyOf(request, round))
    );
  }

  private store(request: SolveRequest, solveState: SolveState): void {
    this.cache.set(keyOf(request), solveState);
    this.lastParsed = solveState.parsed ?? this.lastParsed;
    this.onChange();
  }

  private async checkPath(request: SolveRequest, path?: string): Promise<void> {
    const key = pathKeyOf(request, path);
    if (!path || this.namedPaths.has(key)) return;
    this.namedPaths.set(key, undefined);
    const result = await readRequest(inScope(request, "puzzle"))
      .then(async ({ args, notes }) => withNotes(await call("followPath", [...args, tidy(path)]), notes))
      .catch(asHopslideError);
    // That is not the path's fault, so the path will be checked again.
    if (result instanceof HopslideError && isEngineFailure(result)) this.namedPaths.delete(key);
    else this.namedPaths.set(key, result);
    this.onChange();
  }

  private async solve(parsed: ParsedPuzzle, wanted: SearchLimits, signal: AbortSignal): Promise<void> {
    const { request } = parsed;
    const { options, limits } = solvePlanFor(parsed, wanted);
    let { found, progress } = this.current;
    const report = (update: { status: "searching" | "ended" } | { status: "failed"; error: HopslideError }) =>
      signal.aborted || this.store(request, { ...update, parsed, found, progress });
    report({ status: "searching" });
    try {
      const result = await call("solve", argumentsFor(parsed, options), {
        signal,
        resumable: { ...limits, key: this.searchKey },
        onFound: (latest) => {
          found = betterOf(found, withNotes(latest, parsed.puzzle.notes));
        },
        onProgress: (latest) => {
          progress = latest;
          report({ status: "searching" });
        },
      });
      const answer = withNotes(result, parsed.puzzle.notes);
      found = betterOf(found, answer);
      if (limits?.round !== undefined) this.namedPaths.set(keyOf(request, limits.round), answer);
      report({ status: "ended" });
    } catch (error) {
      report({ status: "failed", error: asHopslideError(error) });
    }
  }
}

import { call } from "../../engine/client.js";
import { asHopslideError, HopslideError } from "../../engine/error.js";
import type { Progress } from "../../engine/service.js";
import type { SolveResult } from "../../engine/types/solve.js";
import { LatestTask } from "../latest-task.js";
import { solveOptionsFor } from "./method.js";
import { argumentsFor, type ParsedPuzzle, read, type SolveRequest } from "./request.js";
import { areSame, inScope } from "./values.js";

/** Keep looking goes on for four times as long as the search before it, and at least this. */
const MORE_SECONDS = 30;
const MAX_KEPT = 12;

interface Found {
  /** The path on show: that of the `round` that is asked for, once it is found; else the best. */
  answer?: SolveResult;
  best?: SolveResult;
  progress?: Progress;
}

/** What is known about one question. An answer is never apart from the puzzle that it answers. */
export type SolveState = Found &
  (
    | { state: "reading"; parsed?: undefined }
    | { state: "unreadable"; parsed?: undefined; error: HopslideError }
    | { state: "searching" | "ended"; parsed: ParsedPuzzle }
    | { state: "failed"; parsed: ParsedPuzzle; error: HopslideError }
  );

export const READING: SolveState = { state: "reading" };

const keyOf = (request: SolveRequest, round?: number) => JSON.stringify([request, round]);

/** A path keeps the first round that found it, which a link reaches soonest. */
function better(best: SolveResult | undefined, found: SolveResult): SolveResult {
  if (!best || found.optimal) return found;
  const atLeast = Math.max(best.atLeast, found.atLeast);
  return { ...(found.moves < best.moves ? found : best), atLeast, stats: found.stats };
}

/** Reads and solves one question at a time. Those about the same puzzle are remembered, so each tab keeps its answer. */
export class Solver {
  /** The last puzzle that could be read. */
  lastParsed?: ParsedPuzzle;

  private asked?: SolveRequest;
  /** The puzzle last asked about. */
  private subject: SolveRequest = {};
  private readonly known = new Map<string, SolveState>();
  /** By question and round: the paths that a reader has begun to follow, or a link names. */
  private readonly pinned = new Map<string, SolveResult>();
  private sought?: number;
  private readonly working = new LatestTask();

  constructor(private readonly changed: () => void) {}

  to(request: SolveRequest, round?: number): SolveState {
    const solveState = this.known.get(keyOf(request)) ?? READING;
    const { best } = solveState;
    if (round === undefined || best?.round === undefined) return { ...solveState, answer: best };
    const path = this.pinned.get(keyOf(request, round));
    const { atLeast } = best;
    return { ...solveState, answer: path && { ...path, atLeast, optimal: path.moves === atLeast } };
  }

  /** Whether this question was not the one being answered. */
  ask(request: SolveRequest, round?: number): boolean {
    if (this.asked && areSame(this.asked, request) && !this.lacks(request, round)) return false;
    this.drop();
    const subject = inScope(request, "puzzle", "limit");
    if (!areSame(subject, this.subject)) this.forget();
    this.subject = subject;
    this.asked = request;
    if (this.current.parsed) this.lastParsed = this.current.parsed;
    if (this.known.has(keyOf(request)) && !this.lacks(request, round)) {
      queueMicrotask(this.changed);
      return true;
    }
    this.sought = round;
    this.working.start((signal) => this.answer(request, round, signal));
    return true;
  }

  /** Ends the work in hand, and forgets it. */
  drop(): void {
    this.working.cancel();
    if (this.asked && this.current.state === "searching") this.known.delete(keyOf(this.asked));
    this.asked = this.sought = undefined;
  }

  /** Ends the search, and keeps what it has found and proved. */
  stop(): void {
    const solveState = this.current;
    if (solveState.state !== "searching") return;
    this.working.cancel();
    this.learn(solveState.parsed.request, { ...solveState, state: "ended" });
  }

  /** Rounds cannot be skipped, so it begins again. Each beam costs as much as all before it, so little is lost. */
  resume(): void {
    const { parsed, progress } = this.current;
    const within = Math.max(MORE_SECONDS, Math.ceil((progress?.milliseconds ?? 0) / 250));
    if (parsed) this.working.start((signal) => this.solve(parsed, { within }, signal));
  }

  /** Keeps the best path so far under its round, and returns that. */
  pin(): number | undefined {
    const { best } = this.current;
    if (this.asked && best?.round !== undefined) this.pinned.set(keyOf(this.asked, best.round), best);
    return best?.round;
  }

  /** All but the last few paths that took seconds to find. */
  private forget(): void {
    for (const [key, { best }] of this.known)
      if (best?.round === undefined || best.optimal) this.known.delete(key);
    for (const map of [this.known, this.pinned])
      for (const key of [...map.keys()].slice(0, -MAX_KEPT)) map.delete(key);
  }

  private get current(): SolveState {
    return (this.asked && this.known.get(keyOf(this.asked))) ?? READING;
  }

  /** Whether that round's path is still to be looked for. */
  private lacks(request: SolveRequest, round?: number): boolean {
    const { state, best } = this.to(request);
    const hasRounds = best ? best.round !== undefined : state !== "unreadable";
    return (
      hasRounds && round !== undefined && round !== this.sought && !this.pinned.has(keyOf(request, round))
    );
  }

  private learn(request: SolveRequest, solveState: SolveState): void {
    this.known.set(keyOf(request), solveState);
    this.lastParsed = solveState.parsed ?? this.lastParsed;
    this.changed();
  }

  private async answer(request: SolveRequest, round: number | undefined, signal: AbortSignal): Promise<void> {
    const puzzle = await read(request, signal);
    if (signal.aborted) return;
    if (puzzle instanceof HopslideError) this.learn(request, { state: "unreadable", error: puzzle });
    else await this.solve(this.current.parsed ?? { puzzle, request }, { round }, signal);
  }

  private async solve(
    parsed: ParsedPuzzle,
    limits: { within?: number; round?: number },
    signal: AbortSignal,
  ): Promise<void> {
    const { request } = parsed;
    let { best, progress } = this.current;
    const learn = (news: { state: "searching" | "ended" } | { state: "failed"; error: HopslideError }) =>
      signal.aborted || this.learn(request, { ...news, parsed, best, progress });
    learn({ state: "searching" });
    try {
      const answer = await call("solve", argumentsFor(parsed, solveOptionsFor(parsed, limits)), {
        signal,
        onFound: (found) => {
          best = better(best, found);
        },
        onProgress: (now) => {
          progress = now;
          learn({ state: "searching" });
        },
      });
      best = better(best, answer);
      if (limits.round !== undefined) this.pinned.set(keyOf(request, limits.round), answer);
      learn({ state: "ended" });
    } catch (error) {
      learn({ state: "failed", error: asHopslideError(error) });
    }
  }
}

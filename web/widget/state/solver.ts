import { call } from "../../engine/client.js";
import type { RoutedAnswer } from "../../engine/core.js";
import { asRefusal, HopslideError } from "../../engine/error.js";
import type { Progress } from "../../engine/service.js";
import { Latest } from "../latest-task.js";
import { methodFor } from "./method.js";
import { type Loaded, type Question, read, requestOf } from "./request.js";
import { areSame, inScope } from "./values.js";

/** Keep looking goes on for four times as long as the search before it, and at least this. */
const MORE_SECONDS = 30;
const MOST_KEPT = 12;

interface Found {
  /** The path on show: that of the `round` that is asked for, once it is found; else the best. */
  answer?: RoutedAnswer;
  best?: RoutedAnswer;
  progress?: Progress;
}

/** What is known about one question. An answer is never apart from the puzzle that it answers. */
export type Outcome = Found &
  (
    | { state: "reading"; loaded?: undefined }
    | { state: "unreadable"; loaded?: undefined; error: HopslideError }
    | { state: "searching" | "ended"; loaded: Loaded }
    | { state: "failed"; loaded: Loaded; error: HopslideError }
  );

export const READING: Outcome = { state: "reading" };

const keyOf = (question: Question, round?: number) => JSON.stringify([question, round]);

/** A path keeps the first round that found it, which a link reaches soonest. */
function better(best: RoutedAnswer | undefined, found: RoutedAnswer): RoutedAnswer {
  if (!best || found.optimal) return found;
  const atLeast = Math.max(best.atLeast, found.atLeast);
  return { ...(found.moves < best.moves ? found : best), atLeast, stats: found.stats };
}

/** Reads and solves one question at a time. Those about the same puzzle are remembered, so each tab keeps its answer. */
export class Answers {
  /** The last puzzle that could be read. */
  lastLoaded?: Loaded;

  private asked?: Question;
  /** The puzzle last asked about. */
  private subject: Question = {};
  private readonly known = new Map<string, Outcome>();
  /** By question and round: the paths that a reader has begun to follow, or a link names. */
  private readonly pinned = new Map<string, RoutedAnswer>();
  private sought?: number;
  private readonly working = new Latest();

  constructor(private readonly changed: () => void) {}

  to(question: Question, round?: number): Outcome {
    const outcome = this.known.get(keyOf(question)) ?? READING;
    const { best } = outcome;
    if (round === undefined || best?.round === undefined) return { ...outcome, answer: best };
    const path = this.pinned.get(keyOf(question, round));
    const { atLeast } = best;
    return { ...outcome, answer: path && { ...path, atLeast, optimal: path.moves === atLeast } };
  }

  /** Whether this question was not the one being answered. */
  ask(question: Question, round?: number): boolean {
    if (this.asked && areSame(this.asked, question) && !this.lacks(question, round)) return false;
    this.drop();
    const subject = inScope(question, "puzzle", "limit");
    if (!areSame(subject, this.subject)) this.forget();
    this.subject = subject;
    this.asked = question;
    if (this.current.loaded) this.lastLoaded = this.current.loaded;
    if (this.known.has(keyOf(question)) && !this.lacks(question, round)) {
      queueMicrotask(this.changed);
      return true;
    }
    this.sought = round;
    this.working.start((signal) => this.answer(question, round, signal));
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
    const outcome = this.current;
    if (outcome.state !== "searching") return;
    this.working.cancel();
    this.learn(outcome.loaded.question, { ...outcome, state: "ended" });
  }

  /** Rounds cannot be skipped, so it begins again. Each beam costs as much as all before it, so little is lost. */
  resume(): void {
    const { loaded, progress } = this.current;
    const within = Math.max(MORE_SECONDS, Math.ceil((progress?.milliseconds ?? 0) / 250));
    if (loaded) this.working.start((signal) => this.solve(loaded, { within }, signal));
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
      for (const key of [...map.keys()].slice(0, -MOST_KEPT)) map.delete(key);
  }

  private get current(): Outcome {
    return (this.asked && this.known.get(keyOf(this.asked))) ?? READING;
  }

  /** Whether that round's path is still to be looked for. */
  private lacks(question: Question, round?: number): boolean {
    const { state, best } = this.to(question);
    const hasRounds = best ? best.round !== undefined : state !== "unreadable";
    return (
      hasRounds && round !== undefined && round !== this.sought && !this.pinned.has(keyOf(question, round))
    );
  }

  private learn(question: Question, outcome: Outcome): void {
    this.known.set(keyOf(question), outcome);
    this.lastLoaded = outcome.loaded ?? this.lastLoaded;
    this.changed();
  }

  private async answer(question: Question, round: number | undefined, signal: AbortSignal): Promise<void> {
    const puzzle = await read(question, signal);
    if (signal.aborted) return;
    if (puzzle instanceof HopslideError) this.learn(question, { state: "unreadable", error: puzzle });
    else await this.solve(this.current.loaded ?? { puzzle, question }, { round }, signal);
  }

  private async solve(
    loaded: Loaded,
    limits: { within?: number; round?: number },
    signal: AbortSignal,
  ): Promise<void> {
    const { question } = loaded;
    let { best, progress } = this.current;
    const learn = (news: { state: "searching" | "ended" } | { state: "failed"; error: HopslideError }) =>
      signal.aborted || this.learn(question, { ...news, loaded, best, progress });
    learn({ state: "searching" });
    try {
      const answer = await call("solve", requestOf(loaded, methodFor(loaded, limits)), {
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
      if (limits.round !== undefined) this.pinned.set(keyOf(question, limits.round), answer);
      learn({ state: "ended" });
    } catch (error) {
      learn({ state: "failed", error: asRefusal(error) });
    }
  }
}

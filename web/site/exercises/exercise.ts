import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../../core/controls.js";
import { define, inputValue, LightElement } from "../../core/light-element.js";
import { randomSeed } from "../../engine/client.js";
import { asHopslideError, HopslideError, messageOf } from "../../engine/error.js";
import { parseWholeNumber } from "../../engine/options.js";
import { LatestTask } from "../../widget/latest-task.js";
import type { ParsedPuzzle } from "../../widget/state/request.js";
import { modeOf } from "../../widget/state/state.js";
import { checkbox, type Site } from "../card.js";
import type { SessionStore } from "../storage.js";
import {
  type ExerciseSet,
  makeExerciseSet,
  type Order,
  type SetProgress,
  seedAfter,
} from "./exercise-set.js";
import { homework } from "./homework.js";

const MAX_COUNT = 500;
/** The fields of a class's last set are stored, so that after a reload the same set and its key can be made again. */
const STORE_KEY = "homework";

type Status = "making" | "noneLeft" | HopslideError | ExerciseSet;

/** Generates one start, or one for each student of a class, at a chosen distance from the current goal. */
class Exercise extends LightElement {
  static override properties = {
    site: { attribute: false },
    lastStatus: { state: true },
    hidesAnswer: { state: true },
    typed: { state: true },
    progress: { state: true },
    set: { state: true },
  };

  declare site: Site;
  declare store: SessionStore;
  private typed = { moves: "10", count: "1", seed: "" };
  private progress?: SetProgress;
  /** The homework for a class. It stays when the puzzle changes, so that the teacher can try its exercises. */
  private set?: ExerciseSet;
  private hidesAnswer = true;
  /** The status, and the puzzle that it belongs to. It is shown only while that puzzle is the current one. */
  private lastStatus?: { status: Status; puzzle: object };
  private readonly task = new LatestTask();

  private get status(): Status | undefined {
    return this.lastStatus?.puzzle === this.site.session.state.puzzle ? this.lastStatus.status : undefined;
  }

  private setStatus(status: Status): void {
    this.lastStatus = { status, puzzle: this.site.session.state.puzzle };
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated)
      Object.assign(this.typed, Object.fromEntries(new URLSearchParams(this.store.get(STORE_KEY))));
    if (this.lastStatus?.status === "making" && !this.status) this.stop();
  }

  private stop(): void {
    this.task.cancel();
    this.lastStatus = undefined;
  }

  /** How many exercises the user asks for, or nothing if that is not a valid count. */
  private get count(): number | undefined {
    const count = parseWholeNumber(this.typed.count.trim() || "1");
    return count && count <= MAX_COUNT ? count : undefined;
  }

  private make(moves: string): void {
    const { count, site, typed } = this;
    const { parsed } = site.session.solveState;
    if (!parsed || !count) return;
    this.set = undefined;
    this.start(parsed, { moves, count, seed: typed.seed.normalize("NFKC").trim() || String(randomSeed()) });
  }

  /** Makes a set with the same goal and distance. Another class may be of another size, so it takes the count as typed. */
  private makeAnother(set: ExerciseSet): void {
    const { count = 1 } = this;
    const order = { ...set.order, count: count > 1 ? count : set.order.count, seed: seedAfter(set) };
    this.start(set.parsed, order, () => {
      this.typed = { moves: String(set.moves), count: String(order.count), seed: order.seed };
    });
  }

  private start(parsed: ParsedPuzzle, order: Order, onMade?: () => void): void {
    const { count } = order;
    this.progress = { count, done: 0, share: 0, searched: 0 };
    this.setStatus("making");
    this.task.start(async (signal) => {
      const onProgress = (progress: SetProgress) => {
        this.progress = progress;
      };
      const set = await makeExerciseSet(parsed, order, signal, onProgress).catch(asHopslideError);
      if (this.status !== "making") return;
      if (!set || set instanceof HopslideError) return this.setStatus(set ?? "noneLeft");
      onMade?.();
      this.showFirst(set);
      this.setStatus(set);
      if (count === 1) return scrollTo({ top: 0 });
      this.set = set;
      this.store.set(STORE_KEY, String(new URLSearchParams({ ...this.typed, seed: order.seed })));
    });
  }

  private showFirst({ board, exercises: [{ puzzle }] }: ExerciseSet): void {
    const { session, choose } = this.site;
    // The Solution tab has nothing to show while the answer is hidden, so open the game instead.
    const opensGame = this.hidesAnswer && modeOf(session.state) === "replay";
    const view = { hideAnswer: this.hidesAnswer ? "" : undefined, ...(opensGame && { mode: "play" }) };
    choose({ ...board, start: puzzle.start.text, goal: puzzle.goal.text, ...view });
  }

  private sentence(): string {
    const { status } = this;
    const { page, text, values, solveState } = this.site;
    const messages = page.exercise;
    if (solveState.status === "invalid") return page.fixFirst;
    if (status === "making") return text.answer.searching;
    if (!this.count) return messages.badCount(MAX_COUNT);
    if (status === undefined) return "";
    if (status === "noneLeft") return messages.noneLeft;
    if (status instanceof HopslideError)
      return status.details.value === "" ? messages.howMany : messageOf(status, text);
    const { exercises, moves, order } = status;
    const { seed } = order;
    if (exercises.length < order.count) return messages.tooFew(exercises.length);
    if (order.count > 1) return messages.madeMany(order.count, moves, seed);
    const isSecret = "hideAnswer" in values && order.moves === "hardest";
    return isSecret ? messages.madeHardest(seed) : messages.made(moves, seed);
  }

  private progressView({ count, done, share, searched }: SetProgress) {
    const messages = this.site.page.exercise;
    const facts = [count > 1 && messages.madeSoFar(done, count), searched > 0 && messages.searched(searched)];
    return html`<div class="row"><progress value=${share || nothing} aria-label=${messages.progress}></progress>
      <span class="small-print">${facts.filter(Boolean).join(" · ")}</span></div>`;
  }

  private seedsView(set: ExerciseSet, isMaking: boolean) {
    const messages = this.site.page.exercise;
    const seeds = set.exercises.map(({ seed }) => seed);
    return html`<div class="row">${button(messages.another, () => this.makeAnother(set), { isDisabled: isMaking })}
      <span class="small-print">${messages.seedsUsed(Math.min(...seeds), Math.max(...seeds))}</span></div>`;
  }

  override render() {
    const { site, count = 0, progress, set } = this;
    const { page, text, solveState } = site;
    const messages = page.exercise;
    const isDisabled = !solveState.parsed || count === 0;
    const isMaking = this.status === "making";
    const field = (name: keyof Order) => {
      const type = (event: Event) => {
        this.typed = { ...this.typed, [name]: inputValue(event) };
      };
      return html`<label class="field"><span>${messages[name]}</span>
        <input inputmode=${name === "seed" ? nothing : "numeric"} class=${name} placeholder=${name === "seed" ? messages.anySeed : nothing} .value=${live(this.typed[name])}
          aria-invalid=${name === "count" && count === 0 ? "true" : nothing}
          @input=${type} @keydown=${({ key }: KeyboardEvent) => key === "Enter" && this.make(this.typed.moves)}></label>`;
    };
    const setHidesAnswer = (hidesAnswer: boolean) => {
      this.hidesAnswer = hidesAnswer;
    };
    return html`<div class="row">${field("moves")}${field("count")}${field("seed")}${checkbox(page.hideAnswer, this.hidesAnswer, setHidesAnswer)}</div>
      <p class="small-print">${messages.canReveal(text.answer.reveal)}</p>
      <div class="row">${button(count > 1 ? messages.makeMany(count) : messages.make, () => this.make(this.typed.moves), { isPrimary: true, isDisabled })}
        ${button(messages.hardest, () => this.make("hardest"), { isDisabled })}
        ${isMaking ? button(text.answer.stop, () => this.stop()) : nothing}</div>
      <p role="status">${this.sentence()}</p>
      ${isMaking && progress ? this.progressView(progress) : nothing}
      ${set ? [this.seedsView(set, isMaking), homework(site, set)] : nothing}`;
  }
}

define("hopslide-exercise", Exercise);

export const exercise = (site: Site, store: SessionStore) =>
  html`<hopslide-exercise .site=${site} .store=${store}></hopslide-exercise>`;

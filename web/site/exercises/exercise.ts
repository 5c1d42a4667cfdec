import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../../core/controls.js";
import { define, inputValue, LightElement } from "../../core/light-element.js";
import { call, randomSeed } from "../../engine/client.js";
import { asHopslideError, HopslideError, messageOf } from "../../engine/error.js";
import { LatestTask } from "../../widget/latest-task.js";
import { argumentsForBoard, boardOptionsOf } from "../../widget/state/request.js";
import { modeOf } from "../../widget/state/state.js";
import { checkbox, type Site } from "../card.js";

type Status = "making" | HopslideError | { moves: number; seed: string; isLengthKnown: boolean };

/** Generates a start at a chosen distance from the current goal. */
class Exercise extends LightElement {
  static override properties = {
    site: { attribute: false },
    lastStatus: { state: true },
    hidesAnswer: { state: true },
  };

  declare site: Site;
  private readonly typed = { moves: "10", seed: "" };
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
    if (this.lastStatus?.status === "making" && !this.status) this.stop();
  }

  private stop(): void {
    this.task.cancel();
    this.lastStatus = undefined;
  }

  private make(moves: string): void {
    const { session, choose } = this.site;
    const { parsed } = session.solveState;
    if (!parsed) return;
    const { start, goal } = parsed.puzzle;
    const seed = this.typed.seed.normalize("NFKC").trim() || String(randomSeed());
    this.setStatus("making");
    this.task.start(async (signal) => {
      const args = argumentsForBoard(parsed, start.text, { goal: goal.text, moves, seed });
      const made = await call("generate", args, { signal }).catch(asHopslideError);
      if (this.status !== "making") return;
      if (made instanceof HopslideError) return this.setStatus(made);
      // The Solution tab has nothing to show while the answer is hidden, so open the game instead.
      const opensGame = this.hidesAnswer && modeOf(session.state) === "replay";
      const view = { hideAnswer: this.hidesAnswer ? "" : undefined, ...(opensGame && { mode: "play" }) };
      choose({
        ...boardOptionsOf(parsed.request),
        start: made.start,
        goal: made.goal,
        size: undefined,
        ...view,
      });
      this.setStatus({ moves: made.moves, seed, isLengthKnown: moves !== "hardest" });
      scrollTo({ top: 0 });
    });
  }

  private sentence(): string {
    const { status } = this;
    const { page, text, values, solveState } = this.site;
    if (solveState.status === "invalid") return page.fixFirst;
    if (status === undefined) return "";
    if (status === "making") return text.answer.searching;
    if (status instanceof HopslideError)
      return status.details.value === "" ? page.exercise.howMany : messageOf(status, text);
    const isSecret = "hideAnswer" in values && !status.isLengthKnown;
    return isSecret ? page.exercise.madeHardest(status.seed) : page.exercise.made(status.moves, status.seed);
  }

  override render() {
    const { page, text, solveState } = this.site;
    const isDisabled = !solveState.parsed;
    const field = (name: "moves" | "seed") => {
      const type = (event: Event) => Object.assign(this.typed, { [name]: inputValue(event) });
      return html`<label class="field"><span>${page.exercise[name]}</span>
        <input inputmode="numeric" class=${name} placeholder=${name === "seed" ? page.exercise.anySeed : nothing} .value=${live(this.typed[name])}
          @input=${type} @keydown=${({ key }: KeyboardEvent) => key === "Enter" && this.make(this.typed.moves)}></label>`;
    };
    const setHidesAnswer = (hidesAnswer: boolean) => {
      this.hidesAnswer = hidesAnswer;
    };
    return html`<div class="row">${field("moves")}${field("seed")}${checkbox(page.hideAnswer, this.hidesAnswer, setHidesAnswer)}</div>
      <div class="row">${button(page.exercise.make, () => this.make(this.typed.moves), { isPrimary: true, isDisabled })}
        ${button(page.exercise.hardest, () => this.make("hardest"), { isDisabled })}
        ${this.status === "making" ? button(text.answer.stop, () => this.stop()) : nothing}</div>
      <p role="status">${this.sentence()}</p>`;
  }
}

define("hopslide-exercise", Exercise);

export const exercise = (site: Site) => html`<hopslide-exercise .site=${site}></hopslide-exercise>`;

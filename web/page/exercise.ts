import { html, nothing, type PropertyValues } from "lit";
import { live } from "lit/directives/live.js";
import { call, randomSeed, request } from "../engine/client.js";
import { worded } from "../engine/error.js";
import { Latest } from "../model/latest.js";
import { asRefusal } from "../model/session.js";
import { button } from "../views/controls.js";
import { define, entered, Part } from "../views/part.js";
import type { Site } from "./card.js";

/** Makes a start at a chosen distance from the goal that is on show. */
class Exercise extends Part {
  static override properties = {
    site: { attribute: false },
    status: { state: true },
    isBusy: { state: true },
  };

  declare site: Site;
  private readonly typed = { moves: "10", seed: "" };
  /** Worded when it is drawn, so that it follows the language. */
  private status?: (site: Site) => string;
  private isBusy = false;
  private readonly making = new Latest();

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.isBusy && changed.has("site") && changed.get("site")?.loaded !== this.site.loaded) this.stop();
  }

  private stop(): void {
    this.making.cancel();
    this.isBusy = false;
    this.status = undefined;
  }

  private make(moves: string): void {
    const { loaded, attributes, choose } = this.site;
    if (!loaded) return;
    const { reach, memory } = attributes;
    const seed = this.typed.seed.trim() || String(randomSeed());
    this.isBusy = true;
    this.status = ({ text }) => text.answer.searching;
    this.making.start(async (signal) => {
      try {
        const made = await call(
          "generate",
          request(loaded.puzzle.goal.text, { moves, seed, reach, memory }),
          { signal },
        );
        this.status = ({ page }) => page.exercise.made(made.moves, seed);
        this.isBusy = false;
        choose({ start: made.start, goal: made.goal, ...(reach && { reach }), ...(memory && { memory }) });
        scrollTo({ top: 0 });
      } catch (error) {
        const refusal = asRefusal(error);
        this.status = ({ text }) => worded(refusal, text);
        this.isBusy = false;
      }
    });
  }

  override render() {
    const { page, text } = this.site;
    const field = (name: "moves" | "seed") => {
      const type = (event: Event) => Object.assign(this.typed, { [name]: entered(event) });
      return html`<label class="field"><span>${page.exercise[name]}</span>
        <input inputmode="numeric" class=${name} placeholder=${name === "seed" ? page.exercise.anySeed : nothing} .value=${live(this.typed[name])}
          @input=${type} @keydown=${({ key }: KeyboardEvent) => key === "Enter" && this.make(this.typed.moves)}></label>`;
    };
    return html`<div class="row">${field("moves")}${field("seed")}
        ${button(page.exercise.make, () => this.make(this.typed.moves), { isPrimary: true })}
        ${button(page.exercise.hardest, () => this.make("hardest"))}
        ${this.isBusy ? button(text.answer.stop, () => this.stop()) : nothing}</div>
      <p role="status">${this.status?.(this.site)}</p>`;
  }
}

define("hopslide-exercise", Exercise);

export const exercise = (site: Site) => html`<hopslide-exercise .site=${site}></hopslide-exercise>`;

import { html, nothing, type PropertyValues } from "lit";
import { call, request } from "../engine/client.js";
import type { Followed } from "../engine/core.js";
import { type HopslideError, worded } from "../engine/error.js";
import { Latest } from "../model/latest.js";
import { asRefusal } from "../model/session.js";
import { button, choicesOf, menu } from "../views/controls.js";
import { define, entered, Part } from "../views/part.js";
import type { Scene } from "./mode.js";

/** Takes a list of moves, such as a student's program printed, and says how far it holds. */
class Attempt extends Part {
  static override properties = {
    scene: { attribute: false },
    outcome: { state: true },
    letters: { state: true },
  };

  declare scene: Scene;
  declare replay: (route: Uint16Array) => void;
  private typed = "";
  private letters: "auto" | "gap" | "tile" = "auto";
  private outcome?: Followed | HopslideError;
  private readonly reading = new Latest();

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("scene") || changed.get("scene")?.loaded === this.scene.loaded) return;
    this.reading.cancel();
    this.outcome = undefined;
  }

  private follow(): void {
    const { loaded } = this.scene;
    if (!loaded) return;
    this.reading.start(async (signal) => {
      const [moves] = request(this.typed);
      this.outcome = await call("follow", [...request(loaded.input, loaded.options), moves, this.letters], {
        signal,
      }).catch(asRefusal);
      if ("route" in this.outcome) this.replay(this.outcome.route);
    });
  }

  private verdict({ style, route, illegal, endsAtGoal }: Followed): string {
    const { text, answer, hideAnswer, puzzle } = this.scene;
    const { attempt } = text.play;
    const made = route.length - 1;
    const reading = attempt.styles[style === "numbers" && puzzle.shape.kind === "frogs" ? "cups" : style];
    if (illegal) return `${reading} ${attempt.illegal(made + 1, illegal)}`;
    if (!endsAtGoal) return `${reading} ${attempt.fallsShort(made)}`;
    return `${reading} ${attempt.arrives(made)} ${answer?.optimal && !hideAnswer ? attempt.beyondBest(made - answer.moves) : ""}`;
  }

  override render() {
    const { text, puzzle } = this.scene;
    const { attempt } = text.play;
    const { outcome } = this;
    const isWrong = outcome !== undefined && !("route" in outcome);
    const type = (event: Event) => {
      this.typed = entered(event);
      this.outcome = undefined;
    };
    const setLetters = (letters: typeof this.letters) => {
      this.letters = letters;
      if (outcome) this.follow();
    };
    return html`<details class="attempt"><summary>${attempt.title}</summary>
      <textarea rows="2" spellcheck="false" autocapitalize="off" aria-label=${attempt.title} aria-invalid=${isWrong} placeholder=${attempt.forms[puzzle.shape.kind]} @input=${type}></textarea>
      <div class="row">${button(attempt.check, () => this.follow())}
        ${puzzle.shape.kind === "tiles" ? menu(attempt.letters, choicesOf(attempt.movers), this.letters, setLetters) : nothing}</div>
      <p role="status" class=${isWrong ? "wrong" : ""}>${outcome && ("route" in outcome ? this.verdict(outcome) : worded(outcome, text))}</p>
    </details>`;
  }
}

define("hopslide-attempt", Attempt);

export const attempt = (scene: Scene, replay: (route: Uint16Array) => void) =>
  html`<hopslide-attempt .scene=${scene} .replay=${replay}></hopslide-attempt>`;

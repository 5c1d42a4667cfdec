import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../core/controls.js";
import { moveName } from "../../core/drawing.js";
import { define } from "../../core/light-element.js";
import { cellsAt } from "../../core/path.js";
import { call, randomSeed } from "../../engine/client.js";
import { asRefusal, HopslideError, worded } from "../../engine/error.js";
import { wholeNumberIn } from "../../engine/options.js";
import type { Messages } from "../../messages/en.js";
import { Latest } from "../../widget/latest-task.js";
import { boardOf, boardRequest, type Loaded } from "../../widget/state/request.js";
import { ScenePart } from "../../widget/view.js";
import { copyable } from "../../widget/views/copyable.js";
import type { Game } from "./game.js";
import type { Coach } from "./hint-provider.js";

/** Seeds to try for a start that differs from the one just solved. A thin layer may hold no other. */
const TRIES = 8;

export function withoutAdvice(
  advice: "unknown" | undefined,
  coach: Coach | undefined,
  { play }: Messages,
): string {
  const { moves, atLeast = 0 } = coach?.progress ?? {};
  return advice ? play.tooHard : moves === undefined ? play.thinking : play.soFar(moves, atLeast);
}

/** How the game stands; after a win, what to do next. */
class Standing extends ScenePart {
  static override properties = {
    game: { attribute: false },
    isDisputed: { attribute: false },
    offer: { state: true },
  };

  declare game?: Game;
  declare coach?: Coach;
  declare showsLeft: boolean;
  declare isDisputed: boolean;
  private offer?: "challenge" | "making" | HopslideError;
  private readonly making = new Latest();

  protected override willUpdate(): void {
    if (this.game?.isSolved) return;
    this.offer = undefined;
    this.making.cancel();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.making.cancel();
  }

  private another(loaded: Loaded, moves: number): void {
    const { session } = this.scene;
    const { start, goal } = loaded.puzzle;
    this.offer = "making";
    this.making.start(async (signal) => {
      for (let left = TRIES; left > 0; left--) {
        const args = boardRequest(loaded, start.text, { goal: goal.text, moves, seed: randomSeed() });
        const made = await call("generate", args, { signal }).catch(asRefusal);
        if (made instanceof HopslideError) this.offer = made;
        else if (made.start === start.text && left > 1) continue;
        else if (session.outcome.loaded === loaded) {
          session.dispatch({ type: "edit", puzzle: { start: made.start, goal: made.goal, size: undefined } });
          session.dispatch({ type: "rewind", step: 0 });
        }
        return;
      }
    });
  }

  private offers(loaded: Loaded, made: number, best?: number) {
    const { session, text, hideAnswer, linkTo } = this.scene;
    const slip = hideAnswer ? undefined : this.coach?.firstSlip;
    const { offer } = this;
    const { lang, theme } = this.values;
    const { start, goal } = loaded.puzzle;
    const challenge = {
      ...boardOf(loaded.question),
      start: start.text,
      goal: goal.text,
      mode: "play",
      hideAnswer: "",
      beat: String(made),
      lang,
      theme,
    };
    const showLink = async () => {
      this.offer = "challenge";
      await this.updateComplete;
      this.querySelector(".copyable")?.scrollIntoView({ block: "nearest" });
      this.querySelector<HTMLElement>(".copyable button")?.focus();
    };
    const label =
      offer === "making"
        ? text.answer.searching
        : hideAnswer || !best
          ? text.play.anotherAsHard
          : text.play.another(best);
    return html`<div class="row">
        ${slip ? button(text.play.goBack, () => session.dispatch({ type: "rewind", step: slip - 1 })) : nothing}
        ${best === 0 || (!best && !loaded.puzzle.isProofExpected) ? nothing : button(label, () => best && this.another(loaded, best), { isPrimary: true, isOff: !best || offer === "making" })}
        ${linkTo ? button(text.play.challenge, showLink, { icon: "share" }) : nothing}</div>
      ${offer instanceof HopslideError ? html`<p class="wrong" role="alert">${worded(offer, text)}</p>` : nothing}
      ${linkTo && offer === "challenge" ? copyable(text.play.challengeLink, linkTo(challenge), text) : nothing}`;
  }

  private won({ route, step }: Game, best?: number): TemplateResult {
    const { puzzle, text, hideAnswer } = this.scene;
    const { play } = text;
    const beat = wholeNumberIn(this.values.beat);
    const against = beat === undefined ? nothing : play.against(step, beat);
    if (hideAnswer || best === undefined) return html`<strong>${play.finished(step)}</strong> ${against}`;
    if (best === step) return html`<strong>${play.perfect(best)}</strong> ${against}`;
    const slip = this.coach?.firstSlip;
    if (!slip) return html`<strong>${play.done(step, best)}</strong> ${against}`;
    const name = moveName(puzzle.shape, cellsAt(puzzle.start.cells, route, slip - 1), route[slip] ?? 0, text);
    return html`<strong>${play.done(step, best)}</strong> ${against} ${play.lostGround(slip, name)}`;
  }

  private underWay({ step, cells }: Game): TemplateResult {
    const { play, answer } = this.scene.text;
    const [advice, beat] = [this.coach?.adviceOn(cells), wholeNumberIn(this.values.beat)];
    const left = () => {
      if (typeof advice !== "object") return withoutAdvice(advice, this.coach, this.scene.text);
      const moves = advice.route.length - 1;
      return moves < 0 ? answer.noRoute : advice.optimal ? play.left(moves) : play.leftAtMost(moves);
    };
    return html`<strong>${play.made(step)}</strong> ${this.showsLeft ? left() : beat === undefined ? nothing : play.toBeat(beat)}`;
  }

  override render() {
    const { game } = this;
    const { loaded } = this.scene;
    const isWon = loaded && game?.isSolved && game.step > 0 && !this.isDisputed;
    const advice = loaded && this.coach?.adviceOn(loaded.puzzle.start.cells);
    const best = typeof advice === "object" && advice.optimal ? advice.route.length - 1 : undefined;
    return html`<div class="standing ${isWon ? "won" : ""}">
      <p role="status">${game && (isWon ? this.won(game, best) : this.underWay(game))}</p>
      ${isWon ? this.offers(loaded, game.step, best) : nothing}</div>`;
  }
}

define("hopslide-standing", Standing);

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../core/controls.js";
import { moveName } from "../../core/drawing.js";
import { define } from "../../core/light-element.js";
import { cellsAt } from "../../core/path.js";
import { call, randomSeed } from "../../engine/client.js";
import { asHopslideError, HopslideError, messageOf } from "../../engine/error.js";
import { parseWholeNumber } from "../../engine/options.js";
import { LatestTask } from "../../widget/latest-task.js";
import { argumentsForBoard, boardOptionsOf, type ParsedPuzzle } from "../../widget/state/request.js";
import { View } from "../../widget/view.js";
import { copyable } from "../../widget/views/copyable.js";
import { goToMove } from "./actions.js";
import type { Game } from "./game.js";
import type { HintProvider } from "./hint-provider.js";
import type { Messages } from "./wording.js";

/** Seeds to try for a start that differs from the one just solved. A thin layer may hold no other. */
const TRIES = 8;

export function withoutAdvice(
  advice: "unknown" | undefined,
  hints: HintProvider | undefined,
  { play }: Messages,
): string {
  const { moves, atLeast = 0 } = hints?.progress ?? {};
  return advice ? play.tooHard : moves === undefined ? play.thinking : play.soFar(moves, atLeast);
}

/** How the game stands; after a win, what to do next. */
class GameStatus extends View<Messages> {
  static override properties = {
    game: { attribute: false },
    isDisputed: { attribute: false },
    offer: { state: true },
  };

  declare game?: Game;
  declare hints?: HintProvider;
  declare showsLeft: boolean;
  declare isDisputed: boolean;
  private offer?: "challenge" | "making" | HopslideError;
  private readonly making = new LatestTask();

  protected override willUpdate(): void {
    if (this.game?.isSolved) return;
    this.offer = undefined;
    this.making.cancel();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.making.cancel();
  }

  private another(parsed: ParsedPuzzle, moves: number): void {
    const { session } = this.props;
    const { start, goal } = parsed.puzzle;
    this.offer = "making";
    this.making.start(async (signal) => {
      for (let left = TRIES; left > 0; left--) {
        const args = argumentsForBoard(parsed, start.text, { goal: goal.text, moves, seed: randomSeed() });
        const made = await call("generate", args, { signal }).catch(asHopslideError);
        if (made instanceof HopslideError) this.offer = made;
        else if (made.start === start.text && left > 1) continue;
        else if (session.solveState.parsed === parsed) {
          session.dispatch({ type: "edit", puzzle: { start: made.start, goal: made.goal, size: undefined } });
          session.dispatch(goToMove(0));
        }
        return;
      }
    });
  }

  private offers(parsed: ParsedPuzzle, made: number, best?: number) {
    const { session, text, hideAnswer, linkTo } = this.props;
    const slip = hideAnswer ? undefined : this.hints?.firstSlip;
    const { offer } = this;
    const { lang, theme } = this.values;
    const { start, goal } = parsed.puzzle;
    const challenge = {
      ...boardOptionsOf(parsed.request),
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
        ${slip ? button(text.play.goBack, () => session.dispatch(goToMove(slip - 1))) : nothing}
        ${best === 0 || (!best && !parsed.puzzle.isProofExpected) ? nothing : button(label, () => best && this.another(parsed, best), { isPrimary: true, isOff: !best || offer === "making" })}
        ${linkTo ? button(text.play.challenge, showLink, { icon: "share" }) : nothing}</div>
      ${offer instanceof HopslideError ? html`<p class="wrong" role="alert">${messageOf(offer, text)}</p>` : nothing}
      ${linkTo && offer === "challenge" ? copyable(text.play.challengeLink, linkTo(challenge), text) : nothing}`;
  }

  private won({ route, step }: Game, best?: number): TemplateResult {
    const { puzzle, text, hideAnswer } = this.props;
    const { play } = text;
    const beat = parseWholeNumber(this.values.beat);
    const against = beat === undefined ? nothing : play.against(step, beat);
    if (hideAnswer || best === undefined) return html`<strong>${play.finished(step)}</strong> ${against}`;
    if (best === step) return html`<strong>${play.perfect(best)}</strong> ${against}`;
    const slip = this.hints?.firstSlip;
    if (!slip) return html`<strong>${play.done(step, best)}</strong> ${against}`;
    const name = moveName(puzzle.shape, cellsAt(puzzle.start.cells, route, slip - 1), route[slip] ?? 0, text);
    return html`<strong>${play.done(step, best)}</strong> ${against} ${play.lostGround(slip, name)}`;
  }

  private underWay({ step, cells }: Game): TemplateResult {
    const { play, answer } = this.props.text;
    const [advice, beat] = [this.hints?.adviceOn(cells), parseWholeNumber(this.values.beat)];
    const left = () => {
      if (typeof advice !== "object") return withoutAdvice(advice, this.hints, this.props.text);
      const moves = advice.route.length - 1;
      return moves < 0 ? answer.noRoute : advice.optimal ? play.left(moves) : play.leftAtMost(moves);
    };
    return html`<strong>${play.made(step)}</strong> ${this.showsLeft ? left() : beat === undefined ? nothing : play.toBeat(beat)}`;
  }

  override render() {
    const { game } = this;
    const { parsed } = this.props;
    const isWon = parsed && game?.isSolved && game.step > 0 && !this.isDisputed;
    const advice = parsed && this.hints?.adviceOn(parsed.puzzle.start.cells);
    const best = typeof advice === "object" && advice.optimal ? advice.route.length - 1 : undefined;
    return html`<div class="standing ${isWon ? "won" : ""}">
      <p role="status">${game && (isWon ? this.won(game, best) : this.underWay(game))}</p>
      ${isWon ? this.offers(parsed, game.step, best) : nothing}</div>`;
  }
}

define("hopslide-standing", GameStatus);

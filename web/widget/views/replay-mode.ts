import { html, nothing } from "lit";
import { board } from "../../core/board.js";
import { button } from "../../core/controls.js";
import { rendererFor } from "../../core/drawing.js";
import { define } from "../../core/light-element.js";
import { clamp, stepRangeOf, stepsOf } from "../../core/path.js";
import { type Playback, playbackKey, transport } from "../../core/playback.js";
import type { Cells } from "../../engine/core.js";
import { count } from "../../engine/format.js";
import { parseWholeNumber } from "../../engine/options.js";
import { canMove } from "../../features/play/game.js";
import { Mode, moveInteraction } from "../view.js";

const RATES = [1, 2, 4, 8];
const RATES_FOR_LONG_PATHS = [...RATES, 60, 1000, 10_000];
/** The list holds the hundred moves around the current one, since a path from DFS has tens of thousands. */
const LIST_PAGE = 100;

/** The shortest path, one move at a time. */
class Replay extends Mode {
  private readonly player = this.playerOf(
    {
      forward: (steps) => {
        this.seek(this.span.step + steps);
        return this.span.step < this.span.last;
      },
      isAtEnd: () => this.span.step >= this.span.last,
      rewind: () => this.seek(this.span.first),
    },
    2,
  );

  /** The path is the answer too. While that is hidden it can be walked only if the author plays it, or bounds it. */
  private get isLocked(): boolean {
    const { values } = this;
    return this.props.hideAnswer && !("autoplay" in values || "to" in values);
  }

  private get span(): { first: number; step: number; last: number } {
    const { first, last } = stepRangeOf(this.props.answer?.moves ?? 0, this.values);
    const step = clamp(parseWholeNumber(this.values.step) ?? 0, first, last);
    return this.isLocked ? { first: step, step, last: step } : { first, step, last };
  }

  private seek(to: number): void {
    const { first, last } = this.span;
    if (last > first) this.props.session.dispatch({ type: "seek", cursor: { step: clamp(to, first, last) } });
  }

  /** Goes on from the position on show, unless a game is under way already, or there is nothing left to do. */
  private beginGame(cells: Cells, cell: number): void {
    const { session, puzzle, answer } = this.props;
    const { step } = this.span;
    const isNew = !this.values.played && !this.values.undone && (step === 0 || step !== answer?.moves);
    const sofar = Array.from(answer?.route.subarray(1, step + 1) ?? []);
    session.dispatch({ type: "tab", mode: "play" });
    if (isNew)
      session.dispatch({ type: "move", cells: canMove(puzzle, cells, cell) ? [...sofar, cell] : sofar });
  }

  private get transport(): Playback {
    const { player, props } = this;
    const { first, step, last } = this.span;
    const rates = last > LIST_PAGE * 2 || !RATES.includes(player.rate) ? RATES_FOR_LONG_PATHS : RATES;
    return {
      player,
      step,
      first,
      last,
      rates: rates.map((rate) => [rate, props.text.transport.perSecond(rate)]),
      isAtFirst: step <= first,
      isAtLast: step >= last,
      isLastHidden: props.hideAnswer,
      seek: (to) => this.seek(to),
      by: (direction) => this.seek(this.span.step + direction),
    };
  }

  takeKey({ key }: KeyboardEvent): boolean {
    return playbackKey(this.transport, key);
  }

  protected halt(): void {
    this.player.pause();
  }

  override render() {
    const { puzzle, parsed, answer, text, editable, offered, hideAnswer } = this.props;
    const { shape, start, goal } = puzzle;
    const { step } = this.span;
    const [{ cells, move }] = stepsOf(start.cells, answer?.route ?? [], step, step);
    const canPlay = parsed && offered.includes("play");
    const interaction = canPlay
      ? { ...moveInteraction(puzzle, cells, (cell) => this.beginGame(cells, cell)), isPicture: true }
      : undefined;
    const atStart = this.isLocked ? text.replay.withheld : canPlay ? text.replay.invitation : text.start;
    const milliseconds = Math.min(420, this.player.isPlaying ? 850 / this.player.rate : 420);
    return html`
      <div class="player">
        <div class="stage" part="stage">
          ${board({ shape, cells, goal: goal.cells, label: text.board.name[shape.kind], text, milliseconds, interaction })}
          <p class="caption" part="caption" aria-live=${this.player.isPlaying && this.player.rate > 2 ? "off" : "polite"} aria-atomic="true">
            <span class="unseen">${text.transport.step} ${step}${text.board.comma}</span>${move ? rendererFor(shape).moveName(shape, move, text) : this.props.solveState.state === "unreadable" ? nothing : atStart}
          </p>
        </div>
        ${transport(this.transport, text)}
        ${this.shorterPath()}
      </div>
      ${editable && !hideAnswer ? this.list() : nothing}`;
  }

  /** The path on show stays while the reader follows it. This goes below the controls, which must stay too. */
  private shorterPath() {
    const { session, answer, solveState, text, hideAnswer } = this.props;
    const { best } = solveState;
    if (!answer || !best || best.moves >= answer.moves || hideAnswer) return nothing;
    const show = () => {
      this.player.pause();
      session.showBest();
    };
    return html`<div class="notice chosen" part="notice"><p>${text.answer.shorter(best.moves)}</p>${button(text.answer.showShorter, show)}</div>`;
  }

  private list() {
    const { puzzle, answer, text } = this.props;
    const { span } = this;
    const page = span.step - (span.step % LIST_PAGE);
    const [first, last] = [Math.max(span.first, page - 1), Math.min(span.last, page + LIST_PAGE)];
    const choose = (step: number) => {
      this.player.pause();
      this.seek(step);
    };
    return html`<ol class="moves ${(answer?.moves ?? 0) > 0 ? "" : "withheld"}" part="moves" aria-label=${text.replay.moves}>
      ${stepsOf(puzzle.start.cells, answer?.route ?? [], first, last).map(
        ({
          step,
          move,
        }) => html`<li><button type="button" aria-current=${step === span.step ? "step" : nothing}
          tabindex=${step === span.step ? 0 : -1} @click=${() => choose(step)}>
          <span class="number">${count(step)}</span> ${move ? rendererFor(puzzle.shape).moveName(puzzle.shape, move, text) : text.start}</button></li>`,
      )}</ol>`;
  }

  protected override updated(): void {
    const { answer, solveState, shown } = this.props;
    if (!answer) return;
    const { first, step, last } = this.span;
    shown(step, answer.path[step] ?? answer.start);
    if (last > first && solveState.state === "ended") this.autoplay(this.player);

    // Not scrollIntoView, which would scroll the host page too.
    const [list, item] = [this.querySelector(".moves"), this.querySelector<HTMLElement>("[aria-current]")];
    if (!list || !item) return;
    list.scrollTop = clamp(
      list.scrollTop,
      item.offsetTop + 2 * item.offsetHeight - list.clientHeight,
      item.offsetTop - item.offsetHeight,
    );
    list.scrollLeft = clamp(
      list.scrollLeft,
      item.offsetLeft + item.offsetWidth + 40 - list.clientWidth,
      item.offsetLeft - 40,
    );
    if (list.matches(":focus-within")) item.focus({ preventScroll: true });
  }
}

define("hopslide-replay", Replay);

import { html, nothing, type PropertyValues } from "lit";
import { count } from "../messages/format.js";
import { clamp, stepsOf } from "../model/path.js";
import { Player } from "../model/player.js";
import { board } from "../views/board.js";
import { lookOf } from "../views/drawing.js";
import { define } from "../views/part.js";
import { type Transport, transport, transportKey } from "../views/transport.js";
import { cellsAcross, Mode } from "./mode.js";

const RATES = [1, 2, 4, 8];
const RATES_FOR_LONG_PATHS = [...RATES, 60, 1000, 10_000];
/** The list holds the hundred moves around the current one, since a path from DFS has tens of thousands. */
const LIST_PAGE = 100;

/** The shortest path, one move at a time. */
class Replay extends Mode {
  private readonly player = new Player(
    {
      forward: (steps) => {
        const step = this.step + steps;
        this.seek(step);
        return step < this.last;
      },
      isAtEnd: () => this.step >= this.last,
      rewind: () => this.seek(this.first),
      changed: () => this.requestUpdate(),
    },
    2,
  );

  private get last(): number {
    return clamp(this.scene.answer?.moves ?? 0, 0, this.scene.to ?? Number.POSITIVE_INFINITY);
  }

  private get first(): number {
    return Math.min(this.scene.from, this.last);
  }

  private get step(): number {
    return clamp(this.scene.step, this.first, this.last);
  }

  private seek(step: number): void {
    // Kept here as well, so that two clicks before the next render are two steps.
    this.scene.step = clamp(step, this.first, this.last);
    this.scene.change({ step: this.scene.step });
  }

  private get transport(): Transport {
    const { player, step, first, last, scene } = this;
    const rates = last > LIST_PAGE * 2 || !RATES.includes(player.rate) ? RATES_FOR_LONG_PATHS : RATES;
    return {
      player,
      step,
      first,
      last,
      rates: rates.map((rate) => [rate, scene.text.transport.perSecond(rate)]),
      isAtFirst: step <= first,
      isAtLast: step >= last,
      isLastHidden: scene.hideAnswer,
      seek: (to) => this.seek(to),
      by: (direction) => this.seek(this.step + direction),
    };
  }

  takeKey({ key }: KeyboardEvent): boolean {
    return transportKey(this.transport, key);
  }

  protected halt(): void {
    this.player.pause();
  }

  override render() {
    const { puzzle, answer, text, width, editable, hideAnswer } = this.scene;
    const { shape, start, goal } = puzzle;
    const [now] = stepsOf(start.cells, answer?.route ?? [], this.step, this.step);
    const said = now?.move ? lookOf(shape).moveName(shape, now.move, text) : text.start;
    const milliseconds = Math.min(420, this.player.isPlaying ? 850 / this.player.rate : 420);
    const label = text.board.name[shape.kind];
    return html`
      <div class="player">
        <div class="stage" part="stage">
          ${board({ shape, cells: now?.cells ?? start.cells, goal: goal.cells, label, text, milliseconds, mostPerRow: cellsAcross(width) })}
          <p class="caption" part="caption" aria-live=${this.player.isPlaying && this.player.rate > 2 ? "off" : "polite"} aria-atomic="true">
            <span class="unseen">${text.transport.step} ${this.step}${text.board.comma}</span>${said}
          </p>
        </div>
        ${transport(this.transport, text)}
      </div>
      ${editable && !hideAnswer ? this.list() : nothing}`;
  }

  private list() {
    const { puzzle, answer, text } = this.scene;
    const page = this.step - (this.step % LIST_PAGE);
    const [first, last] = [Math.max(this.first, page - 1), Math.min(this.last, page + LIST_PAGE)];
    const choose = (step: number) => {
      this.player.pause();
      this.seek(step);
    };
    return html`<ol class="moves" part="moves" aria-label=${text.replay.moves}>
      ${stepsOf(puzzle.start.cells, answer?.route ?? [], first, last).map(
        ({
          step,
          move,
        }) => html`<li><button type="button" aria-current=${step === this.step ? "step" : nothing}
          tabindex=${step === this.step ? 0 : -1} @click=${() => choose(step)}>
          <span class="number">${count(step)}</span> ${move ? lookOf(puzzle.shape).moveName(puzzle.shape, move, text) : text.start}</button></li>`,
      )}</ol>`;
  }

  protected override updated(_changed: PropertyValues): void {
    const { answer, shown } = this.scene;
    if (!answer) return;
    shown(this.step, answer.path[this.step] ?? answer.start);
    if (this.last > this.first) this.autoplay(this.player);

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

import { html, nothing } from "lit";
import type { Cells, DrawnPuzzle } from "../engine/types/puzzle.js";
import type { BoardInteraction } from "./board.js";
import { board } from "./board.js";
import { rendererFor } from "./drawing.js";
import { isSingleRow } from "./geometry.js";
import { define, LightElement } from "./light-element.js";
import { clamp, stepsOf } from "./path.js";
import type { Playback } from "./playback.js";
import { handlePlaybackKey, playbackControls } from "./playback.js";
import { Player } from "./player.js";
import type { Messages } from "./wording.js";
import { WORDING } from "./wording.js";

/** Steps a second. */
const RATES = [1, 2, 4, 8];
const RATES_FOR_LONG_PATHS = [...RATES, 60, 1000, 10_000];
const LONG_PATH_MOVES = 200;
const DEFAULT_RATE = 2;
const MAX_MOVE_MS = 420;

export interface ReplayOptions {
  /** The default is English. */
  text?: Messages;
  /** The steps that the user may reach. The default is the whole path. */
  range?: { first: number; last: number };
  /** Keeps the length of the path secret. */
  isLastHidden?: boolean;
  /** The caption at step 0, where there is no move to describe. */
  startCaption?: string;
  /** What the user can do to the board, which shows these cells. */
  interactionFor?(cells: Cells): BoardInteraction | undefined;
  /** Called when the user or the player goes to a step. */
  onSeek?(step: number): void;
  /** Called after a step has been drawn. */
  onShow?(step: number): void;
}

/** `<hopslide-path>` shows one step of a path, with the controls to step through it or play it. */
export class Replay extends LightElement {
  static override properties = {
    puzzle: { attribute: false },
    route: { attribute: false },
    step: { attribute: false },
    options: { attribute: false },
  };

  declare puzzle?: DrawnPuzzle;
  /** The gap's cell at each step. It is empty if there is no path. */
  route: ArrayLike<number> = [];
  step = 0;
  options: ReplayOptions = {};

  readonly player: Player = new Player(
    {
      forward: (steps) => {
        this.seek(this.step + steps);
        return this.step < this.range.last;
      },
      isAtEnd: () => this.step >= this.range.last,
      rewind: () => this.seek(this.range.first),
      onChange: () => this.requestUpdate(),
    },
    DEFAULT_RATE,
  );

  seek(step: number): void {
    const { first, last } = this.range;
    if (last <= first) return;
    this.step = clamp(step, first, last);
    this.options.onSeek?.(this.step);
  }

  /** Acts on a key, and says whether it was one of the replay's. */
  takeKey({ key }: KeyboardEvent): boolean {
    return handlePlaybackKey(this.playback, key);
  }

  private get range() {
    return this.options.range ?? { first: 0, last: Math.max(this.route.length - 1, 0) };
  }

  private get playback(): Playback {
    const { player, step } = this;
    const { first, last } = this.range;
    const { text = WORDING.en, isLastHidden } = this.options;
    const rates = last > LONG_PATH_MOVES || !RATES.includes(player.rate) ? RATES_FOR_LONG_PATHS : RATES;
    return {
      player,
      step,
      first,
      last,
      rates: rates.map((rate) => [rate, text.playback.perSecond(rate)]),
      isAtFirst: step <= first,
      isAtLast: step >= last,
      isLastHidden,
      seek: (to) => this.seek(to),
      stepBy: (direction) => this.seek(this.step + direction),
    };
  }

  /** A speed that was chosen for a long path would show a short one in the blink of an eye. */
  protected override willUpdate(): void {
    const { first, last } = this.range;
    if (last > first && last <= LONG_PATH_MOVES && !RATES.includes(this.player.rate))
      this.player.rate = DEFAULT_RATE;
  }

  override render() {
    const { puzzle, route, step, player } = this;
    if (!puzzle) return nothing;
    const { text = WORDING.en, startCaption = text.start, interactionFor } = this.options;
    const { shape, start, goal } = puzzle;
    const [{ cells, move }] = stepsOf(start.cells, route, step, step);
    // A piece must land before the next one moves.
    const milliseconds = player.isPlaying ? Math.min(850 / player.rate, MAX_MOVE_MS) : MAX_MOVE_MS;
    const interaction = interactionFor?.(cells);
    return html`
      <div class="stage" part="stage">
        ${board({ shape, cells, goal: goal.cells, label: text.board.name[shape.kind], text, milliseconds, interaction })}
        <p class="caption" part="caption" aria-live=${player.isPlaying && player.rate > 2 ? "off" : "polite"} aria-atomic="true">
          <span class="visually-hidden">${text.playback.step} ${step}${text.board.comma}</span>${move ? rendererFor(shape).moveName(shape, move, text) : startCaption}
        </p>
      </div>
      ${playbackControls(this.playback, text)}`;
  }

  protected override updated(): void {
    this.classList.toggle("single-row", this.puzzle !== undefined && isSingleRow(this.puzzle.shape));
    this.options.onShow?.(this.step);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.player.pause();
  }
}

define("hopslide-path", Replay);

declare global {
  interface HTMLElementTagNameMap {
    "hopslide-path": Replay;
  }
}

import { html, nothing } from "lit";
import { Game } from "../model/game.js";
import { gapOf, moveInto, swapped } from "../model/path.js";
import { Player } from "../model/player.js";
import type { Loaded } from "../model/session.js";
import { board } from "../views/board.js";
import { button } from "../views/controls.js";
import { lookOf } from "../views/drawing.js";
import { define } from "../views/part.js";
import { attempt } from "./attempt.js";
import { cupsToTouch, Mode } from "./mode.js";

const REPLAY_SECONDS = 12;

/** The reader moves the pieces. */
class Play extends Mode {
  static override properties = { showsLeft: { state: true }, remark: { state: true } };

  private showsLeft = false;
  /** What the caption says about the last thing tried, until the next move. */
  private remark?: "hint" | "cannot";
  private game?: Game;

  private readonly player = new Player(
    {
      forward: (steps) => {
        const { step = 0, route = [] } = this.game ?? {};
        this.game?.goTo(Math.min(step + steps, route.length - 1));
        return step + steps < route.length - 1;
      },
      isAtEnd: () => true,
      rewind: () => {},
      changed: () => {},
    },
    1,
  );

  /** Plays pasted moves through, faster the more there are. */
  private readonly replay = (route: Uint16Array): void => {
    this.remark = undefined;
    this.showsLeft = !this.scene.hideAnswer;
    this.game?.load(route);
    this.player.setRate(Math.max(3, route.length / REPLAY_SECONDS));
    this.player.play();
  };

  protected override begin(loaded: Loaded): void {
    this.remark = undefined;
    this.game = new Game(loaded, () => this.requestUpdate());
  }

  protected halt(): void {
    this.player.pause();
    this.game?.end();
  }

  private move(cell: number): void {
    this.player.pause();
    this.remark = this.game?.move(cell) ? undefined : "cannot";
  }

  private goTo(step: number): void {
    this.player.pause();
    this.remark = undefined;
    this.game?.goTo(step);
  }

  /** An arrow slides the one tile that can go that way. In a row, where several can, arrows choose a cup instead. */
  private push(step: number): boolean {
    if (!this.game || this.scene.puzzle.shape.rows === 1) return false;
    this.move(gapOf(this.game.cells) - step);
    return true;
  }

  takeKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const { game } = this;
    const { columns } = this.scene.puzzle.shape;
    if (!game) return false;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
    if (step !== undefined && !this.push(step))
      this.querySelector<SVGElement>('.target[tabindex="0"]')?.focus();
    if (step !== undefined) return true;
    const history =
      ctrlKey || metaKey
        ? { z: shiftKey ? 1 : -1, y: 1 }[key.toLowerCase()]
        : { PageUp: -1, PageDown: 1 }[key];
    if (history) this.goTo(game.step + history);
    return history !== undefined;
  }

  private moveName(game: Game, step: number, gap: number): string {
    const { puzzle, text } = this.scene;
    const before = game.cellsAt(step);
    return lookOf(puzzle.shape).moveName(
      puzzle.shape,
      moveInto(swapped(before, gapOf(before), gap), gapOf(before)),
      text,
    );
  }

  private caption(game: Game): string {
    const { puzzle, text } = this.scene;
    const advice = game.adviceAt(game.step);
    if (this.remark === "cannot") return text.play.cannot;
    if (this.remark === "hint") {
      if (advice === undefined) return text.play.thinking;
      if (advice === "unknown") return text.play.tooHard;
      return advice[1] === undefined
        ? text.answer.noRoute
        : text.play.hintIs(this.moveName(game, game.step, advice[1]));
    }
    return game.step === 0
      ? text.play.howTo[puzzle.shape.kind]
      : this.moveName(game, game.step - 1, gapOf(game.cells));
  }

  private standing(game: Game) {
    const { play, answer } = this.scene.text;
    const [now, atStart] = [game.adviceAt(game.step), game.adviceAt(0)];
    if (game.isSolved && game.step > 0 && typeof atStart === "object") {
      const [best, slip] = [atStart.length - 1, game.firstSlip];
      if (best === game.step) return html`<strong>${play.perfect(best)}</strong>`;
      return html`<strong>${play.done(game.step, best)}</strong>
        ${slip ? html`${play.lostGround(slip, this.moveName(game, slip - 1, game.route[slip] ?? 0))} ${button(play.goBack, () => this.goTo(slip - 1))}` : nothing}`;
    }
    const left =
      now === undefined
        ? play.thinking
        : now === "unknown"
          ? play.tooHard
          : now.length === 0
            ? answer.noRoute
            : play.left(now.length - 1);
    return html`<strong>${play.made(game.step)}</strong> ${this.showsLeft ? left : nothing}`;
  }

  override render() {
    const { game } = this;
    const { puzzle, text, width } = this.scene;
    const { shape, start, goal } = puzzle;
    const step = game?.step ?? 0;
    const cells = game?.cells ?? start.cells;
    const hinted = this.remark === "hint" ? game?.adviceAt(step)?.[1] : undefined;
    const handling = game && {
      tap: (cell: number) => this.move(cell),
      drop: (from: number, to: number) =>
        to === gapOf(cells) ? this.move(from) : from === gapOf(cells) ? this.move(to) : this.move(-1),
      push: (by: number) => this.push(by),
      selected: typeof hinted === "number" ? hinted : undefined,
    };
    const isSolved = game?.isSolved ?? false;
    const hint = () => {
      this.remark = "hint";
    };
    const toggle = () => {
      this.showsLeft = !this.showsLeft;
    };
    return html`
      <div class="stage" part="stage">
        ${board({ shape, cells, goal: goal.cells, label: text.board.name[shape.kind], text, handling, milliseconds: 220, mostPerRow: cupsToTouch(width) })}
        <p class="caption" part="caption" aria-live="polite">${game ? this.caption(game) : nothing}</p>
      </div>
      <div class="row" part="controls">
        ${button(text.play.undo, () => this.goTo(step - 1), { icon: "undo", isBare: true, isOff: step === 0 })}
        ${button(text.play.redo, () => this.goTo(step + 1), { icon: "redo", isBare: true, isOff: step + 1 >= (game?.route.length ?? 0) })}
        ${button(text.play.restart, () => this.goTo(0), { icon: "restart", isBare: true, isOff: step === 0 })}
        ${button(text.play.hint, hint, { icon: "hint", isPrimary: true, isOff: isSolved })}
        <button type="button" part="button" aria-pressed=${this.showsLeft} @click=${toggle}>${text.play.showLeft}</button>
      </div>
      <p class="standing ${isSolved && step > 0 ? "won" : ""}" role="status">${game ? this.standing(game) : nothing}</p>
      ${this.scene.editable ? attempt(this.scene, this.replay) : nothing}`;
  }

  protected override updated(): void {
    if (this.showsLeft || this.remark === "hint") this.game?.wantAdvice();
    const { written } = this.game ?? {};
    if (written) this.scene.shown(written.step, written.text);
  }
}

define("hopslide-play", Play);

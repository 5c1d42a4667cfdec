import { html, nothing } from "lit";
import { board } from "../../core/board.js";
import { button } from "../../core/controls.js";
import { moveName } from "../../core/drawing.js";
import { extentOf, isSliding } from "../../core/geometry.js";
import { define } from "../../core/light-element.js";
import { canMove, cellsAt, gapOf, movableCells } from "../../core/path.js";
import { undoKey } from "../../widget/keys.js";
import type { ParsedPuzzle } from "../../widget/state/request.js";
import type { Game } from "./game.js";
import { gameOf } from "./game.js";
import { HintProvider } from "./hint-provider.js";
import "./pasted-moves.js";
import { Player } from "../../core/player.js";
import { Mode } from "../../widget/view.js";
import { goToMove, loadGame, makeMoves, restartGame } from "./actions.js";
import { withoutAdvice } from "./game-status.js";
import { moveInteraction } from "./interaction.js";
import type { Messages } from "./wording.js";

const REPLAY_SECONDS = 12;

/** The reader moves the pieces. */
class Play extends Mode<Messages> {
  static override properties = { wantsLeft: { state: true }, remark: { state: true } };

  private disputed?: string;
  private wantsLeft = false;
  /** What the caption says about the last thing tried, for as long as the game stands where it did. */
  private remark?: { says: "hint" | "cannot"; about?: string };
  private hints?: HintProvider;

  protected readonly player: Player = new Player(
    {
      changed: () => this.requestUpdate(),
      forward: (steps) => {
        const { step = 0, last = 0 } = this.game ?? {};
        this.props.session.dispatch(goToMove(Math.min(step + steps, last)));
        return step + steps < last;
      },
      isAtEnd: () => true,
      rewind: () => {},
    },
    1,
  );

  private get game(): Game | undefined {
    const { parsed } = this.props.session.solveState;
    return parsed && gameOf(parsed.puzzle, this.values);
  }

  private get remarked() {
    return this.remark?.about === this.values.played ? this.remark?.says : undefined;
  }

  private say(says: "hint" | "cannot"): void {
    this.remark = { says, about: this.values.played };
  }

  /** Plays pasted moves through, faster the more there are. */
  private readonly replay = (route: Uint16Array): void => {
    this.wantsLeft = true;
    this.props.session.dispatch(loadGame(Array.from(route.subarray(1))));
    this.player.setRate(Math.max(3, route.length / REPLAY_SECONDS));
    this.player.play();
  };

  protected override start(parsed?: ParsedPuzzle): void {
    this.remark = undefined;
    this.hints = parsed && new HintProvider(parsed, () => this.requestUpdate());
  }

  protected override willUpdate(): void {
    super.willUpdate();
    // A hint that is on show holds until the reader moves.
    if (this.remarked !== "hint") this.hints?.hear(this.props.solveState);
  }

  protected override stop(): void {
    this.hints?.end();
  }

  private move(cell: number): void {
    const { game } = this;
    if (!game) return;
    this.goTo(game.step);
    if (canMove(this.props.puzzle, game.cells, cell)) this.props.session.dispatch(makeMoves([cell]));
    else this.say("cannot");
  }

  /** Says whether the game has that step. */
  private goTo(step: number): boolean {
    const { game } = this;
    this.player.pause();
    if (!game || step < 0 || step > game.last) return false;
    this.remark = undefined;
    if (step !== game.step || game.error) this.props.session.dispatch(goToMove(step));
    return true;
  }

  /** An arrow slides the one tile that can go that way. Where several can, arrows choose a cell instead. */
  private push(step: number): boolean {
    const { game } = this;
    if (!game || !isSliding(this.props.puzzle.shape)) return false;
    this.move(gapOf(game.cells) - step);
    return true;
  }

  takeKey(event: KeyboardEvent): boolean {
    const { game } = this;
    const columns = extentOf(this.props.puzzle.shape).width;
    if (!game) return false;
    const history = undoKey(event);
    if (history) return this.goTo(game.step + history);
    const clicker = { PageUp: -1, PageDown: 1 }[event.key];
    if (clicker) this.goTo(game.step + clicker);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step && !this.push(step)) this.querySelector<SVGElement>('.target[tabindex="0"]')?.focus();
    return Boolean(clicker ?? step);
  }

  private caption({ route, step, cells, isSolved }: Game): string {
    const { puzzle, text } = this.props;
    if (this.remarked === "cannot") return text.play.cannot;
    if (this.remarked === "hint") {
      const advice = this.hints?.adviceOn(cells);
      if (typeof advice !== "object") return withoutAdvice(advice, this.hints, text);
      const [, next] = advice.route;
      return next === undefined
        ? text.answer.noRoute
        : text.play.hintIs(moveName(puzzle.shape, cells, next, text));
    }
    if (!isSolved && movableCells(puzzle, cells).length === 0) return text.play.stuck;
    if (step === 0) return text.play.howTo[puzzle.shape.kind];
    return moveName(puzzle.shape, cellsAt(puzzle.start.cells, route, step - 1), gapOf(cells), text);
  }

  private readonly dispute = (route?: Uint16Array): void => {
    this.disputed = route && String(route);
    this.requestUpdate();
  };

  private get showsLeft(): boolean {
    return this.wantsLeft && !this.props.hideAnswer;
  }

  override render() {
    const { game, hints, showsLeft, props } = this;
    const { puzzle, text, hideAnswer, editable } = props;
    const { shape, start, goal } = puzzle;
    const { step = 0, last = 0, cells = start.cells, isSolved = false } = game ?? {};
    const hinted = this.remarked === "hint" ? hints?.adviceOn(cells) : undefined;
    const interaction = game && {
      ...moveInteraction(puzzle, cells, (cell) => this.move(cell)),
      push: (by: number) => this.push(by),
      selected: typeof hinted === "object" ? hinted.route[1] : undefined,
    };
    const toggle = () => {
      this.wantsLeft = !this.wantsLeft;
    };
    const restart = () => {
      this.player.pause();
      this.remark = undefined;
      props.session.dispatch(restartGame);
    };
    const advising = { isOff: hideAnswer || !game, title: hideAnswer ? text.answer.revealFirst : undefined };
    return html`
      <div class="stage" part="stage">
        ${board({ shape, cells, goal: goal.cells, label: text.board.name[shape.kind], text, interaction, milliseconds: 220 })}
        <p class="caption" part="caption" aria-live="polite">${game ? this.caption(game) : nothing}</p>
      </div>
      <div class="row" part="controls">
        ${button(text.play.undo, () => this.goTo(step - 1), { icon: "undo", isBare: true, isOff: step === 0 })}
        ${button(text.play.redo, () => this.goTo(step + 1), { icon: "redo", isBare: true, isOff: step >= last })}
        ${button(text.play.restart, restart, { icon: "restart", isBare: true, isOff: step === 0 })}
        ${button(text.play.hint, () => this.say("hint"), { ...advising, icon: "hint", isPrimary: true, isOff: advising.isOff || isSolved })}
        ${button(text.play.showLeft, toggle, { ...advising, isPressed: showsLeft })}
      </div>
      <hopslide-standing .props=${props} .game=${game} .hints=${hints} .showsLeft=${showsLeft} .isDisputed=${String(game?.route.slice(0, step + 1)) === this.disputed}></hopslide-standing>
      ${editable ? html`<hopslide-attempt .props=${props} .replay=${this.replay} .dispute=${this.dispute}></hopslide-attempt>` : nothing}`;
  }

  protected override updated(): void {
    const { game, hints } = this;
    if (game) hints?.watch(game, this.showsLeft || this.remarked === "hint");
    if (hints?.written) this.props.reportStep(hints.written.step, hints.written.text);
  }
}

define("hopslide-play", Play);

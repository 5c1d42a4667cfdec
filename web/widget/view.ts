import type { PropertyDeclarations } from "lit";
import type { BoardInteraction } from "../core/board.js";
import { LightElement } from "../core/light-element.js";
import { gapOf } from "../core/path.js";
import { Player, type Timeline } from "../core/player.js";
import type { Cells, Puzzle, SolveResult } from "../engine/core.js";
import type { ModeName, OptionValues } from "../engine/options.js";
import { movableCells } from "../features/play/game.js";
import type { Messages } from "../messages/en.js";
import type { ParsedPuzzle } from "./state/request.js";
import type { Session } from "./state/session.js";
import type { SolveState } from "./state/solver.js";

/** All that a mode is told. It acts by giving the session intents. */
export interface ViewProps {
  session: Session;
  solveState: SolveState;
  /** Absent until the puzzle has been read, and while it cannot be. */
  parsed?: ParsedPuzzle;
  /** Without `loaded`, only a picture to hold its place: the last good board, or an empty one. */
  puzzle: Puzzle;
  answer?: SolveResult;
  text: Messages;
  offered: readonly ModeName[];
  /** Of the widget, in pixels. */
  width: number;
  editable: boolean;
  hideAnswer: boolean;
  /** Reports what is on show, for the `hopslide-step` event. */
  shown(step: number, position: string): void;
  /** On hopslide's own page: the address of a link with these options. */
  linkTo?(values: OptionValues): string;
}

export abstract class View extends LightElement {
  static override properties: PropertyDeclarations = { props: { attribute: false } };

  declare props: ViewProps;

  /** From the session and not the scene, so that two clicks before the next render are two steps. */
  protected get values(): OptionValues {
    return this.props.session.values;
  }

  protected override shouldUpdate(): boolean {
    return !this.hasUpdated || !this.props.session.isAwaitingAnswer;
  }
}

export abstract class Mode extends View {
  private begunWith?: ParsedPuzzle;
  private autoplayedIn?: number;

  /** Acts on a key pressed in the widget, and says whether it did. */
  abstract takeKey(event: KeyboardEvent): boolean;
  /** Called for each newly read puzzle, and without one when there is none. */
  protected begin(_loaded?: ParsedPuzzle): void {}
  /** Stops timers and searches. */
  protected abstract halt(): void;

  protected override willUpdate(): void {
    const { parsed } = this.props;
    if (parsed === this.begunWith || !this.isConnected) return;
    this.begunWith = parsed;
    this.halt();
    this.begin(parsed);
  }

  protected playerOf(timeline: Omit<Timeline, "changed" | "navigationCount">, rate: number): Player {
    return new Player(
      {
        ...timeline,
        changed: () => this.requestUpdate(),
        navigationCount: () => this.props.session.navigationCount,
      },
      rate,
    );
  }

  /** Plays once on each arrival, and each time that `autoplay` is turned on. */
  protected autoplay(player: Player): void {
    const navigationCount = "autoplay" in this.values ? this.props.session.navigationCount : undefined;
    if (navigationCount !== undefined && navigationCount !== this.autoplayedIn) player.play();
    this.autoplayedIn = navigationCount;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.halt();
    this.begunWith = undefined;
  }
}

/** A board on which a tap, or a swipe towards the gap, asks to move a piece. A swipe elsewhere asks for cell -1. */
export function moveInteraction(
  puzzle: Puzzle,
  cells: Cells,
  move: (cell: number) => void,
): BoardInteraction {
  const gap = gapOf(cells);
  return {
    tap: move,
    targetsOf: (cell) => (cell === gap ? movableCells(puzzle, cells) : [gap]),
    drop: (from, to) => move(to === gap ? from : to),
  };
}

import type { PropertyDeclarations } from "lit";
import type { Handling } from "../core/board.js";
import { Part } from "../core/light-element.js";
import { gapOf } from "../core/path.js";
import { Player, type Timeline } from "../core/player.js";
import type { Cells, Puzzle, RoutedAnswer } from "../engine/core.js";
import type { ModeName, Values } from "../engine/options.js";
import { moversOf } from "../features/play/game.js";
import type { Messages } from "../messages/en.js";
import type { Loaded } from "./state/request.js";
import type { Session } from "./state/session.js";
import type { Outcome } from "./state/solver.js";

/** All that a mode is told. It acts by giving the session intents. */
export interface Scene {
  session: Session;
  outcome: Outcome;
  /** Absent until the puzzle has been read, and while it cannot be. */
  loaded?: Loaded;
  /** Without `loaded`, only a picture to hold its place: the last good board, or an empty one. */
  puzzle: Puzzle;
  answer?: RoutedAnswer;
  text: Messages;
  offered: readonly ModeName[];
  /** Of the widget, in pixels. */
  width: number;
  editable: boolean;
  hideAnswer: boolean;
  /** Reports what is on show, for the `hopslide-step` event. */
  shown(step: number, position: string): void;
  /** On hopslide's own page: the address of a link with these options. */
  linkTo?(values: Values): string;
}

export abstract class ScenePart extends Part {
  static override properties: PropertyDeclarations = { scene: { attribute: false } };

  declare scene: Scene;

  /** From the session and not the scene, so that two clicks before the next render are two steps. */
  protected get values(): Values {
    return this.scene.session.values;
  }

  protected override shouldUpdate(): boolean {
    return !this.hasUpdated || !this.scene.session.isSettling;
  }
}

export abstract class Mode extends ScenePart {
  private begunWith?: Loaded;
  private autoplayedIn?: number;

  /** Acts on a key pressed in the widget, and says whether it did. */
  abstract takeKey(event: KeyboardEvent): boolean;
  /** Called for each newly read puzzle, and without one when there is none. */
  protected begin(_loaded?: Loaded): void {}
  /** Stops timers and searches. */
  protected abstract halt(): void;

  protected override willUpdate(): void {
    const { loaded } = this.scene;
    if (loaded === this.begunWith || !this.isConnected) return;
    this.begunWith = loaded;
    this.halt();
    this.begin(loaded);
  }

  protected playerOf(timeline: Omit<Timeline, "changed" | "visit">, rate: number): Player {
    return new Player(
      { ...timeline, changed: () => this.requestUpdate(), visit: () => this.scene.session.visit },
      rate,
    );
  }

  /** Plays once on each arrival, and each time that `autoplay` is turned on. */
  protected autoplay(player: Player): void {
    const visit = "autoplay" in this.values ? this.scene.session.visit : undefined;
    if (visit !== undefined && visit !== this.autoplayedIn) player.play();
    this.autoplayedIn = visit;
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
export function moving(puzzle: Puzzle, cells: Cells, move: (cell: number) => void): Handling {
  const gap = gapOf(cells);
  return {
    tap: move,
    targetsOf: (cell) => (cell === gap ? moversOf(puzzle, cells) : [gap]),
    drop: (from, to) => move(to === gap ? from : to),
  };
}

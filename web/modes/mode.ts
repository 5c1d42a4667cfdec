import type { PropertyDeclarations, PropertyValues } from "lit";
import type { Puzzle, RoutedAnswer } from "../engine/core.js";
import type { Messages } from "../messages/en.js";
import type { Player } from "../model/player.js";
import type { Loaded } from "../model/session.js";
import { Part } from "../views/part.js";

/** The element's properties that a person's actions can change. */
export interface Change {
  start?: string;
  goal?: string;
  size?: string;
  reach?: number;
  algorithm?: string;
  order?: string;
  goalTest?: string;
  mode?: string;
  step?: number;
  move?: number;
  hideAnswer?: boolean;
}

/** All that a mode is told, and all that it can do. */
export interface Scene {
  /** Absent until the puzzle has been read. */
  loaded?: Loaded;
  /** Until then an empty board, so that a mode has its full height from the first paint. */
  puzzle: Puzzle;
  answer?: RoutedAnswer;
  text: Messages;
  /** The modes that the reader may switch to. */
  offered: string[];
  /** In CSS pixels. */
  width: number;
  step: number;
  move?: number;
  from: number;
  to?: number;
  autoplay: boolean;
  editable: boolean;
  hideAnswer: boolean;
  change(change: Change): void;
  /** Reports what is on show, for the `hopslide-step` event. */
  shown(step: number, position: string): void;
}

export abstract class Mode extends Part {
  static override properties: PropertyDeclarations = { scene: { attribute: false } };

  declare scene: Scene;
  private begunWith?: Loaded;
  private hasAutoplayed = false;

  /** Acts on a key pressed in the widget, and says whether it did. */
  abstract takeKey(event: KeyboardEvent): boolean;
  /** Called for each newly read puzzle. */
  protected begin(_loaded: Loaded): void {}
  /** Stops timers and searches. */
  protected abstract halt(): void;

  protected override willUpdate(_changed: PropertyValues): void {
    const { loaded } = this.scene;
    if (!loaded || loaded === this.begunWith || !this.isConnected) return;
    this.begunWith = loaded;
    this.hasAutoplayed = false;
    this.halt();
    this.begin(loaded);
  }

  /** Plays once for each puzzle, and each time that `autoplay` is turned on. */
  protected autoplay(player: Player): void {
    if (this.scene.autoplay && !this.hasAutoplayed) player.play();
    this.hasAutoplayed = this.scene.autoplay;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.halt();
  }
}

/** How many cells fit across `width` pixels, a row of cups wrapping when there are more. */
export const cellsAcross = (width: number): number => Math.max(15, Math.floor(width / 19));

/** The same for a board that is handled: a finger needs wider cups than a mouse does. */
export const cupsToTouch = (width: number): number =>
  Math.floor(width / (matchMedia("(pointer: coarse)").matches ? 28 : 19));

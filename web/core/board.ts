// <hopslide-board> draws a position, animates each move, and turns taps, drags and keys into calls.
import { html, nothing, type PropertyValues, svg } from "lit";
import type { Cells, Shape } from "../engine/types/puzzle.js";
import { GAP } from "../engine/types/puzzle.js";
import { describePosition, drawBoard, rendererFor } from "./drawing.js";
import { define, LightElement } from "./light-element.js";
import type { Layout, Point } from "./renderer.js";
import { swipeTarget } from "./swipe.js";
import type { Messages } from "./wording.js";

/** What the user can do to the board. A board without this is only a picture. */
export interface BoardInteraction {
  tap(cell: number): void;
  /** A piece was dragged to another cell. With `targetsOf`, `to` is the target that it was dragged towards, or -1. */
  drop(from: number, to: number): void;
  /** The only cells that a piece can move to. A swipe then only has to point at one of them. */
  targetsOf?(cell: number): number[];
  /** The board takes no keyboard focus, and a finger on it can still scroll the page. */
  isPointerOnly?: boolean;
  /** Gets an arrow key as the difference in cell number. Returns true to keep the key from moving the focus. */
  onArrowKey?(offset: number): boolean;
  selected?: number;
}

export interface BoardState {
  shape: Shape;
  cells: Cells;
  goal?: Cells;
  label: string;
  text: Messages;
  /** How long a move's animation takes. */
  milliseconds?: number;
  interaction?: BoardInteraction;
}

/** A pointer that moves farther than this, in CSS pixels, makes a swipe and not a tap. */
const MAX_TAP_DISTANCE = 9;
/** The narrowest cell, in CSS pixels, that can be seen well, and the narrowest that can be touched. */
const MIN_CELL_WIDTH = 19;
const MIN_CELL_WIDTH_FOR_TOUCH = 28;
/** The contest's longest row has 15 cups. It stays on one line unless the user has to touch its cells. */
const MIN_CELLS_BEFORE_WRAPPING = 15;
/** A move's curve is approximated by this many straight segments. */
const KEYFRAMES = 14;

/**
 * Pieces are always drawn in their final cells. A move is an animation on top of that, worked out from the
 * positions before and after it, so an interrupted move leaves no piece out of place.
 */
class Board extends LightElement {
  static override properties = {
    state: { attribute: false },
    drag: { state: true },
    focused: { state: true },
  };

  declare state: BoardState;
  private drag?: { cell: number; grabbedAt: Point; offset?: Point };
  private focused = 0;
  private previousCells?: Cells;
  private wasDropped = false;
  private animations: Animation[] = [];

  declare private layout: Layout;

  private get isInteractive(): boolean {
    const { interaction } = this.state;
    return interaction !== undefined && !interaction.isPointerOnly;
  }

  /** The widget renders its boards again whenever its width changes, so the layout follows the width. */
  protected override willUpdate(): void {
    const { shape } = this.state;
    const usesTouch = this.isInteractive && matchMedia("(pointer: coarse)").matches;
    const minCellWidth = usesTouch ? MIN_CELL_WIDTH_FOR_TOUCH : MIN_CELL_WIDTH;
    // Only a single row wraps, and reading clientWidth forces a layout, so other boards do not read it.
    let maxPerRow = shape.rows === 1 ? Math.floor(this.clientWidth / minCellWidth) : 0;
    if (maxPerRow > 0 && !this.isInteractive) maxPerRow = Math.max(maxPerRow, MIN_CELLS_BEFORE_WRAPPING);
    this.layout = rendererFor(shape).layout(shape, maxPerRow || undefined);
  }

  private get draggedPiece() {
    const { cell = -1, offset } = this.drag ?? {};
    const corner = this.layout.cells[cell];
    return corner && offset && { cell, at: { x: corner.x + offset.x, y: corner.y + offset.y } };
  }

  override render() {
    const { shape, cells, goal, label, text, interaction } = this.state;
    const { layout, isInteractive, draggedPiece: floating } = this;
    const className = isInteractive ? "interactive" : interaction && "pointer-only";
    return html`<svg part="board" class="board ${className}" viewBox="0 0 ${layout.width} ${layout.height}"
      .style=${`--per-row:${layout.perRow}`} role=${isInteractive ? "group" : "img"} aria-label="${label}${text.board.semicolon}${describePosition(shape, cells, text)}"
      @pointerdown=${this.onPointerDown} @pointermove=${this.onPointerMove} @pointerup=${this.onPointerUp} @pointercancel=${this.endDrag}>
      <rect class="extent" width=${layout.width} height=${layout.height} fill="none"/>
      <g aria-hidden="true">${drawBoard({ shape, layout, cells, goal, floating })}</g>
      ${interaction && isInteractive ? layout.cells.map((corner, cell) => this.cellButton(corner, cell, interaction)) : nothing}
    </svg>`;
  }

  private cellButton({ x, y }: Point, cell: number, interaction: BoardInteraction) {
    const { shape, cells, text } = this.state;
    const isFocused = cell === Math.min(this.focused, cells.length - 1);
    // The pointer handlers deal with real clicks. A click with `detail` 0 comes from a screen reader.
    const activate = (event: MouseEvent) => event.detail === 0 && interaction.tap(cell);
    return svg`<rect class="target" x=${x + 2} y=${y + 2} width="96" height=${this.layout.cellHeight - 4} rx="15"
      role="button" tabindex=${isFocused ? 0 : -1} aria-label=${rendererFor(shape).cellName(shape, cells, cell, text)}
      aria-pressed=${interaction.selected === cell} @click=${activate} @keydown=${(event: KeyboardEvent) => this.onKey(event, cell, interaction)}/>`;
  }

  private onKey(event: KeyboardEvent, cell: number, interaction: BoardInteraction): void {
    const { shape, cells } = this.state;
    // A ring has no rows and no ends, so every arrow key goes round it.
    const isRing = shape.geometry === "ring";
    const perRow = isRing ? 1 : this.layout.perRow;
    const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow, ArrowDown: perRow }[event.key];
    if (event.key === "Enter" || event.key === " ") interaction.tap(cell);
    else if (offset === undefined) return;
    else if (!interaction.onArrowKey?.(offset) && (isRing || cell + offset in cells)) {
      this.focused = (cell + offset + cells.length) % cells.length;
      this.querySelectorAll<SVGElement>(".target")[this.focused]?.focus();
    }
    event.preventDefault();
  }

  /**
   * The board's box on the screen. This is right under any CSS scaling, which getScreenCTM is not in every
   * browser.
   */
  private get box(): DOMRect {
    return this.querySelector(".extent")?.getBoundingClientRect() ?? new DOMRect();
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { box } = this;
    const { width, height } = this.layout;
    return { x: ((clientX - box.x) / box.width) * width, y: ((clientY - box.y) / box.height) * height };
  }

  /** The cell under a point, or -1. A point up to `tolerance` above or below a cell also counts. */
  private cellAt({ x, y }: Point, tolerance: number): number {
    const { cells, cellHeight } = this.layout;
    const findCell = (margin: number) =>
      cells.findIndex(
        (corner) =>
          x >= corner.x && x < corner.x + 100 && y >= corner.y - margin && y < corner.y + cellHeight + margin,
      );
    return findCell(0) >= 0 ? findCell(0) : findCell(tolerance);
  }

  private onPointerDown(event: PointerEvent): void {
    const grabbedAt = this.pointOf(event);
    const cell = this.cellAt(grabbedAt, 0);
    if (!this.state.interaction || event.button !== 0 || cell < 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.drag = { cell, grabbedAt };
    this.focused = cell;
  }

  private onPointerMove(event: PointerEvent): void {
    if (!this.drag) return;
    const { x, y } = this.pointOf(event);
    const offset = { x: x - this.drag.grabbedAt.x, y: y - this.drag.grabbedAt.y };
    if (this.drag.offset || this.isSwipe(offset)) this.drag = { ...this.drag, offset };
  }

  private isSwipe({ x, y }: Point): boolean {
    return (Math.hypot(x, y) * this.box.width) / this.layout.width > MAX_TAP_DISTANCE;
  }

  private onPointerUp(event: PointerEvent): void {
    const { drag, layout } = this;
    const { interaction } = this.state;
    this.endDrag();
    if (!drag || !interaction) return;
    const { cell, grabbedAt, offset } = drag;
    const point = this.pointOf(event);
    const swipe = { x: point.x - grabbedAt.x, y: point.y - grabbedAt.y };
    const cellUnderPointer = this.cellAt(point, 80);
    const targets = interaction.targetsOf?.(cell);
    const cornerOf = (cell: number) => layout.cells[cell] ?? point;
    this.wasDropped = cellUnderPointer !== cell && (targets?.includes(cellUnderPointer) ?? true);

    const isTap = (!offset && !this.isSwipe(swipe)) || (!targets && cellUnderPointer === cell);
    if (isTap) interaction.tap(cell);
    else if (this.wasDropped && cellUnderPointer >= 0) interaction.drop(cell, cellUnderPointer);
    // A piece that was dragged away and back again is no swipe, so it stays where it was.
    else if (targets && this.isSwipe(swipe)) {
      const index = swipeTarget(cornerOf(cell), swipe, targets.map(cornerOf));
      interaction.drop(cell, targets[index] ?? -1);
    }
  }

  private endDrag(): void {
    this.drag = undefined;
  }

  protected override updated(changed: PropertyValues): void {
    const before = this.previousCells;
    const { cells, shape, milliseconds = 260 } = this.state;
    this.previousCells = cells;
    if (!changed.has("state") || !before) return;
    const moved = Array.from(cells.keys()).filter((cell) => cells[cell] !== before[cell]);
    if (moved.length === 0) return;
    for (const animation of this.animations.splice(0)) animation.cancel();

    const skipsAnimation =
      this.wasDropped || milliseconds < 40 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.wasDropped = false;
    if (skipsAnimation || moved.length !== 2 || before.length !== cells.length) return;
    const corners = this.layout.cells;
    for (const [index, cell] of moved.entries()) {
      const [from, to] = [corners[moved[1 - index] ?? 0], corners[cell]];
      const piece = this.querySelector(`[data-cell="${cell}"]`);
      if (!from || !to || !piece || cells[cell] === GAP) continue;
      const keyframes = Array.from({ length: KEYFRAMES + 1 }, (_, keyframe) => {
        const { x, y } = rendererFor(shape).interpolate(from, to, keyframe / KEYFRAMES);
        return { transform: `translate(${x - to.x}px, ${y - to.y}px)` };
      });
      this.animations.push(piece.animate(keyframes, milliseconds));
    }
  }
}

define("hopslide-board", Board);

export const board = (state: BoardState) => html`<hopslide-board .state=${state}></hopslide-board>`;

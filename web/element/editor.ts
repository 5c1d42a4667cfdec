import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { call, MOST_BYTES, randomSeed, request } from "../engine/client.js";
import { BLACK, type Cells, GAP, WHITE } from "../engine/core.js";
import { type HopslideError, worded } from "../engine/error.js";
import { swapped } from "../model/path.js";
import { asRefusal } from "../model/session.js";
import { type Change, cupsToTouch, type Scene } from "../modes/mode.js";
import { board } from "../views/board.js";
import { button, menu, numbers } from "../views/controls.js";
import { define, entered, Part } from "../views/part.js";

type End = "start" | "goal";

export interface Draft {
  /** The texts as they were typed, readable or not. */
  start: string;
  goal: string;
  error?: HopslideError;
  /** The answer in brief: on a phone the answer itself is a screen away. */
  verdict: string;
  /** The width of one board's column, in pixels. */
  width: number;
}

const [LEAST_SIDE, MOST_SIDE, MOST_CUPS] = [2, 10, 31];
/** A resized frame is scrambled only so far that it is still solved at once. */
const SCRAMBLE_MOVES = 20;
/** With more cells than this, a fully shuffled board is beyond the solver. */
const MOST_TO_SHUFFLE = { tiles: 16, frogs: 25 };
const MISMATCHES = ["mixed-puzzles", "rows-differ", "frames-differ"];

/** The field that an error belongs beside, if it is about either. */
export function fieldOf(error?: HopslideError): End | undefined {
  if (error?.details.board === "goal") return "goal";
  return !error || error.code === "bad-option" || error.code === "unsupported" ? undefined : "start";
}

/** Start and goal, each as a board and as text. */
class Editor extends Part {
  static override properties = {
    scene: { attribute: false },
    draft: { attribute: false },
    selected: { state: true },
    fileError: { state: true },
  };

  declare scene: Scene;
  declare draft: Draft;
  private selected?: { end: End; cell: number };
  private fileError?: HopslideError;

  private change(change: Change): void {
    this.selected = undefined;
    this.fileError = undefined;
    this.scene.change({ step: 0, move: undefined, ...change });
  }

  /** Sets either board, or both. The fields are rewritten from the boards, so the two agree again. */
  private async setCells(cells: Partial<Record<End, Cells>>): Promise<void> {
    const { shape, start, goal, goalAssumed } = this.scene.puzzle;
    const written = (end: End, text: string) => (cells[end] ? call("write", [shape.rows, cells[end]]) : text);
    const keptGoal = goalAssumed ? "" : goal.text;
    this.change({
      start: await written("start", start.text),
      goal: (await written("goal", keptGoal)) || undefined,
      size: undefined,
    });
  }

  private swap(end: End, a: number, b: number): void {
    void this.setCells({ [end]: swapped(this.scene.puzzle[end].cells, a, b) });
  }

  private tap(end: End, cell: number): void {
    const { selected } = this;
    this.selected = selected?.end === end ? undefined : { end, cell };
    if (selected?.end === end && selected.cell !== cell) this.swap(end, selected.cell, cell);
  }

  /**
   * Takes a paste or a file as a whole puzzle: two boards fill both fields, and a lone board that does
   * not fit the goal gets the usual one. Text that cannot be read stays in the field, with its error.
   */
  private async takeWhole(input: string | Uint8Array, mustBePair = false): Promise<void> {
    try {
      const { shape, start, goal, goalAssumed } = await call("read", request(input));
      if ((mustBePair && goalAssumed) || (typeof input === "string" && input !== this.draft.start)) return;
      const { shape: before, goalAssumed: wasAssumed } = this.scene.puzzle;
      const keepsGoal = !wasAssumed && shape.rows === before.rows && shape.columns === before.columns;
      const keptGoal = keepsGoal ? this.scene.puzzle.goal.text : undefined;
      this.change({ start: start.text, goal: goalAssumed ? keptGoal : goal.text, size: undefined });
    } catch (error) {
      const refusal = asRefusal(error);
      if (typeof input !== "string") this.fileError = refusal;
    }
  }

  private type(end: End, event: InputEvent): void {
    const text = entered(event);
    this.change({ [end]: end === "goal" && text === "" ? undefined : text });
    if (end === "start") void this.takeWhole(text, !/^insertFrom/.test(event.inputType ?? ""));
  }

  private async dropFile(event: DragEvent): Promise<void> {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    await this.takeWhole(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  }

  private async shuffle(): Promise<void> {
    const { shape, start, goal } = this.scene.puzzle;
    const options = { goal: goal.text, reach: shape.reach, seed: randomSeed() };
    const isTooLarge = start.cells.length > MOST_TO_SHUFFLE[shape.kind];
    const shuffled = await call(
      "shuffle",
      request(goal.text, { ...options, moves: isTooLarge ? SCRAMBLE_MOVES : undefined }),
    );
    this.change({ start: shuffled, goal: goal.text, size: undefined });
  }

  private async resize(rows: number, columns: number): Promise<void> {
    const goal = await call("orderly", [rows, columns]);
    const start = await call("shuffle", request(goal, { seed: randomSeed(), moves: SCRAMBLE_MOVES }));
    this.change({ start, goal: undefined, size: undefined });
  }

  private frameTools() {
    const { puzzle, text } = this.scene;
    const { rows, columns } = puzzle.shape;
    const sides = numbers(LEAST_SIDE, MOST_SIDE);
    return html`${menu(text.editor.rows, sides, rows, (n) => this.resize(n, columns))}
      ${menu(text.editor.columns, sides, columns, (n) => this.resize(rows, n))}`;
  }

  private frogTools() {
    const { puzzle, loaded, text } = this.scene;
    const { start, goal, goalAssumed, shape } = puzzle;
    const { end = "start", cell = -1 } = this.selected ?? {};
    const cells = puzzle[end].cells;
    const isFrogPicked = (cells[cell] ?? GAP) !== GAP;

    // Frogs come and go in both rows at once, which keeps them the same length.
    const both = (edit: (row: Cells, which: End) => Cells) =>
      this.setCells({
        start: edit(start.cells, "start"),
        goal: goalAssumed ? undefined : edit(goal.cells, "goal"),
      });
    const add = (colour: number) => () =>
      both((row, which) =>
        Uint8Array.from((colour === WHITE) === (which === "start") ? [colour, ...row] : [...row, colour]),
      );
    const remove = () => {
      const lastFrog = (row: Cells) => row.length - (row[row.length - 1] === GAP ? 2 : 1);
      const gone = isFrogPicked ? cell : lastFrog(cells);
      const twinIn = (row: Cells) =>
        row.includes(cells[gone] ?? GAP) ? row.lastIndexOf(cells[gone] ?? GAP) : lastFrog(row);
      const without = (row: Cells, index: number) => row.filter((_, at) => at !== index);
      if (end === "goal" && goalAssumed)
        return this.setCells({
          start: without(start.cells, twinIn(start.cells)),
          goal: without(cells, gone),
        });
      return both((row, which) => without(row, which === end ? gone : twinIn(row)));
    };
    const recolour = () =>
      this.setCells({ [end]: cells.map((piece, at) => (at === cell ? WHITE + BLACK - piece : piece)) });

    const isFull = !loaded || shape.columns >= MOST_CUPS;
    return html`
      ${button(text.editor.addWhite, add(WHITE), { isOff: isFull })}
      ${button(text.editor.addBlack, add(BLACK), { isOff: isFull })}
      ${button(text.editor.remove, remove, { isOff: !loaded || shape.columns <= 1 })}
      ${button(text.editor.recolour, recolour, { isOff: !isFrogPicked, title: isFrogPicked ? undefined : text.editor.pickFrog })}
      ${menu(text.editor.reach, numbers(1, Math.max(6, shape.reach)), shape.reach, (reach) => this.change({ reach }))}`;
  }

  private field(end: End) {
    const { puzzle, loaded, text } = this.scene;
    const { shape, goalAssumed } = puzzle;
    const error =
      (end === "start" && this.fileError) ||
      (fieldOf(this.draft.error) === end ? this.draft.error : undefined);
    const isAssumed = end === "goal" && goalAssumed;
    const typed = this.draft[end];
    const handling = loaded && {
      tap: (cell: number) => this.tap(end, cell),
      drop: (from: number, to: number) => this.swap(end, from, to),
      selected: this.selected?.end === end ? this.selected.cell : undefined,
    };
    const mostPerRow = cupsToTouch(this.draft.width);
    return html`<div class="end ${shape.columns > 3 ? "broad" : ""}">
      ${board({ shape, cells: puzzle[end].cells, label: text[end], text, mostPerRow, handling })}
      <div class="written">
        <label for=${end}>${text[end]}</label>
        <textarea id=${end} rows=${Math.min(6, Math.max(typed.split("\n").length, Math.ceil((typed || puzzle[end].text).length / (shape.columns > 3 ? 26 : 14))))}
          spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
          placeholder=${end === "goal" ? puzzle.goal.text : nothing} aria-invalid=${error ? "true" : "false"} aria-describedby="${end}-note"
          .value=${live(typed)} @input=${(event: InputEvent) => this.type(end, event)}></textarea>
      </div>
      <div class="note" id="${end}-note">
        ${error ? html`<p class="wrong" role="alert">${worded({ ...error, details: { ...error.details, board: "" } }, text)}</p>` : nothing}
        ${error && MISMATCHES.includes(error.reason) && typed ? button(text.editor.usualGoal, () => this.change({ goal: undefined })) : nothing}
        ${isAssumed && !error ? html`<p>${text.editor.assumed(text.goalNames[shape.kind === "tiles" ? "blank-last" : "mirror"])}</p>` : nothing}
      </div>
    </div>`;
  }

  override render() {
    const { puzzle, loaded, text } = this.scene;
    const exchange = () => this.change({ start: puzzle.goal.text, goal: puzzle.start.text });
    const allowDrop = (event: DragEvent) =>
      event.dataTransfer?.types.includes("Files") && event.preventDefault();
    return html`<div class="editor" part="editor" role="group" aria-label=${text.editor.label} @dragover=${allowDrop} @drop=${this.dropFile}>
      ${this.field("start")}${this.field("goal")}
      <p class="echo" aria-hidden="true">${this.draft.verdict}</p>
      <div class="row">
        ${button(text.editor.shuffle, () => this.shuffle(), { icon: "shuffle", isOff: !loaded })}
        ${button(text.editor.swap, exchange, { icon: "swap", isOff: !loaded })}
      </div>
      <div class="row">${puzzle.shape.kind === "tiles" ? this.frameTools() : this.frogTools()}</div>
      <p class="how-to">${text.editor.howTo}</p>
    </div>`;
  }
}

define("hopslide-editor", Editor);

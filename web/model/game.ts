import { call, request } from "../engine/client.js";
import type { Cells } from "../engine/core.js";
import { Latest } from "./latest.js";
import { areEqual, cellsAt, gapOf } from "./path.js";
import { asRefusal, type Loaded } from "./session.js";

/** A shortest route from a position to the goal: empty if there is none, "unknown" if it is too far to find. */
type Advice = Uint16Array | "unknown";

/** Some seconds' worth of expansions, after which a position is too far to advise on. */
const BUDGET = 150_000_000;

/** A person's own attempt at a puzzle, with undo, and with what the solver makes of each position. */
export class Game {
  /** The gap's cell after each move, those that were undone included. */
  route: number[];
  step = 0;
  /** The position on the board, in canonical notation, once the C++ has written it. */
  written?: { step: number; text: string };
  /** When the goal is reached in more than the fewest moves: the first move that did not bring it nearer. */
  firstSlip?: number;

  private isAdviceWanted = false;
  private readonly advice = new Map<string, Advice>();
  private readonly thinking = new Latest();

  constructor(
    private readonly loaded: Loaded,
    private readonly changed: () => void,
  ) {
    this.route = [gapOf(loaded.puzzle.start.cells)];
    this.goTo(0);
  }

  get cells(): Cells {
    return this.cellsAt(this.step);
  }

  get isSolved(): boolean {
    return areEqual(this.cells, this.loaded.puzzle.goal.cells);
  }

  adviceAt(step: number): Advice | undefined {
    return this.advice.get(this.cellsAt(step).join());
  }

  /** Moves the piece in `cell` into the gap, if the adjacency table allows it. */
  move(cell: number): boolean {
    if (!this.loaded.puzzle.adjacent[gapOf(this.cells)]?.includes(cell)) return false;
    const before = this.adviceAt(this.step);
    this.route = [...this.route.slice(0, this.step + 1), cell];
    if (before?.[1] === cell)
      this.advice.set(this.cellsAt(this.step + 1).join(), before.slice(1) as Uint16Array);
    this.goTo(this.step + 1);
    return true;
  }

  /** Starts again, with these moves waiting to be redone. */
  load(route: ArrayLike<number>): void {
    this.route = Array.from(route);
    this.goTo(0);
  }

  goTo(step: number): void {
    if (step < 0 || step >= this.route.length) return;
    this.step = step;
    this.firstSlip = undefined;
    this.changed();
    this.thinking.start(async (signal) => {
      this.written = { step, text: await this.textAt(step, signal) };
      this.changed();
      if (this.isAdviceWanted) await this.movesLeftAt(step, signal);
      if (this.isSolved) this.firstSlip = await this.findSlip(signal);
      this.changed();
    });
  }

  /** The solver is asked only from then on, since on a large board it has real work to do. */
  wantAdvice(): void {
    if (this.isAdviceWanted) return;
    this.isAdviceWanted = true;
    this.goTo(this.step);
  }

  end(): void {
    this.thinking.cancel();
  }

  cellsAt(step: number): Cells {
    return cellsAt(this.loaded.puzzle.start.cells, this.route, step);
  }

  private textAt(step: number, signal: AbortSignal): Promise<string> {
    return call("write", [this.loaded.puzzle.shape.rows, this.cellsAt(step)], { signal });
  }

  private async movesLeftAt(step: number, signal: AbortSignal): Promise<number> {
    const { puzzle, options } = this.loaded;
    const key = this.cellsAt(step).join();
    if (!this.advice.has(key)) {
      const args = request(await this.textAt(step, signal), {
        goal: puzzle.goal.text,
        reach: options.reach,
        memory: options.memory,
        budget: BUDGET,
      });
      const advice = await call("solve", args, { signal }).then(
        ({ route }): Advice => route,
        (error: unknown): Advice => asRefusal(error) && "unknown",
      );
      this.advice.set(key, advice);
    }
    const advice = this.advice.get(key) ?? "unknown";
    return advice === "unknown" ? Number.NaN : advice.length - 1;
  }

  private async findSlip(signal: AbortSignal): Promise<number | undefined> {
    const best = await this.movesLeftAt(0, signal);
    for (let step = 1; step <= this.step && this.step > best; step++) {
      if ((await this.movesLeftAt(step, signal)) > best - step) return step;
    }
    return undefined;
  }
}

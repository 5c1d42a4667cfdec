import { call, MAX_BYTES, randomSeed } from "../../engine/client.js";
import type { Tool } from "../../engine/core.js";
import { asHopslideError, HopslideError } from "../../engine/error.js";
import { type OptionValues, parseWholeNumber } from "../../engine/options.js";
import { meaningOf } from "../../features/editor/start-text.js";
import { type Action, reduce } from "./actions.js";
import { argumentsFor, solveRequestOf } from "./request.js";
import { READING, Solver, type SolveState } from "./solver.js";
import { EMPTY_STATE, modeOf, type State, userPreferences, valuesOf } from "./state.js";
import { areSame, merge, pick } from "./values.js";

/** An answer this quick is shown together with its board, without a flash of "Searching". */
const GRACE_MS = 80;
/** Keys typed closer together than this are one change, to Undo and to Back. */
const TYPING_MS = 1500;

export type End = "start" | "goal";
export type Field = Exclude<keyof State["puzzle"], "size" | "each" | "case">;

export interface Change {
  before: State;
  cause: Action["type"] | "undo";
  /** Whether it is part of the change before it. */
  continues: boolean;
}

const ARRIVALS: Change["cause"][] = ["open", "choose", "resume"];
/** Beside any change of puzzle: those that set a game aside. */
const UNDOABLE: Change["cause"][] = ["choose", "follow", "restart"];

/** Called with each change of the state, and without one when there is only more to show. */
export type Listener = (change?: Change) => void;

/** Holds the state, its past and its answer. Whatever waits for the C++ is dropped if the puzzle has changed meanwhile. */
export class Session {
  state: State = EMPTY_STATE;
  /** Grows whenever the reader is taken somewhere else, which stops whatever was playing. */
  navigationCount = 0;
  readonly answers = new Solver(() => this.hear());

  private readonly listeners = new Set<Listener>();
  private readonly past: State[] = [];
  private readonly future: State[] = [];
  private isRunning = false;
  private grace?: ReturnType<typeof setTimeout>;
  /** The puzzle whose Start was just entered, until it is known what that means for its goal. */
  private unsettled?: State["puzzle"];
  /** The run of keys in hand, and the state before it. */
  private typed?: { field: Field; at: number; from: State };
  /** The puzzle whose round moves on with the search. */
  private followed?: State["puzzle"];
  private own: OptionValues = {};
  private editing: Promise<unknown> = Promise.resolve();

  get values(): OptionValues {
    return valuesOf(this.state);
  }

  /** Looked up by the puzzle on show, so it can be about no other. */
  get solveState(): SolveState {
    return this.unsettled === this.state.puzzle
      ? READING
      : this.answers.to(solveRequestOf(this.values), this.round);
  }

  /** True for the moment in which a quick answer is waited for. Views hold still until then. */
  get isAwaitingAnswer(): boolean {
    return this.grace !== undefined && ["reading", "searching"].includes(this.solveState.state);
  }

  listen(listener: Listener): void {
    this.listeners.add(listener);
  }

  /** Puzzles are read and solved only while the session runs. */
  run(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    if (isRunning) this.ask();
    else this.answers.drop();
  }

  dispatch(action: Action): void {
    // The path must not change under a reader who has begun to step through it.
    if (action.type === "seek" && modeOf(this.state) === "replay") {
      if (this.round === undefined && this.solveState.state === "searching") this.pin();
      this.followed = undefined;
    }
    this.record(reduce(this.state, action), action.type, false);
  }

  /** Ends the search. If it was for a link's path and has not got there, the best so far takes its place. */
  stop(): void {
    this.answers.stop();
    if (!this.solveState.answer) this.showBest();
  }

  keepLooking(): void {
    if (!valuesOf(this.state, "replay").step) this.followed = this.state.puzzle;
    this.answers.resume();
  }

  /** From its beginning, and then each shorter path until the reader steps. */
  showBest(): void {
    this.followed = this.state.puzzle;
    this.pin(true);
  }

  canNavigateHistory(way: -1 | 1): boolean {
    return (way < 0 ? this.past : this.future).length > 0;
  }

  /** Undo (-1) or Redo (1): brings back the whole state from the other side of a change of puzzle, if there is one. */
  navigateHistory(way: -1 | 1): boolean {
    const [from, to] = way < 0 ? [this.past, this.future] : [this.future, this.past];
    const state = from.pop();
    if (!state) return false;
    to.push(this.state);
    this.become({ ...state, view: merge(state.view, userPreferences(this.state)) }, "undo", false);
    return true;
  }

  /** Takes a field's text. `isWhole` is for a paste: see entry.ts. */
  async type(field: Field, text: string, isWhole = false): Promise<void> {
    const [before, typed] = [this.state, this.typed];
    const continues = !isWhole && typed?.field === field && Date.now() - typed.at < TYPING_MS;
    const from = typed?.from ?? before;
    // A slip that is corrected leaves the puzzle as it was, and so its game and its steps too.
    const isRestored =
      !isWhole &&
      areSame(
        { ...before.puzzle, [field]: text, size: from.puzzle.size, case: from.puzzle.case },
        from.puzzle,
      );
    const puzzle =
      field === "start"
        ? { start: text, size: undefined, case: undefined, ...(isWhole && { each: undefined }) }
        : { [field]: text };
    const after = isRestored ? from : reduce(before, { type: "edit", puzzle });
    if (field === "start") this.unsettled = after.puzzle;
    else this.own[field] = text;
    this.record(after, "edit", continues);
    this.typed = isWhole ? undefined : { field, at: Date.now(), from };
    if (field === "start") await this.enter(text, isWhole, after !== before);
  }

  /** Takes a file as a whole puzzle. One that cannot be read changes nothing, and its refusal is returned. */
  async take(file: Uint8Array): Promise<HopslideError | undefined> {
    const text = await call("decode", [file]).catch(asHopslideError);
    if (text instanceof HopslideError) return text;
    // Decoding may shorten what is over the limit, and so hide that it was cut off.
    return this.enter(file.length < MAX_BYTES ? text : text.padEnd(MAX_BYTES), true, false);
  }

  /** Has the C++ change the puzzle. Edits wait their turn, so that two quick ones are both made. */
  edit(tool: Tool, end: End = "start", first = -1, second = -1): Promise<unknown> {
    this.editing = this.editing.then(async () => {
      const { puzzle } = this.state;
      const args = argumentsFor({ request: puzzle }, { seed: randomSeed() });
      const ends = await call("edit", [...args, tool, end === "goal", first, second]).catch(asHopslideError);
      if (ends instanceof HopslideError || puzzle !== this.state.puzzle) return;
      if (end === "goal" || this.written.goal) this.own.goal = ends.goal;
      const goal = ends.goalAssumed ? undefined : ends.goal;
      this.dispatch({
        type: "edit",
        puzzle: { start: ends.start, goal, size: undefined, each: undefined, case: undefined },
      });
    });
    return this.editing;
  }

  get round(): number | undefined {
    return parseWholeNumber(this.state.work.round);
  }

  private pin(rewinds = false): void {
    const round = this.answers.pin();
    if (round !== undefined) this.record(reduce(this.state, { type: "pin", round, rewinds }), "pin", true);
  }

  /** A path that another machine might not reach in time is named in the state, and so in every link. */
  private hear(): void {
    const { state, parsed, answer, best } = this.solveState;
    const isSure = best?.optimal && (parsed?.puzzle.isProofExpected || (best.round ?? 0) <= 1);
    const isBeaten = this.followed === this.state.puzzle && answer && answer.round !== best?.round;
    if (this.round === undefined ? state === "ended" && !isSure : isBeaten) this.pin();
    this.tell();
  }

  /** What the reader wrote of this puzzle, and did not get with an example, a link or a paste. */
  private get written(): OptionValues<"puzzle"> {
    const { puzzle } = this.state;
    return pick(puzzle, (name) => this.own[name] === (puzzle as OptionValues)[name]);
  }

  private async enter(
    input: string,
    isWhole: boolean,
    continues: boolean,
  ): Promise<HopslideError | undefined> {
    const { puzzle } = this.state;
    const sizeBefore = this.answers.lastParsed?.request.size;
    const meaning = await meaningOf({ input, isWhole, written: this.written, sizeBefore }, puzzle);
    if (this.unsettled === puzzle) this.unsettled = undefined;
    if (puzzle !== this.state.puzzle) return undefined;
    const isRefused = meaning instanceof HopslideError;
    if (!isRefused) this.record(reduce(this.state, { type: "edit", puzzle: meaning }), "edit", continues);
    this.ask();
    this.tell();
    return isRefused ? meaning : undefined;
  }

  private record(after: State, cause: Action["type"], continues: boolean): void {
    const before = this.state;
    if (after === before) return;
    const isOtherPuzzle = !areSame(before.puzzle, after.puzzle);
    if (ARRIVALS.includes(cause)) this.own = {};
    if (cause !== "pin" && before.work.round !== after.work.round) this.followed = undefined;
    if (before === EMPTY_STATE || (cause === "set" && isOtherPuzzle)) this.past.length = 0;
    else if (!continues && (isOtherPuzzle || UNDOABLE.includes(cause))) this.past.push(before);
    if (isOtherPuzzle || cause === "move" || cause === "follow") this.future.length = 0;
    this.become(after, cause, continues);
  }

  private become(state: State, cause: Change["cause"], continues: boolean): void {
    const before = this.state;
    this.state = state;
    if (!continues) this.typed = undefined;
    const isElsewhere =
      modeOf(state) !== modeOf(before) ||
      !areSame(solveRequestOf(valuesOf(state)), solveRequestOf(valuesOf(before)));
    if (isElsewhere || cause === "undo" || ARRIVALS.includes(cause)) this.navigationCount++;
    this.ask();
    this.tell({ before, cause, continues });
  }

  private ask(): void {
    if (!this.isRunning) return;
    if (this.unsettled === this.state.puzzle) this.answers.drop();
    else if (!this.answers.ask(solveRequestOf(this.values), this.round)) return;
    this.grace ??= setTimeout(() => {
      this.grace = undefined;
      this.tell();
    }, GRACE_MS);
  }

  private tell(change?: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}

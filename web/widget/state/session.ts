import { type OptionValues, parseWholeNumber } from "../../engine/options.js";
import { type Action, reduce } from "./actions.js";
import { solveRequestOf } from "./request.js";
import { PARSING, Solver, type SolveState } from "./solver.js";
import { EMPTY_STATE, modeOf, type State, userPreferences, valuesOf } from "./state.js";
import { areSame, merge } from "./values.js";

/** An answer that comes within this time is shown together with its board, with no flash of "Searching". */
const QUICK_ANSWER_MS = 80;

export interface Change {
  before: State;
  /** Undo and Redo are both "undo". */
  action: Action | { type: "undo" };
  /** It is part of the change before it, as far as Undo and Back are concerned. */
  continues: boolean;
  /** It takes the user somewhere else: to another puzzle, mode or search. Whatever was playing should stop. */
  isNavigation: boolean;
}

/** Whether an action brings a whole puzzle from elsewhere: a link, an example or an earlier visit. */
const opensPuzzle = ({ type }: Change["action"]): boolean => ["open", "choose", "resume"].includes(type);

/** Called with each change of the state, and with no argument when only the solver's results have changed. */
export type Listener = (change?: Change) => void;

/** Holds the current state, the states that Undo and Redo bring back, and the solver that answers the current one. */
export class Session {
  state: State = EMPTY_STATE;
  /** How many changes so far were navigations. */
  navigationCount = 0;
  readonly solver = new Solver(() => this.onSolverUpdate());

  private readonly listeners = new Set<Listener>();
  private readonly past: State[] = [];
  private readonly future: State[] = [];
  private isRunning = false;
  private quickAnswerTimer?: ReturnType<typeof setTimeout>;
  /** How many calls of `postpone` are still waiting. */
  private postponements = 0;
  /** The last puzzle that was opened, as opposed to edited. */
  private openedPuzzle?: State["puzzle"];
  /** While this is the current puzzle, each shorter path that the search finds is shown at once. */
  private showsLatestFor?: State["puzzle"];

  get values(): OptionValues {
    return valuesOf(this.state);
  }

  /** It is looked up by the current puzzle, so it can never be about an earlier one. */
  get solveState(): SolveState {
    return this.postponements > 0 ? PARSING : this.solver.stateOf(solveRequestOf(this.values), this.round);
  }

  /** True for the moment in which a quick answer may still come. Views do not redraw until then. */
  get isAwaitingAnswer(): boolean {
    return this.quickAnswerTimer !== undefined && ["parsing", "searching"].includes(this.solveState.status);
  }

  get round(): number | undefined {
    return parseWholeNumber(this.state.work.round);
  }

  /** Returns the function that removes the listener. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Puzzles are parsed and solved only while the session runs. */
  setRunning(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    if (isRunning) this.solve();
    else this.solver.cancel();
  }

  /** With `continues`, Undo and Back treat this action as part of the one before it. */
  dispatch(action: Action, continues = false): void {
    // The path must not change once the user has begun to step through it.
    if (action.type === "seek" && modeOf(this.state) === "replay") {
      if (this.round === undefined && this.solveState.status === "searching") this.pin();
      this.showsLatestFor = undefined;
    }
    const before = this.state;
    const after = reduce(this.state, action);
    if (after === before) return;
    if (action.type !== "pin" && before.work.round !== after.work.round) this.showsLatestFor = undefined;

    const isOtherPuzzle = !areSame(before.puzzle, after.puzzle);
    const isUndoable =
      action.type === "choose" ||
      action.type === "resume" ||
      (action.type === "feature" && action.isUndoable);
    const clearsRedo = action.type === "feature" && action.clearsRedo;
    if (before === EMPTY_STATE || (action.type === "set" && isOtherPuzzle)) this.past.length = 0;
    else if (!continues && (isOtherPuzzle || isUndoable)) this.past.push(before);
    if (isOtherPuzzle || clearsRedo) this.future.length = 0;
    this.setState(after, action, continues);
  }

  /** Solves nothing until `work` is over, because it may still change the puzzle. */
  postpone(work: Promise<unknown>): void {
    this.postponements++;
    void work.finally(() => {
      this.postponements--;
      this.solve();
      this.emit();
    });
  }

  /** Ends the search. If it had not yet found the path that a link asked for, the best path so far is shown. */
  stop(): void {
    this.solver.stop();
    if (!this.solveState.answer) this.showBest();
  }

  keepLooking(): void {
    if (!valuesOf(this.state, "replay").step) this.showsLatestFor = this.state.puzzle;
    this.solver.resume();
  }

  /** Shows the best path from its start, and then each shorter one until the user steps. */
  showBest(): void {
    this.showsLatestFor = this.state.puzzle;
    this.pin(true);
  }

  canNavigateHistory(direction: -1 | 1): boolean {
    return (direction < 0 ? this.past : this.future).length > 0;
  }

  /** Undo (-1) or Redo (1). Returns false if there is nothing to bring back. */
  navigateHistory(direction: -1 | 1): boolean {
    const [from, to] = direction < 0 ? [this.past, this.future] : [this.future, this.past];
    const state = from.pop();
    if (!state) return false;
    to.push(this.state);
    this.setState(
      { ...state, view: merge(state.view, userPreferences(this.state)) },
      { type: "undo" },
      false,
    );
    return true;
  }

  /** Writes the round of the best path so far into the state, so that this path stays and links show it. */
  private pin(rewinds = false): void {
    const round = this.solver.pin();
    if (round !== undefined) this.dispatch({ type: "pin", round, rewinds }, true);
  }

  /** Pins a path that depends on the time limit, because a slower machine might not find it in the same time. */
  private onSolverUpdate(): void {
    const { status, parsed, answer, best } = this.solveState;
    // The last valid board stands in for a mistyped one, but not for a puzzle from elsewhere.
    if (status === "invalid" && this.openedPuzzle === this.state.puzzle) this.solver.lastParsed = undefined;
    const isSameEverywhere = best?.optimal && (parsed?.puzzle.isProofExpected || (best.round ?? 0) <= 1);
    const hasShorterPath =
      this.showsLatestFor === this.state.puzzle &&
      answer &&
      answer.round !== best?.round &&
      (best?.optimal || Number(best?.moves) < answer.moves);
    const needsFirstPin = status === "ended" && !isSameEverywhere;
    if (this.round === undefined ? needsFirstPin : hasShorterPath) this.pin();
    this.emit();
  }

  private setState(state: State, action: Change["action"], continues: boolean): void {
    const before = this.state;
    this.state = state;
    const isNavigation =
      action.type === "undo" ||
      opensPuzzle(action) ||
      modeOf(state) !== modeOf(before) ||
      !areSame(solveRequestOf(valuesOf(state)), solveRequestOf(valuesOf(before)));
    if (opensPuzzle(action)) this.openedPuzzle = state.puzzle;
    if (isNavigation) this.navigationCount++;
    this.solve();
    this.emit({ before, action, continues, isNavigation });
  }

  private solve(): void {
    if (!this.isRunning) return;
    if (this.postponements > 0) this.solver.cancel();
    else if (!this.solver.submit(solveRequestOf(this.values), this.round)) return;
    this.quickAnswerTimer ??= setTimeout(() => {
      this.quickAnswerTimer = undefined;
      this.emit();
    }, QUICK_ANSWER_MS);
  }

  private emit(change?: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}

import { type OptionValues, parseWholeNumber } from "../../engine/options.js";
import type { SolveResult } from "../../engine/types/solve.js";
import { type Action, reduce } from "./actions.js";
import { solveRequestOf } from "./request.js";
import { type PathOptions, Solver, type SolveState } from "./solver.js";
import { EMPTY_STATE, modeOf, replayMethodOf, type State, userPreferences, valuesOf } from "./state.js";
import { areSame, inScope, merge } from "./values.js";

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
  /** The last puzzle that was opened, as opposed to edited. */
  private openedPuzzle?: State["puzzle"];
  /** While this is the current puzzle, each shorter path that the search finds is shown at once. */
  private showsLatestFor?: State["puzzle"];

  get values(): OptionValues {
    return valuesOf(this.state);
  }

  /** It is looked up by the current puzzle, so it can never be about an earlier one. */
  get solveState(): SolveState {
    return this.solver.stateOf(solveRequestOf(this.values), this.pathOptions);
  }

  /** True for the moment in which a quick answer may still come. Views do not redraw until then. */
  get isAwaitingAnswer(): boolean {
    return this.quickAnswerTimer !== undefined && ["parsing", "searching"].includes(this.solveState.status);
  }

  get round(): number | undefined {
    return parseWholeNumber(this.state.work.round);
  }

  /** Whether the current tab searches in the same way as the Solution tab, to which `path` belongs. */
  private get hasReplayMethod(): boolean {
    return areSame(inScope(this.values, "method"), replayMethodOf(this.state));
  }

  private get pathOptions(): PathOptions {
    const { work } = this.state;
    return this.hasReplayMethod ? work : { round: work.round };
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
      const { isPinned, status, best } = this.solveState;
      if (!isPinned && status === "searching" && best?.round !== undefined) this.pin(best);
      this.showsLatestFor = undefined;
    }
    const before = this.state;
    const after = reduce(this.state, action);
    if (after === before) return;
    const isOtherPath = before.work.round !== after.work.round || before.work.path !== after.work.path;
    if (action.type !== "pin" && isOtherPath) this.showsLatestFor = undefined;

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

  /** Pauses the search. If it had not yet found the round that a link asked for, the best path so far stays. */
  stop(): void {
    this.solver.stop();
    if (this.round !== undefined && !this.solveState.isPinned) this.showBest();
  }

  keepLooking(): void {
    if (!valuesOf(this.state, "replay").step) this.showsLatestFor = this.state.puzzle;
    this.solver.resume();
  }

  /** Shows the best path from its start, and then each shorter one until the user steps. */
  showBest(): void {
    this.showsLatestFor = this.state.puzzle;
    this.pin(this.solveState.best, true);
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

  /** A result as the options that show it again. A search with no rounds always finds the same path, so it needs none. */
  private optionsFor(result?: SolveResult): Pick<PathOptions, "round" | "path"> {
    const hasPath = result?.round !== undefined && result.moves > 0 && this.hasReplayMethod;
    return {
      round: result?.round?.toString(),
      path: hasPath ? this.solver.pathOptionFor(solveRequestOf(this.values), result) : undefined,
    };
  }

  /** Writes a path into the state, so that it stays and links show it. */
  private pin(result?: SolveResult, rewinds = false): void {
    if (!result || (this.state.work.path && !this.hasReplayMethod)) return;
    this.setPathOptions({ ...this.optionsFor(result), bestRound: undefined, bestPath: undefined }, rewinds);
  }

  private setPathOptions(options: PathOptions, rewinds = false): void {
    const { work } = this.state;
    if (rewinds || !areSame(work, merge(work, options)))
      this.dispatch({ type: "pin", options, rewinds }, true);
  }

  /** Pins a path that depends on the time limit, because a slower machine might not find it in the same time. */
  private onSolverUpdate(): void {
    const { status, parsed, answer, best, isPinned } = this.solveState;
    const { path } = this.state.work;
    // The last valid board stands in for a mistyped one, but not for a puzzle from elsewhere.
    if (status === "invalid" && this.openedPuzzle === this.state.puzzle) this.solver.lastParsed = undefined;
    if (answer && best?.round !== undefined) {
      const isSameEverywhere = best.optimal && (parsed?.puzzle.isProofExpected || best.round <= 1);
      const needsFirstPin = this.round === undefined && !path && status === "ended" && !isSameEverywhere;
      const isShorter = best.moves < answer.moves;
      const showsLatest = this.showsLatestFor === this.state.puzzle && answer.round !== best.round;
      if (needsFirstPin || (showsLatest && (isShorter || best.optimal))) this.pin(best);
      else if (this.hasReplayMethod) {
        // A link that names only a round gets that round's path, and a reload must not lose a path that is not pinned.
        if (isPinned && !path) this.setPathOptions({ path: this.optionsFor(answer).path });
        const unpinned = this.optionsFor((isPinned ? isShorter : !best.optimal) ? best : undefined);
        this.setPathOptions({ bestRound: unpinned.round, bestPath: unpinned.path });
      }
    }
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
    if (!this.isRunning || !this.solver.submit(solveRequestOf(this.values), this.pathOptions)) return;
    this.quickAnswerTimer ??= setTimeout(() => {
      this.quickAnswerTimer = undefined;
      this.emit();
    }, QUICK_ANSWER_MS);
  }

  private emit(change?: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}

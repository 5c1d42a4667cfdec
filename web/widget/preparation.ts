// Decides whether a widget that is out of view may start early, so that it is ready when it is shown or printed.
import { call } from "../engine/client.js";
import { asHopslideError, HopslideError } from "../engine/error.js";
import { LatestTask } from "./latest-task.js";
import { isSmall, MAX_POSITIONS_FOR_BFS, normalise } from "./state/method.js";
import { argumentsFor, parseRequest, type SolveRequest, solveRequestOf } from "./state/request.js";
import type { Session } from "./state/session.js";
import { areSame } from "./state/values.js";

/** The expansions that a small search may take on a large board, where each costs more time and memory. */
const BUDGET_ON_LARGE_BOARD = 20_000;

/** The widgets of a page take turns. This settles when the last turn that was asked for is over. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** Safari cannot say when the page is idle, so there a turn only waits for the tasks that are already due. */
const idle = () => new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));

export class Preparation {
  private request?: SolveRequest;
  private isSmallSearch = false;
  private readonly task = new LatestTask();

  constructor(
    private readonly session: Session,
    private readonly onChange: () => void,
  ) {}

  /** Whether the current search is known to be small. A new request is tried when the page is next idle. */
  mayStart(): boolean {
    const request = solveRequestOf(this.session.values);
    if (this.request && areSame(request, this.request)) return this.isSmallSearch;
    this.request = request;
    this.isSmallSearch = false;
    this.task.start(async (signal) => {
      const turn = lastTurn.then(idle).then(() => this.endsWithinBudget(request, signal));
      lastTurn = turn.catch(() => false);
      this.isSmallSearch = (await turn) && !signal.aborted;
      this.onChange();
    });
    return false;
  }

  cancel(): void {
    this.task.cancel();
    this.request = undefined;
  }

  /** The size of a board does not tell how long its search takes, so the search is tried with a budget. */
  private async endsWithinBudget(request: SolveRequest, signal: AbortSignal): Promise<boolean> {
    const puzzle = await parseRequest(request, signal);
    if (puzzle instanceof HopslideError) return true;
    const parsed = { puzzle, request };
    // Even a widget that must wait can show its start and its goal.
    this.session.solver.lastParsed = parsed;
    const budget = isSmall(puzzle) ? MAX_POSITIONS_FOR_BFS : BUDGET_ON_LARGE_BOARD;
    // A* stands in for `auto`, which would first build its tables.
    const algorithm = normalise(request.algorithm ?? "auto") === "auto" ? "astar" : request.algorithm;
    const args = argumentsFor(parsed, { algorithm, budget, within: undefined });
    const result = await call("solve", args, { signal }).catch(asHopslideError);
    return !(result instanceof HopslideError && result.code === "limit");
  }
}

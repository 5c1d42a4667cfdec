import { call } from "../../engine/client.js";
import { asHopslideError, HopslideError } from "../../engine/error.js";
import { LatestTask } from "../../widget/latest-task.js";
import { argumentsFor, type SolveRequest } from "../../widget/state/request.js";
import type { SolveState } from "../../widget/state/solver.js";
import { inScope, merge } from "../../widget/state/values.js";

/** A hard puzzle may not hold up the rest of the list. Choosing it gives it more time. */
const BUDGET = 3_000_000;

/** The answers to the puzzles of a text that holds several. Only those that are asked for are solved. */
export class ListAnswers {
  count = 1;
  /** By a puzzle's number: its fewest moves, or why there is no such number. */
  readonly answers = new Map<number, number | HopslideError>();

  private requestJson = "";
  private requestedNumbers = "";
  private readonly task = new LatestTask();

  constructor(private readonly onChange: () => void) {}

  /** Follows the puzzle on show. Choosing another of the same text keeps the list. */
  update(request: SolveRequest, solveState: SolveState): void {
    const requestJson = JSON.stringify(merge(inScope(request, "puzzle"), { case: undefined }));
    if (requestJson !== this.requestJson) {
      this.cancel();
      this.answers.clear();
      Object.assign(this, { requestJson, count: 1 });
    }
    if (solveState.parsed) this.count = solveState.parsed.puzzle.puzzles;
    else if ("error" in solveState) this.count = Number(solveState.error.details.puzzles ?? 1);
  }

  solve(numbers: number[]): void {
    if (String(numbers) === this.requestedNumbers) return;
    this.requestedNumbers = String(numbers);
    const request: SolveRequest = JSON.parse(this.requestJson);
    this.task.start(async (signal) => {
      for (const number of numbers.filter((number) => !this.answers.has(number))) {
        const args = argumentsFor({ request }, { case: number, budget: BUDGET });
        const answer = await call("solve", args, { signal }).catch(asHopslideError);
        if (signal.aborted) return;
        this.answers.set(number, answer instanceof HopslideError ? answer : answer.moves);
        this.onChange();
      }
    });
  }

  cancel(): void {
    this.task.cancel();
    this.requestedNumbers = "";
  }
}

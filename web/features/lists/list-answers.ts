import { call } from "../../engine/client.js";
import { asHopslideError, HopslideError } from "../../engine/error.js";
import { LatestTask } from "../../widget/latest-task.js";
import { readingOf, readRequest, type SolveRequest } from "../../widget/state/request.js";
import { inScope, merge } from "../../widget/state/values.js";

/**
 * The budget keeps a hard puzzle from delaying the rest of the list. A puzzle gets more time when the user
 * chooses it.
 */
const BUDGET = 3_000_000;

/** The answers to the puzzles of a text that holds several. Only those that are asked for are solved. */
export class ListAnswers {
  count = 1;
  /** The fewest moves for each puzzle, or the error that it gave, by the puzzle's number. */
  readonly answers = new Map<number, number | HopslideError>();

  private requestJson = "";
  private requestedNumbers = "";
  private readonly task = new LatestTask();

  constructor(private readonly onChange: () => void) {}

  /** Updates the list for the current request. The answers are kept if only the chosen puzzle has changed. */
  update(request: SolveRequest): void {
    const requestJson = JSON.stringify(merge(inScope(request, "puzzle"), { case: undefined }));
    if (requestJson !== this.requestJson) {
      this.cancel();
      this.answers.clear();
      const reading = readingOf(request);
      Object.assign(this, { requestJson, count: "puzzles" in reading ? reading.puzzles.length : 1 });
    }
  }

  solve(numbers: number[]): void {
    if (String(numbers) === this.requestedNumbers) return;
    this.requestedNumbers = String(numbers);
    const request: SolveRequest = JSON.parse(this.requestJson);
    this.task.start(async (signal) => {
      for (const number of numbers.filter((number) => !this.answers.has(number))) {
        const answer = await readRequest({ ...request, case: String(number) }, { budget: BUDGET }, signal)
          .then(({ args }) => call("solveInList", args, { signal }))
          .catch(asHopslideError);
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

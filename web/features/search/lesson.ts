import { call } from "../../engine/client.js";
import { asHopslideError, type HopslideError } from "../../engine/error.js";
import type { LayerCounts } from "../../engine/types/explore.js";
import type { StepDetail } from "../../engine/types/lesson.js";
import type { Cells } from "../../engine/types/puzzle.js";
import { LatestTask } from "../../widget/latest-task.js";
import { argumentsFor, type ParsedPuzzle } from "../../widget/state/request.js";
import { algorithmOf } from "./algorithm.js";
import { lastStepOf, type Recording, recordingOf } from "./recording.js";

/** The budget of expansions for the histogram. It is enough for a 2×5 board, and still quick. */
const LAYER_COUNT_BUDGET = 2_000_000;
export const POSITIONS_PER_PAGE = 24;

export const recordSearch = async (parsed: ParsedPuzzle, signal: AbortSignal): Promise<Recording> =>
  recordingOf(
    algorithmOf(parsed.request),
    parsed.puzzle.shape,
    await call("trace", argumentsFor(parsed), { signal }),
  );

export const stepOf = (parsed: ParsedPuzzle, step: number, signal: AbortSignal): Promise<StepDetail> =>
  call("step", [...argumentsFor(parsed), step], { signal });

/** Fetches the recording of one search from the worker, and then the details of each step that is shown. */
export class Lesson {
  recording?: Recording;
  layerCounts?: LayerCounts;
  shown?: { step: number; detail: StepDetail };
  /** The step for paper. It is fetched ahead, because a browser that prints does not wait. */
  printed?: { step: number; detail: StepDetail };
  listedLayer?: { depth: number; from: number; positions: Cells[] };
  error?: HopslideError;

  private readonly controller = new AbortController();
  private readonly listTask = new LatestTask();
  private wantedStep = 0;
  private printedStep?: number;
  private isFetching = false;
  private isCounted = false;

  constructor(
    private readonly parsed: ParsedPuzzle,
    private readonly onChange: () => void,
  ) {
    void this.runTask(async (signal) => {
      this.recording = await recordSearch(parsed, signal);
      this.show(this.wantedStep);
    });
  }

  get last(): number {
    return this.recording ? lastStepOf(this.recording.tree) : 0;
  }

  cancel(): void {
    this.controller.abort();
    this.listTask.cancel();
  }

  /**
   * Fetches one step at a time. Steps that were passed during a fetch are skipped, so playback never falls
   * behind.
   */
  show(step: number): void {
    this.wantedStep = step;
    const next = Math.min(step, this.last);
    if (!this.recording || this.isFetching || this.error || next === this.shown?.step) return;
    this.isFetching = true;
    void this.runTask(async (signal) => {
      this.shown = { step: next, detail: await stepOf(this.parsed, next, signal) };
      this.isFetching = false;
      this.show(this.wantedStep);
    });
  }

  /** Fetches the step to print, after the first step that is shown. */
  prepareToPrint(step: number): void {
    if (!this.shown || step === this.printedStep) return;
    this.printedStep = step;
    void this.runTask(async (signal) => {
      const detail = await stepOf(this.parsed, step, signal);
      if (step === this.printedStep) this.printed = { step, detail };
    });
  }

  /** Counts the positions at each depth, for the histogram. Only the first call does anything. */
  count(): void {
    if (this.isCounted || !this.shown) return;
    this.isCounted = true;
    void this.runTask(async (signal) => {
      this.layerCounts = await call("explore", argumentsFor(this.parsed, { budget: LAYER_COUNT_BUDGET }), {
        signal,
      });
    });
  }

  /** Fetches one page of the positions at a depth. Without a depth, it closes the list. */
  list(depth?: number, from = 0): void {
    this.listTask.start(async (signal) => {
      const args = argumentsFor(this.parsed, { budget: undefined });
      this.listedLayer =
        depth === undefined
          ? undefined
          : {
              depth,
              from,
              positions: await call("layer", [...args, depth, from, POSITIONS_PER_PAGE], { signal }),
            };
      this.onChange();
    });
  }

  private async runTask(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    try {
      await work(this.controller.signal);
    } catch (error) {
      if (this.controller.signal.aborted) return;
      this.error = asHopslideError(error);
    }
    this.onChange();
  }
}

import type { Puzzle } from "./puzzle.js";

export type MistakeId =
  | "row-wrap"
  | "short-reach"
  | "long-reach"
  | "negative-index"
  | "forwards-only"
  | "no-start-check"
  | "counts-positions"
  | "no-route-output"
  | "fixed-goal"
  | "too-small"
  | "not-shortest"
  | "too-slow";

/** See cpp/diagnosis/diagnose.hpp. */
export interface DiagnosisData {
  right: boolean;
  next?: string;
  nonNumericRun?: number;
  mistake?: MistakeId;
  counterexample?: {
    run: number;
    puzzle: Puzzle;
    moves: number;
    route: Uint16Array;
    isIllegal: boolean;
    marked: number;
  };
}

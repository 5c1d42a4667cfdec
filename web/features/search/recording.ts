// A recorded search, and the functions that step through it.
// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, always read within their length.

import { clamp } from "../../core/path.js";
import type { MoveOutcome, Tree } from "../../engine/types/lesson.js";
import { MOVE_OUTCOMES } from "../../engine/types/lesson.js";
import type { Cells, Shape } from "../../engine/types/puzzle.js";
import type { Algorithm } from "../../engine/types/solve.js";
import type { Cursor, Unit } from "../../widget/state/state.js";
import { layOut, type TreeLayout } from "./tree/radial-layout.js";

export interface Recording {
  algorithm: Algorithm;
  shape: Shape;
  tree: Tree;
  layout: TreeLayout;
}

export const recordingOf = (algorithm: Algorithm, shape: Shape, tree: Tree): Recording => ({
  algorithm,
  shape,
  tree,
  layout: layOut(tree),
});

export const isInformed = (algorithm: Algorithm): boolean =>
  ["astar", "idastar", "greedy"].includes(algorithm);
export const isDeepening = (algorithm: Algorithm): boolean =>
  algorithm === "idastar" || algorithm === "iddfs";
export const hasStack = (algorithm: Algorithm): boolean => algorithm === "dfs" || isDeepening(algorithm);
export const hasLayers = (algorithm: Algorithm): boolean => algorithm !== "dfs" && algorithm !== "greedy";

export const lastStepOf = (tree: Tree): number => tree.expanded.length - 1;

export function cellsOf({ tree, shape }: Recording, node: number): Cells {
  const size = shape.points.length;
  return tree.cells.subarray(node * size, (node + 1) * size);
}

/** A move that was tried. */
export interface TriedMove {
  gap: number;
  outcome: MoveOutcome;
  estimate: number;
  /** Absent if it was skipped. */
  node?: number;
}

export function movesTriedIn({ tree, layout }: Recording, step: number): TriedMove[] {
  const tried: TriedMove[] = [];
  let node = tree.nodesAfter[step]!;
  for (let index = layout.triedAfter[step]! - 1; tried.length < tree.movesTried[step]!; index--) {
    const outcome = MOVE_OUTCOMES[tree.outcomes[index]!]!;
    const isKept = outcome !== "seen" && outcome !== "tooFar";
    tried.unshift({
      gap: tree.triedGaps[index]!,
      outcome,
      estimate: tree.triedEstimates[index]!,
      node: isKept ? --node : undefined,
    });
  }
  return tried;
}

/** What a search does after a step's last move and before the next step. */
export type StepEnding = "goalTaken" | "exhausted" | "stopped" | "drop" | "layer";

export function endingOf(recording: Recording, step: number): StepEnding | undefined {
  const { tree } = recording;
  if (step === lastStepOf(tree) && tree.ending !== "found")
    return tree.ending === "exhausted" ? "exhausted" : "stopped";
  if (step === lastStepOf(tree))
    return movesTriedIn(recording, step).some(({ outcome }) => outcome === "goal") ? undefined : "goalTaken";
  if (tree.dropped[step]) return "drop";
  return tree.layerEnds.includes(step) ? "layer" : undefined;
}

/** The tree as it is at one cursor. */
export interface TreeSnapshot extends Recording {
  step: number;
  /** How many of the step's moves have been tried. */
  tried: number;
  /** Whether all of the step's moves have been tried and its `StepEnding`, if it has one, has happened. */
  isStepComplete: boolean;
  /**
   * The nodes from `first` up to, but not including, `end` exist. A deepening search drops the nodes of its
   * earlier rounds.
   */
  first: number;
  end: number;
  isFound: boolean;
}

export function treeSnapshotAt(recording: Recording, cursor: Cursor): TreeSnapshot {
  const { algorithm, tree, layout } = recording;
  const step = Math.min(cursor.step, lastStepOf(tree));
  const moves = movesTriedIn(recording, step);
  const move = step === cursor.step && step > 0 ? (cursor.move ?? moves.length + 1) : moves.length + 1;
  const isStepComplete = move > moves.length || (move === moves.length && !endingOf(recording, step));
  return {
    ...recording,
    step,
    tried: Math.min(move, moves.length),
    isStepComplete,
    first: isDeepening(algorithm) ? layout.roots[tree.expanded[step]!]! : 0,
    end: moves.slice(move).find(({ node }) => node !== undefined)?.node ?? tree.nodesAfter[step]!,
    isFound: isStepComplete && step === lastStepOf(tree) && tree.ending === "found",
  };
}

/**
 * The cursor one unit forward (1) or back (-1). Taking the goal is a separate stop. When the unit is a move, so
 * is every `StepEnding`.
 */
export function cursorAfter(recording: Recording, cursor: Cursor, unit: Unit, direction: number): Cursor {
  const { tree } = recording;
  const { step, tried, isStepComplete } = treeSnapshotAt(recording, cursor);
  const last = lastStepOf(tree);
  const moves = tree.movesTried[step]!;
  const cursorAt = (to: number, move?: number): Cursor => {
    const target = { step: clamp(to, 0, last), move };
    return to > last || treeSnapshotAt(recording, target).isStepComplete ? { step: target.step } : target;
  };
  if (unit === "move" && direction > 0)
    return isStepComplete ? cursorAt(step + 1, 0) : cursorAt(step, tried + 1);
  if (unit === "move") {
    const before = isStepComplete && endingOf(recording, step) ? moves : tried - 1;
    return before < 0 || step === 0 ? cursorAt(step - 1) : cursorAt(step, before);
  }
  // Going forward from the middle of an expansion first finishes it.
  const from = direction > 0 && !isStepComplete ? step - 1 : step;
  if (unit === "layer" && hasLayers(recording.algorithm)) {
    const ends = Array.from(tree.layerEnds);
    return cursorAt(
      direction > 0
        ? (ends.find((end) => end > from) ?? last)
        : (ends.reverse().find((end) => end < from) ?? 0),
    );
  }
  const takesGoal = last > 0 && endingOf(recording, last) === "goalTaken";
  const isNextToStop =
    direction > 0 ? from + 1 === last && (isStepComplete || tried < moves) : step === last && isStepComplete;
  return takesGoal && isNextToStop ? cursorAt(last, tree.movesTried[last]) : cursorAt(from + direction);
}

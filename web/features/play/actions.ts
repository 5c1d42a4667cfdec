// The actions of the Try it tab. A game is stored as two options: `played`, and `undone` for Redo.

import type { FeatureAction } from "../../widget/state/actions.js";
import type { State } from "../../widget/state/state.js";
import { merge } from "../../widget/state/values.js";
import { formatCells, parseCells } from "./game.js";

/** Stores a game with these moves, of which the first `step` have been made. */
function withGame(state: State, cells: number[], step: number): State {
  const game = { played: formatCells(cells.slice(0, step)), undone: formatCells(cells.slice(step)) };
  return { ...state, work: merge(state.work, game) };
}

/** The gap moves to these cells, one after another. */
export const makeMoves = (cells: number[]): FeatureAction => ({
  type: "feature",
  apply: (state) => withGame(state, [...parseCells(state.work.played), ...cells], Number.POSITIVE_INFINITY),
  clearsRedo: true,
  isMinor: true,
});

/** Undoes or redoes moves until this many have been made. */
export const goToMove = (step: number): FeatureAction => ({
  type: "feature",
  apply: (state) =>
    withGame(state, [...parseCells(state.work.played), ...parseCells(state.work.undone)], step),
  isMinor: true,
});

export const restartGame: FeatureAction = { ...goToMove(0), isUndoable: true };

/** Begins a new game, in which Redo makes these moves. */
export const loadGame = (cells: number[]): FeatureAction => ({
  type: "feature",
  apply: (state) => withGame(state, cells, 0),
  isUndoable: true,
  clearsRedo: true,
});

/** Sets the text of "Paste your own moves", or how it is to be read. An empty value removes the option. */
export const setPasted = (name: "pasted" | "letters", value: string): FeatureAction => ({
  type: "feature",
  apply: (state) => ({ ...state, work: merge(state.work, { [name]: value || undefined }) }),
  isMinor: true,
});

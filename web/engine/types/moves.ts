/** What the user says that directions or numbers mean. "auto" takes whichever fits. */
export const MOVE_READINGS = ["auto", "gap", "tile", "pieces", "cells"] as const;
export type MoveReading = (typeof MOVE_READINGS)[number];

/** The result of playing the user's moves for as long as they are legal. */
export interface CheckedMoves {
  style:
    | "gap"
    | "tile"
    | "pieces"
    | "cups"
    | "cells"
    | "positions"
    | "cupPairs"
    | "cellPairs"
    | "answer"
    | "hops";
  route: Uint16Array;
  /** The first illegal move as it was written, and its fault. Both are empty if there is none. */
  illegal: string;
  why: "" | "edge" | "nothing" | "gap" | "far" | "way" | "leap" | "no-gap" | "other-piece" | "other-position";
  endsAtGoal: boolean;
  /** How many moves the text has, and how many it says that it has. */
  written: number;
  claimed?: number;
}

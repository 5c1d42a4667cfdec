/** The result of checking the user's moves: see cpp/notation/moves.hpp. */
export interface CheckedMoves {
  style: "gap" | "tile" | "pieces" | "cups" | "cells" | "positions" | "cupPairs" | "cellPairs" | "answer";
  route: Uint16Array;
  illegal: string;
  why: "" | "edge" | "nothing" | "gap" | "far" | "way" | "leap" | "no-gap";
  endsAtGoal: boolean;
  written: number;
  claimed?: number;
}

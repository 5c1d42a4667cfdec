import type { ErrorData } from "./errors.js";
import type { Endpoints } from "./puzzle.js";

/** What the user says that directions or numbers mean. "auto" takes whichever fits. */
export const MOVE_READINGS = ["auto", "gap", "tile", "pieces", "cells"] as const;
export type MoveReading = (typeof MOVE_READINGS)[number];

/** The result of checking the user's moves: see cpp/notation/moves.hpp. */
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
  illegal: string;
  why: "" | "edge" | "nothing" | "gap" | "far" | "way" | "leap" | "no-gap" | "other-piece";
  endsAtGoal: boolean;
  written: number;
  claimed?: number;
}

/** The puzzle in a row of a table, or why there is none. `row` counts from 1, as in a spreadsheet. */
export type TableRow = { row: number } & (Endpoints | { error: ErrorData });

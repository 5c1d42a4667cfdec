// Contest inputs that catch the mistakes students make, simplest first. The solver gives their answers.
import type { ContestKind } from "./types/puzzle.js";

export type EdgeCaseKind =
  | "solved"
  | "oneMove"
  | "sample"
  | "gapCell"
  | "rowEnd"
  | "otherGoal"
  | "unreachable"
  | "deepest"
  | "shortest"
  | "overOne"
  | "overTwo"
  | "overThree"
  | "backwards"
  | "oneColour"
  | "longest";

export type EdgeCase = [trap: EdgeCaseKind, start: string, goal: string];

export const EDGE_CASES: Record<ContestKind, EdgeCase[]> = {
  tiles: [
    ["solved", "12345678.", "12345678."],
    ["solved", "5312.8764", "5312.8764"],
    ["oneMove", "1234.5678", "1.3425678"],
    ["oneMove", "1234.5678", "1234756.8"],
    ["oneMove", "1234.5678", "123.45678"],
    ["oneMove", "1234.5678", "12345.678"],
    ["sample", "12345678.", "123.46758"],
    ["gapCell", ".12453786", "12345678."],
    ["gapCell", "1.2453786", "12345678."],
    ["gapCell", "12.453786", "12345678."],
    ["gapCell", "123.56478", "12345678."],
    ["gapCell", "1234.6758", "12345678."],
    ["gapCell", "13542.786", "12345678."],
    ["gapCell", "123456.78", "12345678."],
    ["gapCell", "1234567.8", "12345678."],
    ["gapCell", "12345678.", ".12453786"],
    ["rowEnd", "12.345678", "123.45678"],
    ["rowEnd", "123456.78", "12345.678"],
    ["otherGoal", "2831.4765", "1238.4765"],
    ["unreachable", "21345678.", "12345678."],
    ["unreachable", "12345678.", "1238.4765"],
    ["sample", "13524678.", "46758123."],
    ["deepest", "8672543.1", "12345678."],
    ["deepest", "12345678.", "64785.321"],
  ],
  frogs: [
    ["solved", "W*B", "W*B"],
    ["shortest", "*", "*"],
    ["shortest", "W*", "*W"],
    ["shortest", "*B", "B*"],
    ["overOne", "WB*", "*BW"],
    ["overOne", "*WB", "BW*"],
    ["overTwo", "WBB*", "*BBW"],
    ["overTwo", "*WWB", "BWW*"],
    ["overThree", "WBBB*", "*BBBW"],
    ["backwards", "B*W", "W*B"],
    ["sample", "*WWBB", "WWBB*"],
    ["sample", "*WWWBBB", "WWW*BBB"],
    ["sample", "WWW*BBB", "BBB*WWW"],
    ["oneColour", "*WWWWWWWWWWWWWW", "WWWWWWWWWWWWWW*"],
    ["longest", "WBWBWBWBWBWBWB*", "WBWBWBWBWBWBWB*"],
    ["longest", "BWWWWWWWWWWWWW*", "*WWWWWWWWWWWWWB"],
    ["deepest", "WWWWWWW*BBBBBBB", "BBBBBBB*WWWWWWW"],
    ["deepest", "*WWWWWWWBBBBBBB", "*BBBBBBBWWWWWWW"],
  ],
};

// The lesson at one moment. Every panel is drawn from this one value, so that they cannot disagree.
import type { Fate, Moment, Step, Taken } from "../../engine/core.js";
import type { Cursor } from "../../widget/state/state.js";
import {
  type Growth,
  growthAt,
  type Recording,
  type Sequel,
  sequelOf,
  type Tried,
  triedIn,
} from "./recording.js";

/** What the search has just done. The sentence tells it, and the line that does it is lit. */
export type Deed = "begin" | "take" | Fate | "expanded" | Sequel;

export interface Now extends Growth {
  deed: Deed;
  isByMove: boolean;
  /** The position that was taken last. Before the first step it is the start, which still waits. */
  current: Taken;
  detail: Step;
  /** The moves tried from the step's position so far. */
  moves: Tried[];
  moment: Moment;
  /** Which search of two the frontier belongs to. */
  isGoalSide: boolean;
}

export function nowAt(recording: Recording, cursor: Cursor, detail: Step, isByMove: boolean): Now {
  const growth = growthAt(recording, cursor);
  const { step, tried, isWhole } = growth;
  const all = triedIn(recording, step);
  const sequel = isWhole ? sequelOf(recording, step) : undefined;
  const moment = detail.moments[tried + Number(isWhole)] ?? detail.moments[0];
  const fate = all[tried - 1]?.fate;
  const isSummed = !isByMove && tried === all.length && fate !== "goal";
  return {
    ...growth,
    deed: sequel ?? (step === 0 ? "begin" : isSummed ? "expanded" : (fate ?? "take")),
    isByMove,
    current: (isWhole && detail.goal) || detail.current,
    detail,
    moves: all.slice(0, tried),
    moment,
    isGoalSide: (moment.head[0] ?? detail.current).fromGoal,
  };
}

/** The place in the frontier of the position that would be taken next. */
export const nextIn = ({ head }: Moment): number => head.findIndex(({ isStale }) => !isStale);

// Marks one student's moves, and puts the mark into words.
import { isSolved, playedMoves, solutionIfAny } from "../check-moves.js";
import { call } from "../client.js";
import { asHopslideError, isEngineFailure, messageOf } from "../error.js";
import type { Request } from "../request.js";
import { withNotes } from "../solution.js";
import type { ErrorData, NoteData } from "../types/errors.js";
import type { CheckedMoves, MoveReading } from "../types/moves.js";
import type { Puzzle } from "../types/puzzle.js";
import type { MarkingMessages } from "./wording.js";

/** What is known about a row. It has no words yet, so that it can be shown in any language. */
export interface Mark {
  /** Absent if the puzzle cannot be read. */
  puzzle?: { start: string; goal: string; kind: Puzzle["shape"]["kind"] };
  /** Absent if the moves or the puzzle cannot be read. `error` then says why. */
  checked?: CheckedMoves;
  error?: ErrorData;
  fewest?: number;
  notes: NoteData[];
}

/** A puzzle with up to this many positions is proved in a moment. */
const FEW_POSITIONS = 2_000_000;
/** The seconds spent on proving the fewest moves of any other, so that one row does not hold up the rest. */
const WITHIN = "10";

function errorIn(thrown: unknown): ErrorData {
  const { code, reason, details } = asHopslideError(thrown);
  if (isEngineFailure({ code, reason, details })) throw thrown;
  return { code, reason, details };
}

export async function markOf(
  request: Request,
  moves: string,
  letters?: MoveReading,
  signal?: AbortSignal,
): Promise<Mark> {
  const mark: Mark = { notes: request.notes };
  try {
    const [start, options] = request.args;
    const puzzle = await call("parse", request.args, { signal });
    mark.puzzle = { start: puzzle.start.text, goal: puzzle.goal.text, kind: puzzle.shape.kind };
    try {
      mark.checked = playedMoves(puzzle, moves, letters);
    } catch (thrown) {
      mark.error = errorIn(thrown);
    }
    const isSmall = puzzle.positions > 0 && puzzle.positions <= FEW_POSITIONS;
    const args: Request["args"] = [start, isSmall ? options : [["within", WITHIN], ...options]];
    // Moves that miss an assumed goal may have been meant for another, which only `solve` looks for.
    const operation = mark.checked && isSolved(mark.checked) ? "solveInList" : "solve";
    const solution = await solutionIfAny({ ...request, args }, { signal }, operation);
    return {
      ...mark,
      fewest: solution?.optimal ? solution.moves : undefined,
      notes: withNotes(solution ?? puzzle, request.notes).notes,
    };
  } catch (thrown) {
    return { ...mark, error: errorIn(thrown) };
  }
}

function verdictOn(checked: CheckedMoves, fewest: number | undefined, { marks }: MarkingMessages): string {
  const { why, route, written, claimed, style } = checked;
  if (why) return marks.illegal(route.length, marks.why[why]);
  if (isSolved(checked))
    return fewest === undefined ? marks.unproved : written === fewest ? "" : marks.longer(written - fewest);
  if (fewest === -1) return claimed === -1 ? marks.rightlyNoRoute : marks.noRoute;
  if (style === "answer" && claimed === -1)
    return fewest === undefined ? marks.noMoves : marks.wronglyNoRoute;
  if (style === "answer") return claimed === fewest ? marks.rightNumber : marks.onlyNumber;
  if (written === 0) return marks.noMoves;
  return (claimed ?? written) === written ? marks.fallsShort : marks.miscounted(claimed ?? 0, written);
}

const DATE =
  /^\d{1,4}([-/.])\d\d?\1\d{4}|^\d{4}([-/.])\d\d?\2\d|^\d\d?-[A-Z][a-z]{2}\b|^\d\d?月\d\d?日|^\d\.\d+E\+\d/;

export function commentOn({ puzzle, checked, error, fewest, notes }: Mark, text: MarkingMessages): string {
  const { marks } = text;
  const sentences = notes.map((note) => messageOf(note, text));
  if (error) {
    const cause = puzzle && DATE.test(error.details.value ?? "") ? marks.date : messageOf(error, text);
    sentences.unshift(puzzle ? marks.unreadMoves : marks.unreadPuzzle, cause);
  } else if (checked) {
    // Frogs' cups are usually counted from 1, so that needs no word.
    const isUsual = puzzle?.kind === "frogs" && checked.style.startsWith("cup");
    sentences.unshift(verdictOn(checked, fewest, text), (!isUsual && marks.readings[checked.style]) || "");
  }
  return sentences.filter(Boolean).join(text.betweenSentences);
}

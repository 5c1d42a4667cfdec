// Turns the puzzle as it was typed into a request, and has the C++ parse it.

import { RENDERERS } from "../../core/drawing.js";
import { call, encodeRequest, type Input, type LooseOptions } from "../../engine/client.js";
import { asHopslideError, HopslideError, isEngineFailure } from "../../engine/error.js";
import { BOARD_OPTIONS, type OptionValues } from "../../engine/options.js";
import type { Puzzle } from "../../engine/types/puzzle.js";
import { badOption } from "./validation.js";
import { inScope, pick } from "./values.js";

/** A start, and the options that the C++ is given with it. */
export type SolveRequest = OptionValues<"puzzle" | "method" | "limit">;

export const solveRequestOf = (values: OptionValues): SolveRequest =>
  inScope({ ...values, goalTestFrom: undefined }, "puzzle", "method", "limit");

/** A parsed puzzle, with the request that it was parsed from. */
export interface ParsedPuzzle {
  puzzle: Puzzle;
  request: SolveRequest;
}

/** Once a puzzle has been parsed it is passed on in canonical form, so the user's text is parsed only once. */
export function argumentsFor(
  { request, puzzle }: Pick<ParsedPuzzle, "request"> & Partial<ParsedPuzzle>,
  extra: LooseOptions = {},
) {
  const { start = "", ...options } = request;
  if (!puzzle) return encodeRequest(start, { case: 1, ...options, ...extra });
  const { goal: _goal, size: _size, each: _each, case: _case, ...rest } = options;
  const boards = puzzle.goalAssumed ? [puzzle.start] : [puzzle.start, puzzle.goal];
  return encodeRequest(boards.map(({ text }) => text).join("\n\n"), { ...rest, ...extra });
}

/** The options that are needed to parse and search another position on the same board. */
export const boardOptionsOf = (values: OptionValues): OptionValues =>
  pick(values, (name) => name === "memory" || BOARD_OPTIONS.some((option) => option === name));

export const argumentsForBoard = (
  { request }: Pick<ParsedPuzzle, "request">,
  position: Input,
  extra: LooseOptions = {},
) => encodeRequest(position, { ...boardOptionsOf(request), ...extra });

export const parseOrError = (args: ReturnType<typeof encodeRequest>, signal?: AbortSignal) =>
  call("parse", args, { signal }).catch(asHopslideError);

/** The editor's field that an error is about, if there is one. */
export function fieldOf(error: HopslideError): "start" | "goal" | "rules" | undefined {
  const { code, reason, details } = error;
  if (details.field === "start" || details.field === "rules") return details.field;
  if (details.board === "goal" || reason === "goal-needed") return "goal";
  return code === "bad-option" || isEngineFailure(error) ? undefined : "start";
}

/** Parses a request. An error in a goal that is written in the start text belongs to the Start field. */
export async function parseRequest(
  request: SolveRequest,
  signal: AbortSignal,
): Promise<Puzzle | HopslideError> {
  // The feature that draws such boards may have been left out of this build.
  if ("rules" in request && !RENDERERS.custom) return badOption("unknown-option", { option: "rules" });
  const parsed = await parseOrError(argumentsFor({ request }), signal);
  if (!(parsed instanceof HopslideError) || parsed.details.board !== "goal" || request.goal) return parsed;
  return new HopslideError({ ...parsed, details: { ...parsed.details, field: "start" } });
}

// From the puzzle as it was typed to the puzzle as the C++ reads it.
import { call, type Input, type LooseOptions, request } from "../../engine/client.js";
import type { Puzzle } from "../../engine/core.js";
import { asRefusal, HopslideError, isEngineFailure } from "../../engine/error.js";
import { BOARD_OPTIONS, type Values } from "../../engine/options.js";
import { inScope, picked } from "./values.js";

/** A start, and the options that the C++ is given with it. */
export type Question = Values<"puzzle" | "method" | "limit">;

export const questionOf = (values: Values): Question => inScope(values, "puzzle", "method", "limit");

/** A puzzle that was read, and what it was read from. */
export interface Loaded {
  puzzle: Puzzle;
  question: Question;
}

export function requestOf({ question }: Pick<Loaded, "question">, extra: LooseOptions = {}) {
  const { start = "", ...options } = question;
  return request(start, { case: 1, ...options, ...extra });
}

/** The options that another position on the same board is read and searched with. */
export const boardOf = (values: Values): Values =>
  picked(values, (name) => name === "memory" || BOARD_OPTIONS.some((option) => option === name));

export const boardRequest = (
  { question }: Pick<Loaded, "question">,
  position: Input,
  extra: LooseOptions = {},
) => request(position, { ...boardOf(question), ...extra });

export const readOrRefusal = (args: ReturnType<typeof request>, signal?: AbortSignal) =>
  call("read", args, { signal }).catch(asRefusal);

/** The field that holds what a refusal is about, if any does. */
export function fieldOf(error: HopslideError): "start" | "goal" | "rules" | undefined {
  const { code, reason, details } = error;
  if (details.field === "start" || details.field === "rules") return details.field;
  if (details.board === "goal" || reason === "goal-needed") return "goal";
  return code === "bad-option" || isEngineFailure(error) ? undefined : "start";
}

/**
 * The library passes over a second board in the text when it is given a goal. Here both are in view,
 * so a fault in that board is reported, lest the answer be taken for the answer to it.
 */
export async function read(question: Question, signal: AbortSignal): Promise<Puzzle | HopslideError> {
  const asTyped = readOrRefusal(requestOf({ question }), signal);
  if ("rules" in question) return asTyped;
  const [whole, alone] = await Promise.all([
    asTyped,
    "goal" in question ? readOrRefusal(requestOf({ question }, { goal: undefined }), signal) : asTyped,
  ]);
  if (!(alone instanceof HopslideError) || alone.details.board !== "goal") return whole;
  return new HopslideError({ ...alone, details: { ...alone.details, field: "start" } });
}

import type { ErrorCode, ErrorData } from "./types/errors.js";
import type { EngineMessages } from "./wording/en.js";
import { en } from "./wording/en.js";

/** Returns the message for an error or a note, in the language of `text`. */
export function messageOf({ reason, details }: Omit<ErrorData, "code">, text: EngineMessages): string {
  const templates: Record<string, string> = text.errors;
  const message = (templates[reason] ?? reason).replace(/\{(\w+)\}/g, (_, name: string) => {
    if (name === "option") return text.optionName(details.option ?? "");
    const characters = [...(details[name] ?? "")];
    return (name === "value" || name === "symbol") && characters.length > 40
      ? `${characters.slice(0, 40).join("")}…`
      : characters.join("");
  });
  const inGoal = details.field === "start" ? text.inSecondBoard : text.inGoal;
  const placed = details.board === "goal" && details.line ? inGoal(message) : message;
  return details.case ? text.inCase(details.case, details.caseLine ?? "", placed) : placed;
}

/** Returns what was thrown if it is a `HopslideError`. Anything else is a bug, and is rethrown. */
export function asHopslideError(error: unknown): HopslideError {
  if (error instanceof HopslideError) return error;
  throw error;
}

/** Whether the C++ could not run at all, whatever the puzzle and the options. */
export const isEngineFailure = ({ code, reason }: ErrorData): boolean =>
  code === "unsupported" || reason === "wasm-failed";

/** Why hopslide will not, or cannot, answer. */
export class HopslideError extends Error {
  override readonly name = "HopslideError";
  readonly code: ErrorCode;
  /** Finer than `code`, such as "tile-twice". */
  readonly reason: string;
  /** What the message was made from, such as `line`, `cell` and `atLeast`. */
  readonly details: Readonly<Record<string, string>>;

  constructor(data: ErrorData, text: EngineMessages = en) {
    super(messageOf(data, text));
    this.code = data.code;
    this.reason = data.reason;
    this.details = data.details;
  }
}

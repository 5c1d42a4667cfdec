// Errors and notes as the C++ reports them, before they are put into words.

export type ErrorCode =
  | "empty"
  | "no-gap"
  | "many-gaps"
  | "bad-symbol"
  | "bad-pieces"
  | "bad-shape"
  | "bad-option"
  | "too-large"
  | "limit"
  | "unsupported";

/** An error as data, without its message. */
export interface ErrorData {
  code: ErrorCode;
  reason: string;
  details: Record<string, string>;
}

export type NoteReason =
  | "other-goal"
  | "nearer-goal"
  | "not-utf8"
  | "frogs-assumed"
  | "gap-assumed"
  | "order-assumed"
  | "board-ignored"
  | "moves-ignored"
  | "option-ignored"
  | "number-ignored"
  | "tiles-renumbered";

/** A note on what was assumed or ignored, without its message. Its `code` is its public reason. */
export type NoteData = Omit<ErrorData, "code"> & { code: NoteReason };

export type Result<T> = { value: T } | { error: ErrorData };

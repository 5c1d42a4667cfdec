// Turns what a program or a file gives into text.
import { decode } from "./decode.js";
import { HopslideError } from "./error.js";
import { MAX_BYTES } from "./reading/lines.js";

type Cell = number | string | null;
/** The cells of a position, or its rows. */
export type PositionArray = readonly Cell[] | readonly (readonly Cell[])[];
/** A text, the bytes of a file that holds one, or a position. */
export type Input = string | Uint8Array | PositionArray;

const rowText = (cells: readonly unknown[]) =>
  cells.map((cell) => (cell === null || cell === "" ? "." : String(cell))).join(" ");

/** An array as the canonical notation writes it. Any other value is just made a string. */
export function positionText(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  return value.every(Array.isArray) ? value.map(rowText).join("/") : rowText(value);
}

/** A character that could not be decoded stands for one byte of its file. */
const isLongerThan = (text: string, maxBytes: number) =>
  text.length > maxBytes ||
  (3 * text.length > maxBytes && new Blob([text.replaceAll("\uFFFD", "?")]).size > maxBytes);

/** `reason` names the error for an input that is over `maxBytes`. */
export function textOf(
  input: Input,
  encoding?: unknown,
  maxBytes = MAX_BYTES,
  reason = maxBytes > MAX_BYTES ? "list-too-long" : "too-much-text",
): string {
  const isFile = ArrayBuffer.isView(input);
  if (!isFile && typeof input !== "string" && !Array.isArray(input))
    throw new HopslideError({ code: "empty", reason: "not-text", details: { value: typeof input } });
  const text = isFile ? "" : positionText(input);
  if (isFile ? input.byteLength > maxBytes : isLongerThan(text, maxBytes))
    throw new HopslideError({ code: "too-large", reason, details: {} });
  // ASCII that was saved as UTF-16 with no byte order mark has a NUL beside each character.
  return (isFile ? decode(input, String(encoding ?? "utf-8")) : text).replaceAll("\0", "");
}

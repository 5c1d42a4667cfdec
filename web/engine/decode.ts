// This entry point leaves the tables of legacy encodings to the browser's own TextDecoder.
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { HopslideError } from "./error.js";

/** Turns a file's bytes into text, as the Encoding Standard does: a byte order mark overrides `encoding`. */
export function decode(bytes: Uint8Array, encoding = "utf-8"): string {
  if (normalizeEncoding(encoding)) return legacyHookDecode(bytes, encoding);
  throw new HopslideError({ code: "bad-option", reason: "unknown-encoding", details: { value: encoding } });
}

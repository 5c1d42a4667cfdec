// What a browser needs in order to start the WebAssembly, and why it may fail. Both scripts use this.
import type { ErrorData } from "./types/errors.js";

/** Checks the newest features that hopslide needs: the first in Firefox and Safari, and the second in Chrome. */
export const isBrowserRecent = (): boolean =>
  typeof DecompressionStream !== "undefined" &&
  (globalThis.CSS?.supports("container-type", "inline-size") ?? true) &&
  // Even a recent browser can have these turned off.
  typeof WebAssembly !== "undefined" &&
  typeof Worker !== "undefined";

/** The bytes of a `?gzip` import. The WebAssembly is inside the script, so that nothing is fetched and file:// works. */
export function unpack(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Why the WebAssembly did not start. Emscripten wraps the browser's error, so only its message is available. */
export function loadFailure(error: unknown): ErrorData {
  const cause = /^(?:RuntimeError: Aborted\()?(.*?)(?:\)\. Build with.*)?$/s.exec(String(error))?.[1] ?? "";
  if (/unsafe-eval|content security|CSP|disallowed by embedder/i.test(cause))
    return { code: "unsupported", reason: "wasm-blocked", details: {} };
  return { code: /memory/i.test(cause) ? "limit" : "unsupported", reason: "wasm-failed", details: { cause } };
}

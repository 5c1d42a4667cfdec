// Calls into the C++, wherever it runs. One connection serves a whole page.
import { connect } from "#connect";
import { decode } from "./decode.js";
import { HopslideError } from "./error.js";
import type { SearchOption, Typed } from "./options.js";
import type { Progress, Resumable, Service } from "./service.js";
import type { Arguments, Operation, OptionPairs, Value } from "./types/bindings.js";

/** The text of a puzzle, or the bytes of a file that holds it. */
export type Input = string | Uint8Array;

export interface Controls {
  /** Aborting rejects the promise with the signal's reason, and frees the search. */
  signal?: AbortSignal;
  /** Called a few times a second while the search runs, and once when it ends. */
  onProgress?: (progress: Progress) => void;
}

interface CallControls extends Controls {
  /** With `onProgress`: called when a search with `within` or `round` has a shorter path or a higher bound. */
  onFound?: (answer: Value<"solve">) => void;
  resumable?: Resumable;
}

export interface Options extends Controls, Typed<SearchOption> {
  /** How the bytes of a file are decoded, such as "gbk". Default: UTF-8, or UTF-16 by its byte order mark. */
  encoding?: string;
}

/** Options as they come from attributes and flags: the C++ checks them. */
export type LooseOptions = Record<string, unknown>;

/** One byte more than the parser accepts for a puzzle and for a list, so that it can report a longer text. */
export const [MAX_BYTES, MAX_LIST_BYTES] = [64 * 1024 + 1, 4 * 1024 * 1024 + 1];
const PROGRESS_MS = 200;

let service: Service | undefined;
let lastId = 0;

export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

/** Decodes a file. One that is over the limit gives a text that is too, since it may have been cut off. */
export function textOfFile(file: Uint8Array, encoding?: unknown, maxBytes = MAX_BYTES): string {
  return file.byteLength < maxBytes ? decode(file, String(encoding ?? "utf-8")) : " ".repeat(maxBytes);
}

/** The first two arguments of most operations: the text in UTF-8, and the options. */
export function encodeRequest(
  input: Input,
  { encoding, ...options }: LooseOptions = {},
  maxBytes = MAX_BYTES,
): [Uint8Array, OptionPairs] {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw new HopslideError({ code: "empty", reason: "not-text", details: { value: typeof input } });
  }
  const text = typeof input === "string" ? input : textOfFile(input, encoding, maxBytes);
  const pairs: OptionPairs = Object.entries(options)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => [name, String(value).slice(0, MAX_BYTES)]);
  return [new TextEncoder().encode(text.slice(0, maxBytes)), pairs];
}

/** Makes a key for a resumable search. The search holds its memory until it ends or `release` is called. */
export const newKey = (): number => ++lastId;
export const release = (key: number): void => void service?.release(key);

export function call<Name extends Operation>(
  name: Name,
  args: Arguments<Name>,
  { signal, onProgress, onFound, resumable }: CallControls = {},
): Promise<Value<Name>> {
  if (signal?.aborted) return Promise.reject(signal.reason);

  service ??= connect();
  const [engine, id] = [service, ++lastId];
  let timer: ReturnType<typeof setInterval> | undefined;
  let isSettled = false;
  let onAbort = () => {};

  return new Promise<Value<Name>>((resolve, reject) => {
    const stop = (reason: unknown) => {
      engine.cancel(id);
      reject(reason);
    };
    const emitProgress = (progress?: Progress) => progress && !isSettled && onProgress?.(progress);
    onAbort = () => stop(signal?.reason);
    signal?.addEventListener("abort", onAbort);
    let latest: Progress | undefined;
    const poll = async () => {
      const [before, progress] = [latest, await engine.progress(id)];
      latest = progress;
      const hasImproved = progress?.moves !== before?.moves || progress?.atLeast !== before?.atLeast;
      const found = onFound && hasImproved && progress?.moves !== undefined && (await engine.bestSoFar(id));
      if (found && "value" in found && !isSettled) onFound(found.value);
      emitProgress(progress);
    };
    if (onProgress) timer = setInterval(() => poll().catch(stop), PROGRESS_MS);

    engine
      .run(id, name, args, resumable)
      .then((report) => {
        if (!report) return;
        emitProgress(report.progress);
        if ("error" in report) throw new HopslideError(report.error);
        resolve(report.value);
      })
      .catch(reject);
  }).finally(() => {
    isSettled = true;
    clearInterval(timer);
    signal?.removeEventListener("abort", onAbort);
  });
}

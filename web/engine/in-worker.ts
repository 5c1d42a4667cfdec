// `#connect` in a browser: the service runs in a worker, made from a blob so that any origin can start it.
import { wrap } from "comlink";
import type { Refusal } from "./core.js";
import type { Service } from "./service.js";
import SearchWorker from "./worker.js?worker&inline";

export function connect(): Service {
  const isOld = typeof Worker === "undefined" || typeof WebAssembly === "undefined";
  const error: Refusal = { code: "unsupported", reason: isOld ? "no-wasm" : "worker-blocked", details: {} };
  try {
    // A blocked worker throws here in WebKit, and fires `error` in the others.
    const worker = new SearchWorker();
    const failure = new Promise<{ error: Refusal }>((fail) =>
      worker.addEventListener("error", () => fail({ error })),
    );
    // Comlink's mapped type loses the generic signature of `run`.
    const remote = wrap(worker) as unknown as Service;
    const started = Promise.race([failure, remote.progress(0)]).then(
      (first) => first !== undefined && "error" in first,
    );
    return {
      run: async (id, name, args) => ((await started) ? { error } : remote.run(id, name, args)),
      cancel: (id) => void started.then(() => remote.cancel(id)),
      progress: (id) => remote.progress(id),
      glimpse: (id) => remote.glimpse(id),
    };
  } catch {
    return { run: async () => ({ error }), cancel() {}, progress: () => undefined, glimpse: () => undefined };
  }
}

// `#connect` in a browser: the service runs in a worker, which is replaced if it dies.
import { isBrowserRecent } from "./loading.js";
import type { Service } from "./service.js";
import { WorkerConnection } from "./worker-connection.js";

export function connect(): Service {
  let worker: WorkerConnection | undefined;

  const run: Service["run"] = async (...call) => {
    if (!isBrowserRecent()) return { error: { code: "unsupported", reason: "no-wasm", details: {} } };
    if (!worker || worker.isDead) worker = new WorkerConnection();
    const report = await worker.run(...call);
    return report === "died-earlier" ? run(...call) : report;
  };

  return {
    run,
    cancel: (id) => worker?.cancel(id),
    release: (key) => worker?.remote?.release(key),
    progress: (id) => worker?.remote?.progress(id),
    bestSoFar: (id) => worker?.remote?.bestSoFar(id),
  };
}

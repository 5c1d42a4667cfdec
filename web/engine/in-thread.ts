// `#connect` in Node: the service runs on the caller's thread, and the event loop turns between slices.
import { setImmediate } from "node:timers/promises";
import start from "#wasm/hopslide-node.js";
import { createService, type Service } from "./service.js";

export function connect(): Service {
  return createService(start, () => setImmediate());
}

import { inflateSync } from "fflate/browser";
import start, { deflated } from "#core";
import type { Core } from "./core.js";

/** Starts the C++, with a heap of its own. */
export async function loadCore(): Promise<Core> {
  const bytes = inflateSync(Uint8Array.from(atob(deflated), (character) => character.charCodeAt(0)));
  const module = await WebAssembly.compile(bytes);
  return start({
    instantiateWasm(imports, done) {
      void WebAssembly.instantiate(module, imports).then(done);
      return {};
    },
    printErr() {},
  });
}

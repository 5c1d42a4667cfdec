import { decompress } from "lzma1";
import start, { compressed } from "#core";
import type { Core } from "./core.js";

/** Starts the C++, with a heap of its own. */
export async function loadCore(): Promise<Core> {
  const text = atob(compressed);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const module = await WebAssembly.compile(decompress(packed));
  const { Engine } = await start({
    instantiateWasm(imports, done) {
      void WebAssembly.instantiate(module, imports).then(done);
      return {};
    },
    printErr() {},
  });
  return new Engine();
}

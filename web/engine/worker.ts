// The script that runs in the Web Worker.
import { expose } from "comlink";
import start from "#wasm/hopslide-worker.js";
import gzipped from "#wasm/hopslide-worker.wasm?gzip";
import { nextTurn } from "./next-turn.js";
import { createService } from "./service.js";

// The WebAssembly is inside this script, so that nothing is fetched and file:// works.
const text = atob(gzipped);
const bytes = new Uint8Array(text.length);
for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
const unzipped = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
const wasmBinary = new Response(unzipped).arrayBuffer();

expose(createService(async (options) => start({ ...options, wasmBinary: await wasmBinary }), nextTurn));

// The script that runs in the Web Worker.
import { expose } from "comlink";
import start from "#wasm/hopslide-worker.js";
import gzipped from "#wasm/hopslide-worker.wasm?gzip";
import { unpack } from "./loading.js";
import { nextTurn } from "./next-turn.js";
import { createService } from "./service.js";

const wasmBinary = unpack(gzipped);

expose(createService(async (options) => start({ ...options, wasmBinary: await wasmBinary }), nextTurn));

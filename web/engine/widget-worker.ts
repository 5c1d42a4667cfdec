// The worker of hopslide.js. It is worker.ts without the judges' problems and the diagnosis, which no widget uses.
import { expose } from "comlink";
import start from "#wasm/hopslide-widget.js";
import gzipped from "#wasm/hopslide-widget.wasm?gzip";
import { unpack } from "./loading.js";
import { nextTurn } from "./next-turn.js";
import { createService } from "./service.js";

const wasmBinary = unpack(gzipped);

expose(createService(async (options) => start({ ...options, wasmBinary: await wasmBinary }), nextTurn));

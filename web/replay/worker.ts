// The script that runs in the Web Worker. It answers each request with what cpp/wasm/replay.cpp returns.
import instantiate from "#wasm/hopslide-replay.js";
import gzipped from "#wasm/hopslide-replay.wasm?gzip";
import { loadFailure, unpack } from "../engine/loading.js";
import type { Request } from "./solver.js";

let loading: ReturnType<typeof instantiate> | undefined;

addEventListener("message", async ({ data: { start, goal, reach } }: MessageEvent<Request>) => {
  try {
    // Emscripten prints each error that it throws, and the page is given it anyway.
    loading ??= unpack(gzipped).then((wasmBinary) => instantiate({ wasmBinary, printErr() {} }));
    const { solve } = await loading;
    postMessage(solve(start, goal, reach));
  } catch (error) {
    loading = undefined;
    postMessage({ error: loadFailure(error) });
  }
});

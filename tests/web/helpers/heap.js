// The real heap, in a process of its own, since a WebAssembly heap never shrinks.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const thisFile = fileURLToPath(import.meta.url);

/** For each `[name, input, options]` in turn: its moves or its error, and the megabytes in use by then. */
export async function onNewHeap(...calls) {
  const { stdout } = await promisify(execFile)(process.execPath, [thisFile, JSON.stringify(calls)]);
  return JSON.parse(stdout);
}

if (process.argv[1] === thisFile) {
  const { instantiate } = WebAssembly;
  let heap;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    heap = Object.values(result.instance.exports).find((one) => one instanceof WebAssembly.Memory);
    return result;
  };
  // The heap grows by more than is asked, but the allocator writes each block's size at its end.
  const top = () => (new Uint32Array(heap.buffer).findLastIndex(Boolean) * 4) / 2 ** 20;

  const hopslide = await import("hopslide");
  await hopslide.solve("W*");
  const [before, results] = [top(), []];
  for (const [name, input, options] of JSON.parse(process.argv[2])) {
    const { moves, code, message, details } = await hopslide[name](input, options).catch((error) => error);
    results.push({ moves, code, message, details, megabytes: top() - before });
  }
  console.log(JSON.stringify(results));
}

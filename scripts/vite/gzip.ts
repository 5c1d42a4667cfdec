import { readFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import type { Plugin } from "vite";

/** Several scripts hold the same file, and compressing it takes over a second, so the last result is kept. */
let last: { bytes: Buffer; base64: string } | undefined;

/** Zopfli writes ordinary gzip, but 5% smaller than zlib does. */
async function gzipped(bytes: Buffer): Promise<string> {
  if (!last?.bytes.equals(bytes))
    last = { bytes, base64: Buffer.from(await gzipAsync(bytes, { numiterations: 5 })).toString("base64") };
  return last.base64;
}

/**
 * `import text from "./file?gzip"` gives a file's bytes, gzipped and in base64. A host gzips the script
 * again, but it cannot do much with base64, so compressing the bytes first makes the download much smaller.
 */
export const gzipImports = (): Plugin => ({
  name: "hopslide:gzip-imports",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?gzip")) return undefined;
    const file = id.slice(0, -"?gzip".length);
    this.addWatchFile(file);
    return `export default "${await gzipped(readFileSync(file))}";`;
  },
});

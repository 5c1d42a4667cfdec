import { readFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import type { Plugin } from "vite";

/** Several scripts hold the same file, and compressing it takes over a second, so each file's result is kept. */
const results = new Map<string, { bytes: Buffer; base64: string }>();

/** Zopfli writes ordinary gzip, but 5% smaller than zlib does. */
async function gzipped(file: string): Promise<string> {
  const [bytes, last] = [readFileSync(file), results.get(file)];
  if (last?.bytes.equals(bytes)) return last.base64;
  const base64 = Buffer.from(await gzipAsync(bytes, { numiterations: 5 })).toString("base64");
  results.set(file, { bytes, base64 });
  return base64;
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
    return `export default "${await gzipped(file)}";`;
  },
});

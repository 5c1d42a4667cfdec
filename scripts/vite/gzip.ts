import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/**
 * `import text from "./file?gzip"` gives a file's bytes, gzipped and in base64. A host gzips the script
 * again, but it cannot do much with base64, so compressing the bytes first makes the download much smaller.
 */
export const gzipImports = (): Plugin => ({
  name: "hopslide:gzip-imports",
  enforce: "pre",
  load(id) {
    if (!id.endsWith("?gzip")) return undefined;
    const file = id.slice(0, -"?gzip".length);
    this.addWatchFile(file);
    return `export default "${gzipSync(readFileSync(file), { level: 9 }).toString("base64")}";`;
  },
});

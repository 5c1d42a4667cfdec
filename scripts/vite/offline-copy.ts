import type { Plugin } from "vite";

/**
 * Beside hopslide.js, writes offline-hopslide.js, which holds its text for Share's offline file and for its
 * download, and likewise for hopslide-replay.js. A script loads from file://, and a fetch does not.
 */
export const offlineCopy = (): Plugin => ({
  name: "hopslide:offline-copy",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const name of ["hopslide.js", "hopslide-replay.js"]) {
        const script = bundle[name];
        if (script?.type !== "chunk") continue;
        const source = `self.hopslideSource = ${JSON.stringify(script.code)};\n`;
        this.emitFile({ type: "asset", fileName: `offline-${name}`, source });
      }
    },
  },
});

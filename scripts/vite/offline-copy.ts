import type { Plugin } from "vite";

/** Writes offline.js, which holds the widget's text for Share's offline file. A script loads from file://, and a fetch does not. */
export const offlineCopy = (): Plugin => ({
  name: "hopslide:offline-copy",
  generateBundle: {
    order: "post",
    handler(_options, { "hopslide.js": widget }) {
      if (widget?.type !== "chunk") return;
      const source = `self.hopslideSource = ${JSON.stringify(widget.code)};\n`;
      this.emitFile({ type: "asset", fileName: "offline.js", source });
    },
  },
});

import type { Plugin } from "vite";

/** lzma1 makes an encoder even to decode, so no bundler can drop it. It would be a twentieth of the widget. */
export const decoderOnly = (): Plugin => ({
  name: "hopslide:decoder-only",
  load: (id) => (/[\\/]lzma1[\\/]lib[\\/]encoder\.js$/.test(id) ? "export class Encoder {}" : undefined),
});

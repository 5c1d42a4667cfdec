/** What Emscripten builds. Each call of `start` makes an instance of the C++, with a heap of its own. */
declare module "#wasm/*.js" {
  export default function start(options: {
    wasmBinary?: ArrayBuffer;
    printErr(line: string): void;
  }): Promise<{ Engine: new () => import("./engine/core.js").Core }>;
}

/** A file's bytes, gzipped and in base64: see scripts/vite/gzip.ts. */
declare module "*?gzip" {
  const base64: string;
  export default base64;
}

declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Palette;
        delay: number;
        dispose: number;
        transparent?: boolean;
        transparentIndex?: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

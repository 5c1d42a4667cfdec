/** The module that Emscripten builds, and its WebAssembly, deflated and in base64. */
declare module "#core" {
  export const deflated: string;
  export default function start(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
    printErr(line: string): void;
  }): Promise<import("./engine/core.js").Core>;
}

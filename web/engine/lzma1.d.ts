// The package gives its sources as its types, and they fail this project's stricter checks.
export function decompress(data: Uint8Array): Uint8Array<ArrayBuffer>;

// Reads a file that the user has opened or dropped.

import { decode } from "../../engine/decode.js";
import { MAX_BYTES } from "../../engine/reading/lines.js";

export type FileProblem = "workbook" | "notText" | "tooLarge" | "unreadable";

/** The first bytes of a ZIP archive, which .xlsx, .ods and .numbers files are, and of the older .xls format. */
const WORKBOOK_SIGNATURES = ["80,75,3,4", "208,207,17,224"];

export async function readTextFile(file: Blob): Promise<{ text: string } | { problem: FileProblem }> {
  try {
    const bytes = new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer());
    if (WORKBOOK_SIGNATURES.includes(String(bytes.subarray(0, 4)))) return { problem: "workbook" };
    const text = decode(bytes);
    // biome-ignore lint/suspicious/noControlCharactersInRegex: pictures and documents have these, and text does not.
    if (/[\x01-\x08]/.test(text)) return { problem: "notText" };
    if (file.size > MAX_BYTES) return { problem: "tooLarge" };
    // A text field holds only "\n" as a line ending. UTF-16 with no byte-order mark leaves a NUL beside each letter.
    return {
      text: text
        .replace(/\0|\uFEFF/g, "")
        .replace(/\r\n?/g, "\n")
        .trimEnd(),
    };
  } catch {
    // A folder can be dropped too, and a file can be gone by the time that it is read.
    return { problem: "unreadable" };
  }
}

/**
 * Calls `onDrop` with a file that is dropped anywhere on `widget`, and `onHover` as one comes and goes. It listens
 * until `signal` is aborted.
 */
export function listenForDrops(
  widget: Element,
  onHover: (isOver: boolean) => void,
  onDrop: (file: File) => void,
  signal: AbortSignal,
): void {
  const listener = (event: Event) => {
    const { dataTransfer, type } = event as DragEvent;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    onHover(type === "dragover");
    if (type === "drop" && dataTransfer.files[0]) onDrop(dataTransfer.files[0]);
  };
  for (const type of ["dragover", "dragleave", "drop"]) widget.addEventListener(type, listener, { signal });
}

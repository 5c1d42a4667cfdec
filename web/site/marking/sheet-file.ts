// A sheet as a file: reading the one that the teacher opens, and saving the marked one.
import { BYTE_ORDER_MARK } from "../../engine/csv.js";
import { csvOfSheet, type MarkedSheet } from "../../engine/marking/sheet.js";
import type { MarkingMessages } from "../../engine/marking/wording.js";
import { MAX_LIST_BYTES } from "../../engine/reading/lines.js";
import { type FileProblem, readTextFile } from "../../features/editor/files.js";
import { saveFile } from "../save-file.js";

export type SheetFileProblem = Exclude<FileProblem, "tooLarge">;

/** The bytes are not decoded here, because the teacher may have to say what their encoding is. */
export async function bytesOfSheet(file: File): Promise<Uint8Array | SheetFileProblem> {
  const read = await readTextFile(file);
  // A sheet may be larger than the editor's text. One byte past its own limit is enough for the marker to refuse it.
  if ("problem" in read && read.problem !== "tooLarge") return read.problem;
  return file
    .slice(0, MAX_LIST_BYTES + 1)
    .arrayBuffer()
    .then(
      (buffer) => new Uint8Array(buffer),
      () => "unreadable",
    );
}

export function saveMarked(sheet: MarkedSheet, text: MarkingMessages, fileName = "hopslide"): void {
  // Pasted cells have tabs between them, but Excel splits a .csv file only at commas or, in some regions, semicolons.
  const delimiter = sheet.table.delimiter === ";" ? ";" : ",";
  const csv = csvOfSheet({ ...sheet, table: { ...sheet.table, delimiter } }, text);
  const name = `${fileName.replace(/(-marked)?\.\w+$/, "")}-marked.csv`;
  saveFile(name, new Blob([BYTE_ORDER_MARK, csv], { type: "text/csv" }));
}

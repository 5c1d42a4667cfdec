// `hopslide check moves`: marks a spreadsheet that has a student's moves in each row.
import { isUtf8 } from "node:buffer";
import { fstatSync, type Stats, statSync, writeFileSync } from "node:fs";
import { BYTE_ORDER_MARK } from "../../engine/csv.js";
import { asHopslideError, messageOf } from "../../engine/error.js";
import { csvOfSheet, type MarkOptions, markSheet } from "../../engine/marking/sheet.js";
import { MARKING_WORDING } from "../../engine/marking/wording.js";
import { type Language, languageOf } from "../../engine/wording/language.js";
import { causeOf, UsageError } from "../exit.js";
import { readInput } from "../input.js";
import { write } from "../output.js";
import { showBar, showStatus } from "../status-line.js";

export interface MarkFlags extends MarkOptions {
  lang?: Language;
  out?: string;
}

/** The flags that mend an error, which the page has no use for. */
const FLAG_ADVICE: Record<string, string> = {
  "sheet-not-utf8": " (--encoding gbk, --encoding big5)",
  "which-moves": " (--moves-column NAME)",
};

function checkIsNotInput(out: string, file = "-"): void {
  const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });
  const [input, output]: (Stats | undefined)[] = [
    file === "-" ? fstatSync(process.stdin.fd) : statOf(file),
    statOf(out),
  ];
  if (output?.isFile() && output.ino === input?.ino && output.dev === input.dev)
    throw new UsageError(`--out would write over the sheet itself, ${out}. Give another name.`);
}

export async function markMoves(
  file: string | undefined,
  { lang, out, ...options }: MarkFlags,
): Promise<void> {
  const text = MARKING_WORDING[lang ?? languageOf(Intl.DateTimeFormat().resolvedOptions().locale) ?? "en"];
  const input = await readInput(file);
  if (out !== undefined) checkIsNotInput(out, file);
  const sheet = await markSheet(input, { ...options, onProgress: showBar }).catch((thrown: unknown) => {
    const error = asHopslideError(thrown);
    throw new UsageError(messageOf(error, text) + (FLAG_ADVICE[error.reason] ?? ""));
  });
  showStatus("");
  const csv = csvOfSheet(sheet, text);
  // A file with a byte order mark or a legacy encoding has probably come from Excel, and is going back there.
  if (out === undefined) return write(!isUtf8(input) || input[0] === 0xef ? BYTE_ORDER_MARK + csv : csv);
  try {
    writeFileSync(out, BYTE_ORDER_MARK + csv);
  } catch (error) {
    throw new UsageError(`cannot write to ${out}: ${causeOf(error)}`);
  }
}

import { createReadStream } from "node:fs";
import { MAX_LIST_BYTES } from "../engine/reading/lines.js";
import { causeOf, UsageError } from "./exit.js";

export const PIPE_ADVICE = "Positions go in a file or on standard input: echo 12345678. 123.46758 | hopslide";
const LIKE_A_POSITION = /^([\d\s.,/*_x]{7,}|[wb\s]*[*_][wb*_\s]*)$/i;

/** The bytes of a file, or of standard input. It stops reading once there are too many. */
export async function readInput(file: string | undefined): Promise<Uint8Array> {
  const isStandard = file === undefined || file === "-";
  if (isStandard && process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    console.error(`Type the start and the goal, then ${end}. For help: hopslide --help`);
  }
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of isStandard ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_LIST_BYTES) break;
    }
  } catch (error) {
    const advice = LIKE_A_POSITION.test(file ?? "") ? `. ${PIPE_ADVICE}` : "";
    throw new UsageError(`cannot read ${file ?? "standard input"}: ${causeOf(error)}${advice}`);
  }
  return Buffer.concat(chunks);
}

import { createReadStream } from "node:fs";
import { MOST_BYTES } from "../engine/client.js";
import { UsageError } from "./exit.js";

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
      if (length >= MOST_BYTES) break;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      ENOENT: "there is no such file",
      EISDIR: "it is a folder",
      EACCES: "permission denied",
    };
    throw new UsageError(`cannot read ${file ?? "standard input"}: ${causes[code ?? ""] ?? message}`);
  }
  return Buffer.concat(chunks);
}

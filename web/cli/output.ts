// Writes the command's results. A write that is cut short, as on a full disk, is an error.
import { fstatSync, writeFileSync } from "node:fs";
import { causeOf, UsageError } from "./exit.js";

/** Node's own stream makes one call to write to a file, and drops whatever that call did not take. */
const isFile = () => fstatSync(process.stdout.fd).isFile();

export function write(text: string): void {
  try {
    if (isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    throw new UsageError(`cannot write the output: ${causeOf(error)}`);
  }
}

// What every script needs, even before the npm packages are installed.
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..", "..");
export const onWindows = process.platform === "win32";
export const onMac = process.platform === "darwin";

export function log(message) {
  console.error(`hopslide: ${message}`);
}

export function exitWithError(message) {
  log(message);
  process.exit(1);
}

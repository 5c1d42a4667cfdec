import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { exitWithError, log, root } from "./project.js";

const changedAt = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Checks Node's version, and installs the npm packages if they are missing or out of date. */
export function installDependencies() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const isRecent = major === 20 ? minor >= 19 : major > 22 || (major === 22 && minor >= 12);
  if (!isRecent) exitWithError(`building needs Node 20.19+ or 22.12+, and this is ${process.version}.`);

  const isInstalled = changedAt("node_modules/vite/package.json") > 0;
  // npm writes the two lock files moments apart, in either order.
  const isCurrent = changedAt("node_modules/.package-lock.json") > changedAt("package-lock.json") - 5000;
  if (isInstalled && isCurrent) return;
  log("installing the npm packages");
  // The flags override those that an outer npm passes down, as in `npm pack --dry-run` or `npm install --global GIT_URL`.
  const command = "npm ci --include=dev --ignore-scripts --dry-run=false --global=false";
  // It runs through the shell, because on Windows npm is a batch file.
  if (spawnSync(command, { cwd: root, shell: true, stdio: ["inherit", 2, 2] }).status !== 0)
    exitWithError(`${command} failed`);
}

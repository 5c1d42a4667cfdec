// Finding and running programs, on Windows as elsewhere.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..", "..");
export const onWindows = process.platform === "win32";
export const pathFolders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);

export function say(message) {
  console.error(`hopslide: ${message}`);
}

export function stop(message) {
  say(message);
  process.exit(1);
}

/** The full path of a program in one of `folders`, if it is there. */
export function which(name, folders = pathFolders) {
  const endings = onWindows ? [".exe", ".bat", ".cmd"] : [""];
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** Runs a program and returns how it went. Windows starts batch files only through its shell. */
export function attempt(program, args, options = {}) {
  const shell = /\.(bat|cmd)$/i.test(program);
  const quote = (word) => (shell ? `"${word}"` : word);
  return spawnSync(quote(program), args.map(quote), { cwd: root, encoding: "utf8", shell, ...options });
}

/** Runs a program in view, and stops this script if it fails. Its output goes to standard error,
 * which keeps `npm pack --json` parseable. */
export function run(program, args, options = {}) {
  const { status, error } = attempt(program, args, { stdio: ["inherit", 2, 2], ...options });
  if (status !== 0) stop(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** Runs the command of an installed npm package with this Node. */
export function runPackage(name, command, args, options) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[command] ?? bin), ...args], options);
}

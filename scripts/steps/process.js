// Finding and running programs. Importing this installs the npm packages, since it needs two of them.
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installDependencies } from "./dependencies.js";
import { exitWithError, log, root } from "./project.js";

installDependencies();
const { default: spawn } = await import("cross-spawn");
const { default: find } = await import("which");

/** The full path of a program in one of `folders`, or by default on PATH, if it is there. */
export const which = (name, folders) =>
  find.sync(name, { nothrow: true, path: folders?.join(delimiter) }) ?? undefined;

/** Runs a program to its end, and returns its exit status and its output. */
export const attempt = (program, args, options) =>
  spawn.sync(program, args, { cwd: root, encoding: "utf8", ...options });

/** Runs a program with its output shown, and stops this script if it fails. Its output goes to standard error,
 * which keeps `npm pack --json` parseable. */
export function run(program, args, options) {
  const { status, error } = attempt(program, args, { stdio: ["inherit", 2, 2], ...options });
  if (status !== 0)
    exitWithError(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** Starts a program with its output shown, and resolves to its exit status. Other work can go on meanwhile. */
export const exitStatusOf = (program, args, options) =>
  new Promise((resolve) =>
    spawn(program, args, { cwd: root, stdio: "inherit", ...options })
      .on("error", (error) => log(error.message))
      .on("close", (status) => resolve(status ?? 1)),
  );

/** The script behind the command of an installed npm package, for this Node to run. */
export function scriptOf(name, command = name) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, bin[command] ?? bin);
}

export const runPackage = (name, command, args, options) =>
  run(process.execPath, [scriptOf(name, command), ...args], options);

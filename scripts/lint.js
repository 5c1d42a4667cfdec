// npm run lint: Biome, tsc, clang-format and clang-tidy. All of them run, even if one fails.
// npm run lint -- --fix: only rewrites the files, with the two formatters.
// Both forms take the names of the tools to run, such as `npm run lint -- biome tsc`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { clangTidy } from "./steps/clang-tidy.js";
import { attempt, scriptOf } from "./steps/process.js";
import { exitWithError, log, root } from "./steps/project.js";
import { tool } from "./steps/toolchain.js";

const cppFiles = ["cpp", "tests", "textbook"]
  .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((file) => join(root, top, file)))
  .filter((file) => /\.[ch]pp$/.test(file));

const passes = (program, args, env) => attempt(program, args, { stdio: "inherit", env }).status === 0;
const biome = (...args) => passes(process.execPath, [scriptOf("@biomejs/biome", "biome"), "check", ...args]);

function clangFormat(...args) {
  const { path, env } = tool("clang-format");
  return passes(path, [...args, ...cppFiles], env);
}

const CHECKS = {
  biome: () => biome("--error-on-warnings"),
  tsc: () => passes(process.execPath, [scriptOf("typescript", "tsc"), "--project", "tsconfig.json"]),
  "clang-format": () => clangFormat("--dry-run", "--Werror"),
  "clang-tidy": clangTidy,
};

const FIXES = {
  biome: () => biome("--write", "--linter-enabled=false"),
  "clang-format": () => clangFormat("-i"),
};

const words = process.argv.slice(2);
const steps = words.includes("--fix") ? FIXES : CHECKS;
const named = words.filter((word) => word !== "--fix");
const unknown = named.find((name) => !Object.hasOwn(steps, name));
if (unknown) exitWithError(`"${unknown}" is not one of --fix, ${Object.keys(steps).join(", ")}.`);

const failed = [];
for (const name of named.length > 0 ? named : Object.keys(steps)) {
  log(`running ${name}`);
  if (!(await steps[name]())) failed.push(name);
}
if (failed.length > 0)
  exitWithError(`${failed.join(", ")} failed. To fix the formatting, run: npm run lint -- --fix`);

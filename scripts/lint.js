// npm run lint: Biome, tsc, clang-format and clang-tidy. Every one runs, whatever the others find.
// npm run lint -- --fix: only rewrites the files, with the two formatters.
// Either takes the names of the tools to run, such as `npm run lint -- biome tsc`.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { buildNative, buildTests, buildWasm } from "./steps/cmake.js";
import { attempt, scriptOf, which } from "./steps/process.js";
import { root, say, stop } from "./steps/project.js";
import { tool } from "./steps/toolchain.js";

/** More would starve a small machine of memory. */
const FILES_AT_A_TIME = 2;

const cppFiles = ["cpp", "tests", "textbook"]
  .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((file) => join(root, top, file)))
  .filter((file) => /\.[ch]pp$/.test(file));

const passes = (program, args, env) => attempt(program, args, { stdio: "inherit", env }).status === 0;
const biome = (...args) => passes(process.execPath, [scriptOf("@biomejs/biome", "biome"), "check", ...args]);

function clangFormat(...args) {
  const { path, env } = tool("clang-format");
  return passes(path, [...args, ...cppFiles], env);
}

/** The target and sysroot that em++ adds by itself, and so are not in the compile commands. */
function emscriptenFlags() {
  const { path, env } = tool("emcc");
  const ask = (name, args) => attempt(which(name, [dirname(path)]), args, { env }).stdout.trim();
  const sysroot = join(ask("em-config", ["CACHE"]), "sysroot");
  return ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
}

/** For each source file, the arguments that make clang-tidy read it as the first build that has it does. */
function tidyArguments() {
  buildWasm();
  const builds = [[buildTests()], [buildNative()], [join(root, "build/wasm"), emscriptenFlags()]];
  const byFile = new Map();
  for (const [folder, flags = []] of builds) {
    const args = ["--quiet", "-p", folder, ...flags.map((flag) => `--extra-arg=${flag}`)];
    for (const { file } of JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"))) {
      if (!byFile.has(resolve(file))) byFile.set(resolve(file), args);
    }
  }
  return byFile;
}

async function clangTidy() {
  const { path, env } = tool("clang-tidy");
  const isClean = ([file, args]) =>
    promisify(execFile)(path, [...args, file], { env, maxBuffer: 2 ** 26 }).then(
      () => true,
      (error) => console.error(`${relative(root, file)}:\n${error.stdout || error.message}`),
    );
  const { default: pMap } = await import("p-map");
  return (await pMap(tidyArguments(), isClean, { concurrency: FILES_AT_A_TIME })).every(Boolean);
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
if (unknown) stop(`"${unknown}" is not one of --fix, ${Object.keys(steps).join(", ")}.`);

const failed = [];
for (const name of named.length > 0 ? named : Object.keys(steps)) {
  say(`running ${name}`);
  if (!(await steps[name]())) failed.push(name);
}
if (failed.length > 0)
  stop(`${failed.join(", ")} failed. Faults of format are mended by: npm run lint -- --fix`);

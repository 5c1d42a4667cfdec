// Runs clang-tidy on every C++ file. It takes seconds a file, so the files that have passed are remembered.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { cacheFolder } from "./cache.js";
import { configure } from "./cmake.js";
import { attempt, run, which } from "./process.js";
import { onWindows, root } from "./project.js";
import { tool } from "./toolchain.js";

/** More would starve a small machine of memory. */
const FILES_AT_A_TIME = 2;
const SETTINGS_FILES = [".clang-tidy", "textbook/.clang-tidy"];

/** The target and sysroot that em++ adds by itself, and so are not in the compile commands. */
function emscriptenFlags() {
  const { path, env } = tool("emcc");
  const ask = (name, args) => attempt(which(name, [dirname(path)]), args, { env }).stdout.trim();
  const sysroot = join(ask("em-config", ["CACHE"]), "sysroot");
  return ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
}

/**
 * For each source file, how the first build that has it would compile it. Nothing is compiled, and the
 * folders are not those of the real builds, so the tests can run at the same time.
 */
function compileCommands() {
  const byFile = new Map();
  for (const name of ["tests", "native", "wasm", ...(onWindows ? [] : ["fuzz"])]) {
    const folder = configure(name, join(root, "build/lint", name));
    // This finds the files that were added since the folder was configured.
    run(tool("cmake").path, ["--build", folder, "--target", "build.ninja"], {
      stdio: ["ignore", "ignore", 2],
    });
    const extra = name === "wasm" ? emscriptenFlags() : [];
    const args = ["--quiet", "-p", folder, ...extra.map((flag) => `--extra-arg=${flag}`)];
    for (const { file, command } of JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"))) {
      if (!byFile.has(resolve(file))) byFile.set(resolve(file), { args, command });
    }
  }
  return byFile;
}

/** The text of a file, and of each of the project's files that it includes, directly or not. */
export function textsOf(file, texts = new Map()) {
  if (texts.has(file) || !existsSync(file)) return texts;
  texts.set(file, readFileSync(file, "utf8"));
  for (const [, name] of texts.get(file).matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm))
    for (const folder of [dirname(file), join(root, "cpp"), join(root, "cpp/include")])
      textsOf(join(folder, name), texts);
  return texts;
}

/** Resolves to whether every file passes. */
export async function clangTidy() {
  const { path, env } = tool("clang-tidy");
  const passed = join(cacheFolder(), "clang-tidy");
  mkdirSync(passed, { recursive: true });
  const settings = [
    attempt(path, ["--version"]).stdout,
    ...SETTINGS_FILES.map((file) => readFileSync(join(root, file), "utf8")),
  ];

  async function passes([file, { args, command }]) {
    // The checkout's own path is left out, so that other clones share the record.
    const inputs = [...settings, ...args, command, ...textsOf(file).values()].join("\0").replaceAll(root, "");
    const record = join(passed, createHash("sha256").update(inputs).digest("hex"));
    if (existsSync(record)) return true;
    try {
      await promisify(execFile)(path, [...args, file], { env, maxBuffer: 2 ** 26 });
    } catch (error) {
      console.error(`${relative(root, file)}:\n${error.stdout || error.message}`);
      return false;
    }
    writeFileSync(record, "");
    return true;
  }

  // It is imported late, because this file is loaded before the npm packages are installed.
  const { default: pMap } = await import("p-map");
  return (await pMap(compileCommands(), passes, { concurrency: FILES_AT_A_TIME })).every(Boolean);
}

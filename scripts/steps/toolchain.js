// The tools: from PATH when they are there and new enough, else from a conda environment.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, onWindows, pathFolders, root, run, say, stop, which } from "./process.js";

const OLDEST = { emcc: "3.1.58", cmake: "3.20", ninja: "1.10", "clang-format": "19", "clang-tidy": "19" };

const LANGUAGES = { javac: "11", python3: "3.6", python: "3.6" };

const cache =
  process.env.XDG_CACHE_HOME || (onWindows && process.env.LOCALAPPDATA) || join(homedir(), ".cache");

/** A conda environment is named after its recipe: clones share it, and a changed recipe gets a new one. */
function kit(name, file, contents) {
  const recipe = join(root, file);
  const hash = createHash("sha256").update(readFileSync(recipe)).digest("hex").slice(0, 8);
  return { recipe, contents, prefix: join(cache, "hopslide", `${name}-${hash}`) };
}

const kitFor = (tool) =>
  tool in LANGUAGES
    ? kit("languages", "tests/environment.yml", "Java and Python (0.6 GB)")
    : kit("toolchain", "environment.yml", "the C++ toolchain (2.5 GB)");

const NO_INSTALLER = `Install either of these, then run the command again:
  - micromamba, mamba or conda, and this script fetches the tools itself:
    https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
  - Emscripten ${OLDEST.emcc}+ (https://emscripten.org/docs/getting_started/downloads.html), CMake and Ninja;
    for the tests, also Catch2 3, a C++23 compiler, a JDK and Python 3.`;

/** The conda environment, created on first use. `missing` names what it is needed for. */
export function environment(missing) {
  const { recipe, contents, prefix } = kitFor(missing);
  const finished = join(prefix, ".finished");
  if (!existsSync(finished)) {
    const installer = ["micromamba", "mamba", "conda"].map((name) => which(name)).find(Boolean);
    if (!installer) stop(`${missing} is missing or too old. ${NO_INSTALLER}`);
    say(`${missing} is missing or too old: installing ${contents} in ${prefix}, once`);
    rmSync(prefix, { recursive: true, force: true });
    const env = { ...process.env, CONDA_ALWAYS_YES: "true", MAMBA_ALWAYS_YES: "true" };
    run(installer, ["env", "create", "--quiet", "--prefix", prefix, "--file", recipe], { env });
    writeFileSync(finished, "");
  }
  const folders = onWindows ? ["", "Scripts", "Library/bin", "Library/lib/jvm/bin"] : ["bin"];
  return {
    prefix: onWindows ? join(prefix, "Library") : prefix,
    folders: folders.map((f) => join(prefix, f)),
  };
}

function isRecent(program, oldest) {
  const version = attempt(program, ["--version"]).stdout?.match(/\d+(\.\d+)+/)?.[0];
  return version !== undefined && version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

/**
 * Where to find a tool, and the variables to run it with. The environment brings its own Node, so
 * it is put on PATH only for the tools that come from it.
 */
export function tool(name) {
  const own = which(name);
  if (own && isRecent(own, OLDEST[name] ?? LANGUAGES[name])) return { path: own, env: process.env };
  const { prefix, folders } = environment(name);
  // Windows spells it "Path"; a second spelling beside that one would be ignored.
  const key = Object.keys(process.env).find((variable) => variable.toUpperCase() === "PATH") ?? "PATH";
  const env = { ...process.env, [key]: [...folders, ...pathFolders].join(delimiter) };
  return { path: which(name, folders) ?? stop(`${name} is not in ${prefix}`), env };
}

// Finds the tools. Each comes from PATH if it is there and new enough, and otherwise from a conda environment.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { breaksLaunchers, cacheFolder, digestOf } from "./cache.js";
import { attempt, run, which } from "./process.js";
import { exitWithError, log, onMac, onWindows, root } from "./project.js";

const MIN_VERSIONS = {
  emcc: "3.1.58",
  cmake: "3.20",
  ninja: "1.10",
  "clang-format": "19",
  "clang-tidy": "19",
};

const MIN_LANGUAGE_VERSIONS = { javac: "11", python3: "3.6", python: "3.6" };

/** A conda environment is named after the hash of its file, so clones share it, and a changed file gets a new one. */
function environmentSpec(name, file, contents) {
  const specFile = join(root, file);
  return {
    name,
    specFile,
    contents,
    prefix: resolve(cacheFolder(), `${name}-${digestOf(readFileSync(specFile))}`),
  };
}

function environmentSpecFor(tool) {
  if (tool in MIN_LANGUAGE_VERSIONS)
    return environmentSpec("languages", "tests/environment.yml", "Java and Python (0.6 GB)");
  // tests/clang.yml says why these platforms cannot use the Clang that comes with Emscripten.
  if (tool === "clang++" && (onWindows || onMac))
    return environmentSpec("native", "tests/clang.yml", "Clang and Catch2");
  return environmentSpec("toolchain", "environment.yml", "the C++ toolchain (2.5 GB)");
}

const MANUAL_INSTALL = `Emscripten ${MIN_VERSIONS.emcc}+ from emsdk (https://emscripten.org/docs/getting_started/downloads.html), CMake and Ninja;
    for the tests, also Catch2 3, a C++23 compiler, a JDK and Python 3.`;

const NO_INSTALLER_ADVICE = `Install either of these, then run the command again:
  - micromamba, mamba or conda, and this script fetches the tools itself:
    https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
  - ${MANUAL_INSTALL}`;

/** These are often shell functions and not programs on PATH. The shell then keeps the program's path in a variable. */
function findInstaller() {
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  return ["micromamba", MAMBA_EXE, "mamba", CONDA_EXE, "conda"]
    .map((name) => name && which(name))
    .find(Boolean);
}

function create({ name, specFile, contents, prefix }, missing) {
  const problem = `${missing} is missing or too old`;
  if (name === "toolchain" && process.platform === "linux" && process.arch.startsWith("arm"))
    exitWithError(
      `${problem}, and conda-forge has no Emscripten for Linux on Arm. Install these, then run the command again:\n    ${MANUAL_INSTALL}`,
    );
  if (onWindows && breaksLaunchers(prefix))
    exitWithError(
      `Emscripten does not run from ${prefix}. Set HOPSLIDE_CACHE to a folder with no space or punctuation in its path.`,
    );
  const installer = findInstaller() ?? exitWithError(`${problem}. ${NO_INSTALLER_ADVICE}`);
  log(`${problem}: installing ${contents} in ${prefix}, once`);
  rmSync(prefix, { recursive: true, force: true });
  // CONDA_ALWAYS_YES is not set, because a new Miniconda would then fail on its terms of service and not ask about them.
  const env = { ...process.env, MAMBA_ALWAYS_YES: "true" };
  run(installer, ["env", "create", "--quiet", "--prefix", prefix, "--file", specFile], { env });
}

const finishedMarker = (prefix) => join(prefix, ".finished");

const programFolders = (prefix) =>
  (onWindows ? ["", "Scripts", "Library/bin", "Library/lib/jvm/bin"] : ["bin"]).map((f) => join(prefix, f));

/** The conda environment that has a tool, created on first use. `missing` names what it is needed for. */
export function environment(tool, missing = tool) {
  const wanted = environmentSpecFor(tool);
  const { prefix } = wanted;
  if (!existsSync(finishedMarker(prefix))) {
    create(wanted, missing);
    writeFileSync(finishedMarker(prefix), "");
  }
  return { prefix: onWindows ? join(prefix, "Library") : prefix, folders: programFolders(prefix) };
}

/** The path of a tool that is not worth an installation: from PATH, or from the environment if that exists. */
export const optionalTool = (name) =>
  which(name) ?? which(name, programFolders(environmentSpecFor(name).prefix));

function isRecent(program, minVersion) {
  const version = attempt(program, ["--version"]).stdout?.match(/\d+(\.\d+)+/)?.[0];
  return version !== undefined && version.localeCompare(minVersion, "en", { numeric: true }) >= 0;
}

/**
 * Where to find a tool, and the variables to run it with. The environment brings its own Node, so
 * it is put on PATH only for the tools that come from it.
 */
export function tool(name) {
  const onPath = which(name);
  if (onPath && isRecent(onPath, MIN_VERSIONS[name] ?? MIN_LANGUAGE_VERSIONS[name]))
    return { path: onPath, env: process.env };
  const { prefix, folders } = environment(name);
  // Windows spells it "Path"; a second spelling beside that one would be ignored.
  const key = Object.keys(process.env).find((variable) => variable.toUpperCase() === "PATH") ?? "PATH";
  const env = { ...process.env, [key]: [...folders, process.env[key]].join(delimiter) };
  // On Windows, conda-forge's Emscripten looks for Node in Library/bin, and conda puts it in the root.
  if (name === "emcc") env.EM_NODE_JS = which("node", folders);
  return { path: which(name, folders) ?? exitWithError(`${name} is not in ${prefix}`), env };
}

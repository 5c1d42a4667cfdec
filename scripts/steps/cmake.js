// The C++ builds, each in its own folder under build/.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder } from "./cache.js";
import { attempt, run, which } from "./process.js";
import { exitWithError, log, onMac, onWindows, root } from "./project.js";
import { environment, optionalTool, tool } from "./toolchain.js";

/** The toolchain's Clang brings no headers or libraries for the system itself. */
const NATIVE_ADVICE = onWindows
  ? 'Native builds need the Visual Studio Build Tools, with "Desktop development with C++". npm start does not.'
  : onMac
    ? "Native builds need Xcode's tools: xcode-select --install. npm start does not."
    : "";

// With these settings every clone shares one ccache, whichever folder it is in.
process.env.CCACHE_DIR ??= join(cacheFolder(), "ccache");
process.env.CCACHE_BASEDIR ??= root;
process.env.CCACHE_NOHASHDIR ??= "true";

// A compiler is a function that says how to configure with it, so that the toolchain is installed
// only when the compilers before it have failed.
const systemCompiler = () => ({});

const toolchainClang = (neededFor) => () => {
  const { prefix, folders } = environment("clang++", neededFor);
  return { flags: [`-DCMAKE_CXX_COMPILER=${which("clang++", folders)}`, `-DCMAKE_PREFIX_PATH=${prefix}`] };
};

function emscripten() {
  const { path, env } = tool("emcc");
  return { wrapper: which("emcmake", [dirname(path)]), env };
}

const TEST_FLAGS = ["-DHOPSLIDE_TESTS=ON", `-DCMAKE_BUILD_TYPE=${onWindows ? "Release" : "Debug"}`];

const BUILDS = {
  wasm: { flags: [], compilers: [emscripten] },
  native: { flags: [], compilers: [systemCompiler, toolchainClang("a C++23 compiler")] },
  // On macOS 26.4, Xcode before 26.4 builds the tests without complaint, and then its ASan hangs.
  tests: { flags: TEST_FLAGS, compilers: [...(onMac ? [] : [systemCompiler]), toolchainClang("Catch2 3")] },
  fuzz: { flags: [...TEST_FLAGS, "-DHOPSLIDE_FUZZ=ON"], compilers: [toolchainClang("Clang with libFuzzer")] },
};

/** Configures one of `BUILDS` with the first compiler that works, unless that is done already. Returns its folder. */
export function configure(name, folder = join(root, "build", name)) {
  const [cmake, ninja, ccache = ""] = [tool("cmake").path, tool("ninja").path, optionalTool("ccache")];
  const [marker, settings] = [join(folder, ".configured"), JSON.stringify([cmake, ccache, root])];
  if (existsSync(marker) && readFileSync(marker, "utf8") === settings) return folder;

  const common = ["-G", "Ninja", `-DCMAKE_MAKE_PROGRAM=${ninja}`, `-DCMAKE_CXX_COMPILER_LAUNCHER=${ccache}`];
  let output = "";
  for (const compiler of BUILDS[name].compilers) {
    const { flags = [], wrapper, env } = compiler();
    const command = [cmake, "-B", folder, ...common, ...BUILDS[name].flags, ...flags];
    const [program, ...args] = wrapper ? [wrapper, ...command] : command;
    rmSync(folder, { recursive: true, force: true });
    const result = attempt(program, args, { env });
    if (result.status === 0) {
      writeFileSync(marker, settings);
      return folder;
    }
    output = `${result.stdout}${result.stderr}`;
  }
  return exitWithError(
    `CMake could not configure ${folder}:\n${output}${name === "wasm" ? "" : NATIVE_ADVICE}`,
  );
}

function build(name, env) {
  const folder = configure(name);
  run(tool("cmake").path, ["--build", folder], { env });
  return folder;
}

export function buildWasm() {
  const { env } = tool("emcc");
  if (!existsSync(join(root, "build/wasm/hopslide-worker.js"))) {
    log(
      "compiling to WebAssembly. The first time, Emscripten also builds its own libraries: a minute or two.",
    );
  }
  build("wasm", env);
}

export const buildNative = () => build("native");
export const buildTests = () => build("tests");

/** The libFuzzer program, built with the toolchain's Clang. Undefined where that has no libFuzzer. */
export const buildFuzzer = () =>
  onWindows ? undefined : which("hopslide-fuzz", [join(build("fuzz"), "tests/fuzz")]);

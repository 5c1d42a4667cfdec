// The C++ builds, each in its own folder under build/.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { attempt, run, which } from "./process.js";
import { onWindows, root, say, stop } from "./project.js";
import { environment, tool } from "./toolchain.js";

/** The toolchain's Clang brings no headers or libraries for the system itself. */
const NATIVE_ADVICE = onWindows
  ? 'Native builds need the Visual Studio Build Tools, with "Desktop development with C++". npm start does not.'
  : process.platform === "darwin"
    ? "Native builds need Xcode's tools: xcode-select --install. npm start does not."
    : "";

/**
 * Configures build/<name> with the first of `choices` that works, unless that is done already.
 * A choice is a function, so that the toolchain is installed only if the choices before it fail.
 */
function configure(name, choices) {
  const folder = join(root, "build", name);
  const done = join(folder, ".configured");
  const [cmake, ninja] = [tool("cmake").path, tool("ninja").path];
  if (existsSync(done) && readFileSync(done, "utf8") === cmake + root) return { folder, cmake };

  let output = "";
  for (const choice of choices) {
    const { flags, launcher, env } = choice();
    const command = [cmake, "-B", folder, "-G", "Ninja", `-DCMAKE_MAKE_PROGRAM=${ninja}`, ...flags];
    const [program, ...args] = launcher ? [launcher, ...command] : command;
    rmSync(folder, { recursive: true, force: true });
    const result = attempt(program, args, { env });
    if (result.status === 0) {
      writeFileSync(done, cmake + root);
      return { folder, cmake };
    }
    output = `${result.stdout}${result.stderr}`;
  }
  return stop(`CMake could not configure build/${name}:\n${output}${name === "wasm" ? "" : NATIVE_ADVICE}`);
}

function build({ folder, cmake }, env) {
  run(cmake, ["--build", folder], { env });
  return folder;
}

/** The machine's own compiler, else the toolchain's. */
function nativeChoices(flags, needs) {
  const fromToolchain = () => {
    const { prefix, folders } = environment(needs);
    const compiler = `-DCMAKE_CXX_COMPILER=${which("clang++", folders)}`;
    return { flags: [...flags, compiler, `-DCMAKE_PREFIX_PATH=${prefix}`] };
  };
  return [() => ({ flags }), fromToolchain];
}

export function buildWasm() {
  const { path, env } = tool("emcc");
  if (!existsSync(join(root, "build/wasm/hopslide-core.js"))) {
    say(
      "compiling to WebAssembly. The first time, Emscripten also builds its own libraries: a minute or two.",
    );
  }
  const launcher = which("emcmake", [dirname(path)]);
  inlineWasm(build(configure("wasm", [() => ({ flags: [], launcher, env })]), env));
}

/**
 * Writes core.js: Emscripten's loader with the WebAssembly inside, so that nothing is fetched and
 * file:// works. -sSINGLE_FILE does the same, but gzip then sees base64 of raw code, and its
 * output is 40% larger than when the code is deflated first, and LZMA takes a fifth off that.
 */
function inlineWasm(folder) {
  const loader = readFileSync(join(folder, "hopslide-core.js"), "utf8")
    .replace(/new URL\(["']hopslide-core\.wasm["'], ?import\.meta\.url\)\.href/g, '""')
    .replaceAll("import.meta.url", '""');
  // Loaded late, since this file is imported before the dependencies are installed.
  const { compress } = createRequire(import.meta.url)("lzma1");
  const compressed = Buffer.from(compress(readFileSync(join(folder, "hopslide-core.wasm")), 7));
  writeFileSync(
    join(folder, "core.js"),
    `${loader}\nexport const compressed = "${compressed.toString("base64")}";\n`,
  );
}

export function buildNative() {
  return build(configure("native", nativeChoices([], "a C++23 compiler")));
}

export function buildTests() {
  const flags = ["-DHOPSLIDE_TESTS=ON", `-DCMAKE_BUILD_TYPE=${onWindows ? "Release" : "Debug"}`];
  return build(configure("tests", nativeChoices(flags, "Catch2 3")));
}

/** The libFuzzer program, built with the toolchain's Clang. Undefined where that has no libFuzzer. */
export function buildFuzzer() {
  if (onWindows) return undefined;
  const flags = ["-DHOPSLIDE_TESTS=ON", "-DHOPSLIDE_FUZZ=ON", "-DCMAKE_BUILD_TYPE=Debug"];
  const [, fromToolchain] = nativeChoices(flags, "Clang with libFuzzer");
  return which("hopslide-fuzz", [join(build(configure("fuzz", [fromToolchain])), "tests/fuzz")]);
}

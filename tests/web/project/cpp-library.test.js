// Builds the example in docs/cpp.md as a project of its own, in both of the ways that the page describes.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { inProject, scratchFolder } from "../helpers/command.js";
// This sets the variables with which ccache finds what the native build has compiled.
import "../../../scripts/steps/cmake.js";

/** Without ccache, one of the tests compiles the whole library. */
const TIMEOUT = 600_000;

const page = readFileSync(inProject("docs/cpp.md"), "utf8");
const block = (language) => page.match(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "ms"))[1];
const shownOutput = [...block("cpp").matchAll(/\/\/ (.*\n)/g)].map(([, line]) => line).join("");

const cacheEntry = (build, name) =>
  readFileSync(join(build, "CMakeCache.txt"), "utf8").match(new RegExp(`^${name}:\\w+=(.*)`, "m"))?.[1];
const native = (name) => cacheEntry(inProject("build/native"), name);

const run = async (program, ...args) => (await promisify(execFile)(program, args)).stdout;
const cmake = (...args) => run(native("CMAKE_COMMAND"), ...args);

/** Builds the example with `lines` in place of its `add_subdirectory`, and returns what it prints. */
async function outputOfExample(lines, build, flags) {
  const source = scratchFolder();
  writeFileSync(join(source, "example.cpp"), block("cpp"));
  writeFileSync(
    join(source, "CMakeLists.txt"),
    block("cmake").replace("add_subdirectory(hopslide)", () => lines),
  );
  const tools = ["CMAKE_MAKE_PROGRAM", "CMAKE_CXX_COMPILER", "CMAKE_CXX_COMPILER_LAUNCHER"];
  const toolFlags = tools.map((name) => `-D${name}=${native(name)}`);
  await cmake("-S", source, "-B", build, "-G", "Ninja", ...toolFlags, ...flags);
  await cmake("--build", build);
  return (await run(join(build, "example"))).replaceAll("\r\n", "\n");
}

test("the example works with the installed library", { timeout: TIMEOUT }, async () => {
  const prefix = scratchFolder();
  await cmake("--install", inProject("build/native"), "--prefix", prefix);
  expect(readdirSync(join(prefix, "include"), { recursive: true })).toEqual([
    "hopslide",
    join("hopslide", "hopslide.hpp"),
  ]);
  const flags = [`-DCMAKE_PREFIX_PATH=${prefix}`, "-DCMAKE_BUILD_TYPE=Release"];
  expect(await outputOfExample("find_package(hopslide REQUIRED)", scratchFolder(), flags)).toBe(shownOutput);
});

test("the example works with add_subdirectory, which adds only the library", {
  timeout: TIMEOUT,
}, async () => {
  // In a folder beside the native build, and with its flags, ccache has every object of the library already.
  const build = inProject("build/parent-project");
  rmSync(build, { recursive: true, force: true });
  const flags = native("CMAKE_CXX_COMPILER_LAUNCHER")
    ? [`-DCMAKE_CXX_FLAGS=${native("CMAKE_CXX_FLAGS_RELEASE")}`]
    : [];
  const checkout = inProject("").replaceAll("\\", "/");
  const lines = `add_subdirectory("${checkout}" hopslide)
    get_directory_property(targets DIRECTORY "${checkout}" BUILDSYSTEM_TARGETS)
    get_directory_property(buildType DIRECTORY "${checkout}" DEFINITION CMAKE_BUILD_TYPE)
    file(WRITE \${CMAKE_BINARY_DIR}/added.txt "targets: \${targets}, build type: \${buildType}")`;
  const settings = ["-DCMAKE_BUILD_TYPE=", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"];
  expect(await outputOfExample(lines, build, [...flags, ...settings])).toBe(shownOutput);

  expect(readFileSync(join(build, "added.txt"), "utf8")).toBe("targets: hopslide, build type: ");
  const commands = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
  const { command } = commands.find(({ file }) => file.endsWith("example.cpp"));
  expect(command).not.toMatch(/ [-/]W/);
  expect(command.match(/ [-/]I/g)).toHaveLength(1);
  expect(command).toMatch(/cpp[\\/]include/);
});

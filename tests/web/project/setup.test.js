// The set-up scripts, tested with mock installers.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { breaksLaunchers, cacheFolder } from "../../../scripts/steps/cache.js";
import { testsFor } from "../../../scripts/steps/changed.js";
import { inProject, launch, scratchFolder } from "../helpers/command.js";

test("on Windows the toolchain goes where its launchers work, whatever the user's name", () => {
  const folderOf = (user) =>
    cacheFolder(
      { LOCALAPPDATA: `C:\\Users\\${user}\\AppData\\Local`, ProgramData: "C:\\ProgramData" },
      "win32",
      `C:\\Users\\${user}`,
    );
  expect(folderOf("li")).toBe("C:\\Users\\li\\AppData\\Local\\hopslide");
  const folders = ["Li Ming", "Li&Ming", "Li(2)"].map(folderOf);
  expect(folders.filter(breaksLaunchers)).toEqual([]);
  expect(new Set(folders).size).toBe(3);
  expect(cacheFolder({}, "linux", "/home/li ming")).toBe("/home/li ming/.cache/hopslide");
});

describe.skipIf(process.platform === "win32")("with no Emscripten on PATH", () => {
  /** Asks for emcc on a machine that has only an installer, which notes how it was called. */
  async function setUp({ variable, first = "", last = "", onPath = () => [] }) {
    const folder = scratchFolder();
    const [installer, log] = [join(folder, "elsewhere/installer"), join(folder, "log")];
    mkdirSync(dirname(installer));
    writeFileSync(
      installer,
      `#!/bin/sh
      PATH=/usr/bin:/bin; echo "$* yes=$CONDA_ALWAYS_YES" > "${log}"
      mkdir -p "$5/bin"; touch "$5/bin/emcc" "$5/bin/node"; chmod +x "$5"/bin/*`,
    );
    chmodSync(installer, 0o755);
    const script = `${first}; const { environment, tool } = await import("${pathToFileURL(inProject("scripts/steps/toolchain.js"))}");
      const { path, env } = tool("emcc"); console.log(JSON.stringify([path, env.EM_NODE_JS])); ${last}`;
    const env = {
      HOPSLIDE_CACHE: join(folder, "cache"),
      PATH: [...onPath(folder), folder].join(":"),
      ...(variable && { [variable]: installer }),
    };
    const ended = await launch(process.execPath, ["--input-type=module", "-e", script], { env }).ended;
    return { ...ended, log: existsSync(log) && readFileSync(log, "utf8") };
  }

  test.for(["MAMBA_EXE", "CONDA_EXE"])(
    "the installer in %s is used, and may ask about its terms",
    async (variable) => {
      const { status, stdout, log } = await setUp({ variable });
      expect([status, log]).toEqual([0, expect.stringMatching(/^env create .* yes=\n$/)]);
      const [emcc, node] = JSON.parse(stdout);
      expect(node).toBe(join(dirname(emcc), "node"));
    },
  );

  test("a folder on PATH that cannot be read is passed over", async () => {
    // A symbolic link to itself is used, because root can read a folder whatever its permissions.
    const onPath = (folder) => {
      symlinkSync(join(folder, "loop"), join(folder, "loop"));
      return [join(folder, "loop"), process.execPath];
    };
    expect(await setUp({ variable: "MAMBA_EXE", onPath })).toMatchObject({ status: 0 });
  });

  test("with no installer it says what to install", async () => {
    expect(await setUp({})).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/micromamba.*Emscripten/s),
    });
  });

  test.for([
    ["linux", "environment.yml"],
    ["darwin", "tests/clang.yml"],
  ])("on %s the native Clang comes from %s", async ([platform, file]) => {
    const first = `Object.defineProperties(process, { platform: { value: "${platform}" }, arch: { value: "x64" } })`;
    const { log } = await setUp({ variable: "MAMBA_EXE", first, last: 'environment("clang++")' });
    expect(log).toContain(`--file ${inProject(file)} `);
  });

  test("Linux on Arm is pointed to emsdk, and nothing is installed", async () => {
    const first =
      'Object.defineProperties(process, { platform: { value: "linux" }, arch: { value: "arm64" } })';
    expect(await setUp({ variable: "MAMBA_EXE", first })).toMatchObject({
      status: 1,
      log: false,
      stderr: expect.stringMatching(/Arm.*emsdk/s),
    });
  });
});

test("the quick check has tests that exist for every source file", () => {
  const isThere = (name) => name === "cpp" || existsSync(inProject(name));
  const files = ["cpp", "web", "scripts", "docs", "textbook"]
    .flatMap((top) =>
      readdirSync(inProject(top), { recursive: true }).map((name) => `${top}/${name.replaceAll("\\", "/")}`),
    )
    .filter((name) => name.includes("."));
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => testsFor(file).length === 0 || !testsFor(file).every(isThere))).toEqual([]);
});

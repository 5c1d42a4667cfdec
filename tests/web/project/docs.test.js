// Holds docs/library.md to what the package does.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as library from "hopslide";
import { expect, test } from "vitest";
import { hopslide, inProject, launch, scratchFolder } from "../helpers/command.js";

const page = readFileSync(inProject("docs/library.md"), "utf8");

const blocks = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(({ 1: text, index }) => ({
    text,
    line: page.slice(0, index).split("\n").length,
  }));

const unmentioned = (names) => names.filter((name) => !page.includes(`\`${name}\``));

// An example's output is its comments.
async function expectPrinted(text) {
  const shown = [...text.matchAll(/^\/\/ (.*\n)/gm)].map(([, line]) => line).join("");
  const options = { cwd: inProject(""), env: { ...process.env, FORCE_COLOR: "0" } };
  const { ended } = launch(process.execPath, ["--input-type=module", "-e", text], options);
  expect(await ended).toMatchObject({ status: 0, stdout: shown });
}

test.for(blocks("js"))("the example at line $line prints what it shows", ({ text }) => expectPrinted(text));

test("the example in docs/rules.md prints what it shows", () =>
  expectPrinted(readFileSync(inProject("docs/rules.md"), "utf8").match(/^```js\n(.*?)^```/ms)[1]));

test.skipIf(process.platform === "win32").for(blocks("console"))(
  "the commands at line $line print what they show",
  async ({ text }) => {
    const options = {
      cwd: scratchFolder(),
      env: {
        ...process.env,
        PATH: `${inProject("build/native")}:${process.env.PATH}`,
        NODE: process.execPath,
        CLI: inProject("lib/cli.js"),
      },
    };
    for (const exchange of text.split(/^\$ /m).slice(1)) {
      const [, command, shown] = exchange.match(/^(.*?)\n(.*)$/s);
      const script = `exec 2>&1; hopslide() { "$NODE" "$CLI" "$@"; }; ${command}`;
      const { stdout } = await launch("sh", ["-c", script], options).ended;
      expect(stdout.replace(pathToFileURL(inProject("")).href, "file:///…/hopslide/"), command).toBe(shown);
    }
  },
);

test("every function, result field and progress field is described", async () => {
  const results = [];
  const solution = await library.solve("21345678.", { onProgress: (progress) => results.push(progress) });
  results.push(
    solution,
    solution.stats,
    await library.explore("W*B"),
    await library.generate("W*B", { moves: 1 }),
  );
  expect(unmentioned([library, ...results].flatMap(Object.keys))).toEqual([]);
});

test("every error code is described", () => {
  const [union] = readFileSync(inProject("web/engine/types/errors.ts"), "utf8").match(
    /type ErrorCode =[^;]+/,
  );
  expect(unmentioned([...union.matchAll(/"(.+?)"/g)].map(([, code]) => code))).toEqual([]);
});

test.for([[[]], [["explore"]], [["generate"]], [["page"]], [["check"]]])(
  "every flag of hopslide %j is described",
  async ([command]) => {
    const { stdout } = await hopslide([...command, "--help"]);
    expect(unmentioned(stdout.match(/--[a-z][a-z-]+/g))).toEqual([]);
  },
);

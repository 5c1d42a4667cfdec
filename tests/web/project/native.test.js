import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { readCases } from "../helpers/cases.js";

/** The contest's: 1 s of CPU and 256 MB. Only Linux enforces both. */
const UNDER_LIMITS = ["sh", "-c", 'ulimit -t 1 && ulimit -v 262144 && exec "$0" "$@"'];

function run(name, input, args = []) {
  const path = fileURLToPath(new URL(`../../../build/native/${name}`, import.meta.url));
  const [program, ...rest] = [...(process.platform === "linux" ? UNDER_LIMITS : []), path, ...args];
  const { status, stdout, stderr, error } = spawnSync(program, rest, { input, encoding: "utf8" });
  if (error) throw error;
  return { status, stdout: stdout.replaceAll("\r\n", "\n"), stderr };
}

const contest = readCases("contest");
const isFrogs = ({ input }) => input.includes("*");

describe.for([
  ["hopslide-judge", contest],
  ["textbook-tiles", contest.filter((one) => !isFrogs(one))],
  ["textbook-frogs", contest.filter(isFrogs)],
])("%s", ([program, cases]) => {
  test.for(cases)("contest.jsonl line $line", ({ input, moves }) => {
    expect(run(program, input)).toEqual({ status: 0, stdout: `${moves}\n`, stderr: "" });
  });
});

test("hopslide-judge reads ASCII in UTF-16, and warns of other encodings", () => {
  const sample = "12345678.\r\n123.46758\r\n";
  for (const text of [sample, `\uFEFF${sample}`])
    expect(run("hopslide-judge", Buffer.from(text, "utf16le"))).toEqual({
      status: 0,
      stdout: "3\n",
      stderr: "",
    });
  const latin = run("hopslide-judge", Buffer.from(`Départ\n${sample}`, "latin1"));
  expect(latin).toEqual({ status: 0, stdout: "3\n", stderr: expect.stringContaining("not-utf8") });
});

test("hopslide-judge rejects bad input and options with status 2", () => {
  const failure = (words) => ({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  expect(run("hopslide-judge", "12345677.\n12345678.\n")).toEqual(failure("bad-pieces"));
  expect(run("hopslide-judge", "", ["--path"])).toEqual(failure("no options"));
});

import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { solve } from "hopslide";
import { afterAll, expect, test } from "vitest";
import { launchHopslide } from "../helpers/command.js";

const COMMAND = fileURLToPath(new URL("../../../lib/cli.js", import.meta.url));
const SAMPLE = "12345678.\n123.46758\n";

const folder = mkdtempSync(join(tmpdir(), "hopslide-"));
afterAll(() => rmSync(folder, { recursive: true }));

function hopslide(args, input = "") {
  const options = { input, cwd: folder, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  return { status, stdout, stderr };
}

const answer = (stdout) => ({ status: 0, stdout, stderr: "" });

test("prints one integer and nothing else for standard input", () => {
  expect(hopslide([], SAMPLE)).toEqual(answer("3\n"));
  expect(hopslide(["-"], SAMPLE)).toEqual(answer("3\n"));
});

test("reads a file", () => {
  writeFileSync(join(folder, "two rows.txt"), "www*bbb\r\nbbb*www\r\n");
  expect(hopslide(["two rows.txt"])).toEqual(answer("10\n"));
});

test("a list gets one answer a line, up to a bad case", () => {
  const list = "Case 1: 1234567.8\nCase 2: 12345678.\n";
  expect(hopslide([], list)).toEqual(answer("1\n0\n"));
  expect(hopslide(["--path"], list)).toEqual(answer("1\n1234567.8\n12345678.\n\n0\n12345678.\n"));
  expect(
    hopslide(["--json"], list)
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line).moves),
  ).toEqual([1, 0]);
  expect(hopslide([], `${list}Case 3: 12345677.\nCase 4: 12345678.`)).toEqual({
    status: 2,
    stdout: "1\n0\n",
    stderr: expect.stringMatching(/^hopslide: Puzzle 3, from line 3\. .*twice/),
  });
});

test("notes go to standard error, and two boards with --goal are still one puzzle", () => {
  expect(hopslide(["--goal", "1234567.8"], SAMPLE)).toEqual({
    status: 0,
    stdout: "1\n",
    stderr: expect.stringMatching(/^hopslide: Line 2: this board was left out/),
  });
  expect(hopslide(["--goal", "1234567.8", "--each", "start"], SAMPLE)).toEqual(answer("1\n2\n"));
});

test("no route is an answer", () => {
  expect(hopslide(["--path"], "21345678. 12345678.")).toEqual(answer("-1\n"));
});

test("--path adds the positions", () => {
  expect(hopslide(["--path"], SAMPLE)).toEqual(answer("3\n12345678.\n1234567.8\n1234.6758\n123.46758\n"));
});

test("--json prints the library's result for the same options", async () => {
  const flags = "--json --goal *WWBB --reach 2 --algorithm bfs --order RL --goal-test expand".split(" ");
  const options = { goal: "*WWBB", reach: 2, algorithm: "bfs", order: "RL", goalTest: "expand" };
  const { status, stdout } = hopslide(flags, "BB*WW");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual(await solve("BB*WW", options));
});

test("warns on standard error of a path that may not be the shortest", () => {
  expect(hopslide(["--algorithm", "dfs"], "WW*BB")).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^\d+\n$/),
    stderr: expect.stringContaining("shortest"),
  });
});

test.for([
  [["--reach", "1"], ["explore"], "WWW*BBB"],
  [["--json", "--goal", "*WB"], ["explore"], "W*B"],
  [
    ["--size", "2x3"],
    ["generate", "blank-last", "--moves", "5", "--seed", "1"],
  ],
  [
    ["--seed=1", "--moves", "5"],
    ["generate", "blank-last"],
  ],
  [["--help"], ["explore"], "W*B"],
  [["--rules", "ring 2"], ["page"], ".123 .321"],
])("%j does the same before %j as after it", ([flags, command, input]) => {
  const after = hopslide([...command, ...flags], input);
  expect(after.status).toBe(0);
  expect(hopslide([...flags, ...command], input)).toEqual(after);
  expect(hopslide(command, input).stdout).not.toBe(after.stdout);
});

test.for([
  [["--path", "explore"], "explore has no option --path"],
  [["--goal-test", "expand", "generate", "W*B", "--moves", "1"], "generate has no option --goal-test"],
  [["--memory", "1", "check", "tiles", "--", "true"], "check has no option --memory"],
  [["--moves=5", "explore"], "explore has no option --moves"],
])("%j is rejected, since the flag cannot apply", ([args, message]) => {
  expect(hopslide(args, SAMPLE)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("it stops when nothing reads its output any more", async () => {
  // BFS on the second board would run out of memory, and say so.
  const list = "Case 1: 1234567.8\nCase 2: 15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 .";
  const { child, ended } = launchHopslide(["--algorithm", "bfs", "--memory", "32"]);
  child.stdout.destroy();
  child.stdin.end(list);
  expect(await ended).toEqual({ status: 0, stdout: "", stderr: "" });
});

test.skipIf(!existsSync("/dev/full"))("a full disk is named in one line", () => {
  const full = openSync("/dev/full", "w");
  const options = { input: SAMPLE, encoding: "utf8", stdio: ["pipe", full, "pipe"] };
  const { status, stderr } = spawnSync(process.execPath, [COMMAND], options);
  closeSync(full);
  expect([status, stderr]).toEqual([2, "hopslide: cannot write the output: the disk is full\n"]);
});

test("--help names the options and the exit statuses", () => {
  const { status, stdout } = hopslide(["--help"]);
  expect(status).toBe(0);
  for (const words of ["--path", "--json", "--goal-test", "Exit status"]) expect(stdout).toContain(words);
});

test.for([
  { name: "no input", args: [], input: "", status: 2, message: /^hopslide: .+\n$/ },
  { name: "a tile twice", args: [], input: "12345677.", status: 2, message: /^hopslide: .*7.*\n$/ },
  {
    name: "a missing file",
    args: ["absent.txt"],
    status: 2,
    message: /absent\.txt: there is no such file\n$/,
  },
  { name: "a folder", args: ["."], status: 2, message: /it is a folder\n$/ },
  { name: "an unknown flag", args: ["--fast"], status: 2, message: /--fast/ },
  { name: "a bad value", args: ["--algorithm", "quantum"], input: SAMPLE, status: 2, message: /quantum/ },
  {
    name: "too little memory",
    args: ["--algorithm", "bfs", "--memory", "1"],
    input: "WWWWWWWWWWWWWWW*BBBBBBBBBBBBBBB",
    status: 3,
    message: /1 MB/,
  },
])("$name exits with $status, and prints only a message", ({ args, input, status, message }) => {
  expect(hopslide(args, input)).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
});

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { explore, generate, solve } from "hopslide";
import { describe, expect, test } from "vitest";
import { hopslide, scratchFolder } from "../helpers/command.js";

const FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .";
const LONG_ROW = `${"W".repeat(15)}*${"B".repeat(15)}`;

describe("the library", () => {
  test.for([
    ["12345678.", [0, 1, 20, 31]],
    ["1238.4765", [13]],
    ["1 2/3 .", [6]],
    ["WWW*BBB", [0, 1, 10]],
    ["WW*BB", [8], 2],
    ["WW*BB", [2], 1],
    [FIFTEEN, [0, 1, 2, 17, 30]],
    [LONG_ROW, [1, 7]],
  ])("starts for %s are exactly %j moves away", async ([goal, distances, reach]) => {
    // Neither of these shares its estimate with the search that measures a start.
    const algorithm = goal === FIFTEEN ? "idastar" : "bidirectional";
    for (const moves of distances) {
      for (const seed of [1, 2]) {
        const made = await generate(goal, { moves, seed, reach });
        expect(made).toMatchObject({ goal, moves, seed });
        expect((await solve(made.start, { goal, reach, algorithm })).moves).toBe(moves);
      }
    }
  });

  test.for(["12345678.", "1 2 3/4 5 .", "WWW*BBB", "*"])(
    "nothing is beyond the hardest for %s",
    async (goal) => {
      const most = (await explore(goal)).layers.length - 1;
      const { start, moves } = await generate(goal, { moves: "hardest", seed: 1 });
      expect([moves, (await solve(start, { goal })).moves]).toEqual([most, most]);
      await expect(generate(goal, { moves: most + 1 })).rejects.toMatchObject({
        code: "bad-option",
        message: expect.stringContaining(`None is farther than ${most}.`),
      });
    },
  );

  test("4×4 has none beyond 80 moves, and is too big to find its hardest in", async () => {
    await expect(generate(FIFTEEN, { moves: 81 })).rejects.toMatchObject({ reason: "none-that-far" });
    await expect(generate(FIFTEEN, { moves: "hardest", memory: 2 })).rejects.toMatchObject({ code: "limit" });
  });

  test("a seed that was left to chance is given back, and makes the same start again", async () => {
    const made = await generate("WWW*BBB", { moves: 6 });
    expect(await generate("WWW*BBB", { moves: 6, seed: made.seed })).toEqual(made);
  });

  // tests/cpp/generate_test.cpp holds the native build to the same starts. Teachers hand out seeds,
  // so a change to one of these is a breaking change.
  test.for([
    ["12345678.", 20, 7, ".13687254"],
    ["1 2 3/4 5 .", "hardest", 1, "4 5 ./1 2 3"],
    ["WWW*BBB", 6, 9007199254740991, "WBBWB*W"],
    [FIFTEEN, 24, 7, "9 1 . 2/10 6 3 4/13 5 12 7/14 11 15 8"],
    [LONG_ROW, 8, 7, "WWWWWWWWWWWBWWWBBWB*BBBBBBBBBBB"],
  ])("%s, %s moves, seed %s is pinned, whatever the memory", async ([goal, moves, seed, start]) => {
    for (const memory of [256, 32]) expect((await generate(goal, { moves, seed, memory })).start).toBe(start);
  });
});

describe("the command", () => {
  const run = (line, ...more) => hopslide(["generate", ...line.split(" "), ...more]);

  test("prints the library's start and goal, as a judge's input or as JSON", async () => {
    const made = await generate("12345678.", { moves: 20, seed: 7 });
    const line = "12345678. --moves 20 --seed 7";
    expect(await run(line)).toEqual({ status: 0, stdout: `${made.start}\n12345678.\n`, stderr: "" });
    expect(JSON.parse((await run(line, "--json")).stdout)).toEqual(made);
  });

  test("says which seed it chose", async () => {
    const { stdout, stderr } = await run("WWW*BBB --moves 6 --count 3");
    expect(
      (await run("WWW*BBB --moves 6 --count 3", ...stderr.match(/--seed \d+/)[0].split(" "))).stdout,
    ).toBe(stdout);
  });

  test.for([
    ["snail", "1238.4765"],
    ["blank-last --size 4x4", FIFTEEN],
    ["blank-first --size 2x3", ". 1 2/3 4 5"],
  ])("takes the named goal %s", async ([name, goal]) => {
    const { stdout } = await run(`${name} --moves 9 --seed 3 --json`);
    expect(JSON.parse(stdout)).toEqual(await generate(goal, { moves: 9, seed: 3 }));
  });

  test("--count with --out writes different inputs, each with its answer", async () => {
    const folder = join(scratchFolder(), "week 1", "data");
    expect(await run("12345678. --moves 4 --seed 1 --count 10 --out", folder)).toMatchObject({
      status: 0,
      stdout: "",
    });
    const numbers = Array.from({ length: 10 }, (_, at) => at + 1);
    expect(readdirSync(folder).sort()).toEqual(numbers.flatMap((n) => [`${n}.in`, `${n}.out`]).sort());

    const read = (name) => readFileSync(join(folder, name), "utf8");
    expect(new Set(numbers.map((n) => read(`${n}.in`))).size).toBe(10);
    for (const n of numbers) {
      expect(read(`${n}.in`)).toMatch(/^[1-8.]{9}\n12345678\.\n$/);
      expect([(await solve(read(`${n}.in`))).moves, read(`${n}.out`)]).toEqual([4, "4\n"]);
    }
  });

  test("repeats starts, and says so, when there are too few", async () => {
    const { status, stdout, stderr } = await run("12345678. --moves 1 --seed 1 --count 3");
    const inputs = stdout.trim().split("\n\n");
    expect([status, inputs.length, new Set(inputs).size]).toEqual([0, 3, 2]);
    expect(stderr).toContain("only 2 different starts");
  });

  test("does not write over a file that is named as the folder", async () => {
    const file = join(scratchFolder(), "notes");
    writeFileSync(file, "mine");
    expect(await run("W*B --moves 1 --out", file)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not a folder"),
    });
    expect(readFileSync(file, "utf8")).toBe("mine");
  });

  test.for([
    ["12345678. --moves 32", 2, /None is farther than 31/],
    ["12345678. --moves many", 2, /many/],
    ["12345678.", 2, /--moves/],
    ["12345678. --moves 3 --count 0", 2, /--count/],
    ["snail --moves 3 --size big", 2, /size must be/],
    ["snail --moves 3 --size 11x11", 2, /10x10/],
    ["blank-last --size 4x4 --moves hardest --memory 2", 3, /too many positions/],
  ])("%s exits with %i", async ([line, status, message]) => {
    expect(await run(line)).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
  });
});

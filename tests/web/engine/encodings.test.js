import { solve, solveAll } from "hopslide";
import { expect, test } from "vitest";
import { expectError } from "../helpers/cases.js";
import { hopslide } from "../helpers/command.js";

const [START, GOAL] = ["2831.4765", "1238.4765"];

/** A file with the goal above the start. The labels are given as hexadecimal bytes. */
const fileOf = (goalLabel, startLabel, separator = "", [start, goal] = [START, GOAL]) =>
  Buffer.concat([
    Buffer.from(goalLabel, "hex"),
    Buffer.from(`${separator}${goal}\n`),
    Buffer.from(startLabel, "hex"),
    Buffer.from(`${separator}${start}\n`),
  ]);

const NOT_UTF8 = { reason: "not-utf8", message: expect.stringMatching(/UTF-8.*encoding/) };

test.for([
  ["GBK 目标状态, 初始状态", "c4bfb1ead7b4ccac", "b3f5cabcd7b4ccac", ":\n"],
  ["GBK 目标：, 起始：", "c4bfb1eaa3ba", "c6f0cabca3ba"],
  ["GBK 终止, 开始", "d6d5d6b9", "bfaacabc", "\n"],
  ["GBK 最终：, 初始：", "d7eed6d5a3ba", "b3f5cabca3ba"],
  ["Big5 目標狀態, 初始狀態", "a5d8bcd0aaacba41", "aaeca96caaacba41", ":\n"],
  ["Big5 目標：, 起始：", "a5d8bcd0a147", "b05fa96ca147"],
  ["Big5 最終, 開始", "b3ccb2d7", "b67da96c", " "],
])("the labels in %s are not guessed, and `encoding` reads them", async ([name, ...labels]) => {
  await expect(solve(fileOf(...labels))).rejects.toThrow(/UTF-8.*encoding/);
  const encoding = name.split(" ")[0];
  expect(await solve(fileOf(...labels), { encoding })).toMatchObject({ start: START, goal: GOAL, notes: [] });
});

test("a header that is not UTF-8 is not guessed", async () => {
  const header = Buffer.from("d0f2bac52cd7eed6d5d7b4ccac2cb3f5cabcd7b4ccac", "hex"); // 序号,最终状态,初始状态
  const file = Buffer.concat([header, Buffer.from(`\n1,${GOAL},${START}`)]);
  await expect(solve(file)).rejects.toThrow(/UTF-8.*encoding/);
  expect(await solve(file, { encoding: "gbk" })).toMatchObject({ start: START, goal: GOAL });
});

test("a title that is not UTF-8 decides nothing, and gets a note", async () => {
  const file = Buffer.concat([Buffer.from("d1f9c0fdcae4c8eb", "hex"), Buffer.from(`\n${START}\n${GOAL}`)]);
  expect(await solve(file)).toMatchObject({ start: START, goal: GOAL, notes: [NOT_UTF8] });
});

test.for([
  `${START}\n${GOAL}`,
  `${START} ${GOAL}`,
  "1 2 3\n0 4 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8",
  `${START}\n${GOAL}\n283104765`,
  "W*B\n*WB",
])("a byte that is not UTF-8 changes no answer to %j", async (text) => {
  const puzzlesIn = async (input) => (await solveAll(input)).map(({ start, goal }) => [start, goal]);
  const expected = await puzzlesIn(text);
  for (let at = 0; at <= text.length; at++) {
    for (const rest of [text.slice(at), text.slice(at + 1)]) {
      const damaged = `${text.slice(0, at)}\xFF${rest}`;
      const found = await puzzlesIn(Buffer.from(damaged, "latin1")).catch((error) => {
        expect(error.details.advice).toBe("encoding");
        return expected;
      });
      expect(found, damaged).toEqual(expected);
    }
  }
});

// 终点： above 起点：
const GBK = fileOf("d6d5b5e3a3ba", "c6f0b5e3a3ba");

test("`encoding` takes any label of the Encoding Standard", async () => {
  expect(await solve(GBK, { encoding: "GBK" })).toMatchObject({ start: START, goal: GOAL, notes: [] });
  expect(await solveAll(GBK, { encoding: "gb2312" })).toMatchObject([{ start: START, notes: [] }]);
});

test("the command takes --encoding", async () => {
  expect((await hopslide([], GBK)).stderr).toMatch(/UTF-8.*encoding/);
  const { stdout, stderr } = await hopslide(["--encoding", "gbk", "--json"], GBK);
  expect([JSON.parse(stdout).start, stderr]).toEqual([START, ""]);
  expect((await hopslide(["page", "--encoding", "gbk"], GBK)).stdout).toContain("#start=2831%2E4765&goal=");
});

test("UTF-16 is read by its byte order mark, by `encoding`, or as it is if it is ASCII", async () => {
  const text = `🙂 目标：${GOAL}\r\n初始：２８３１．４７６５\r\n`;
  const expected = { start: START, goal: GOAL, notes: [] };
  const marked = Buffer.from(`\uFEFF${text}`, "utf16le");
  expect(await solve(marked)).toMatchObject(expected);
  expect(await solve(Buffer.from(marked).swap16(), { encoding: "gbk" })).toMatchObject(expected);
  expect(await solve(Buffer.from(text, "utf16le"), { encoding: "utf-16le" })).toMatchObject(expected);
  expect(await solve(Buffer.from(`Goal: ${GOAL}\r\nStart: ${START}`, "utf16le"))).toMatchObject(expected);
});

test("an error in a file that is not UTF-8 says so, and an unknown encoding is rejected", async () => {
  await expectError(
    solve(Buffer.from("c7e0c7e05fb0d7b0d7", "hex")),
    ["bad-symbol", "empty"],
    /UTF-8.*encoding/,
  );
  await expectError(solve(GBK, { encoding: "chinese-gbk" }), ["bad-option"], /chinese-gbk/);
});

test("the size limit is on the file, and not on its decoded text", async () => {
  const comment = Buffer.concat([Buffer.from(`${START}\n#`), Buffer.alloc(60_000, 0xb0)]);
  expect((await solve(comment, { goal: GOAL })).moves).toBe(4);
  await expectError(solve(Buffer.from(`\uFEFF${START.padEnd(40_000)}`, "utf16le")), ["too-large"]);
});

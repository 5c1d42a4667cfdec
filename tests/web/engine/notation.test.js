// The examples in docs/notation.md, and the messages for the C++'s errors.
// The parser's own rules are tested in tests/cpp/notation_test.cpp.

import { readdirSync, readFileSync } from "node:fs";
import { solve, solveAll } from "hopslide";
import { describe, expect, test } from "vitest";
import { call, encodeRequest } from "../../../web/engine/client.ts";
import { WORDING } from "../../../web/widget/wording.ts";
import { expectError } from "../helpers/cases.js";

const fileAt = (path) => new URL(`../../../${path}`, import.meta.url);
const read = (path) => readFileSync(fileAt(path), "utf8");

/** The rows of the table under a heading, each as the texts that it has in backticks. */
function table(heading) {
  const section = read("docs/notation.md").split(`## ${heading}\n`)[1].split("\n## ")[0];
  const typed = (text) => text.replaceAll("⏎", "\n").replaceAll("⇥", "\t");
  const rows = section.split("\n").filter((line) => line.startsWith("|"));
  return rows.slice(2).map((row) => [...row.matchAll(/\| `([^`]+)`(?= \|)/g)].map(([, text]) => typed(text)));
}

/** The library has no way to follow moves, so this asks the WebAssembly as the page does. */
const follow = (start, moves) => call("checkMoves", [...encodeRequest(start), Buffer.from(moves), "auto"]);

describe("docs/notation.md", () => {
  test.for(table("Examples"))("reads %j", async ([input, start, goal]) => {
    expect(await solve(input)).toMatchObject(goal ? { start, goal } : { start, goalAssumed: true });
  });

  test.for(table("Errors").filter(([, input]) => input))("gives %s for %j", async ([code, input]) => {
    await expectError(solve(input), [code]);
  });

  test.for(table("Pasted moves"))("solves %s by %j", async ([start, moves]) => {
    expect(await follow(start, moves)).toMatchObject({ illegal: "", endsAtGoal: true });
  });
});

describe("errors", () => {
  const sources = readdirSync(fileAt("cpp"), { recursive: true })
    .filter((file) => /\.[ch]pp$/.test(file))
    .map((file) => read(`cpp/${file}`));
  const found = (pattern, text) => [...text.matchAll(pattern)].map(([, name]) => name);
  const placeholders = (message) => found(/\{(\w+)\}/g, message).sort();
  const codes = table("Errors").map(([code]) => code);

  // These name a kind of note. The reason that follows one chooses its message.
  const NOTE_CODES = ["gap-assumed", "goal-guessed", "option-ignored", "board-ignored"];

  // A reason is a string in a statement that makes an error, or that changes its reason.
  const making = /\b(?:Error|errorAt|badValue|badWord)\((?!const)[^;]*?\)|fail\(\{[^}]*\}|reason = [^;]*/g;
  const reasons = sources.flatMap((source) => found(/"([a-z-]+)"/g, (source.match(making) ?? []).join()));

  test("every reason in the C++ has a message, and the C++ has the details for it", () => {
    expect(reasons.length).toBeGreaterThan(30);
    const details = found(/\.with\(\s*"(\w+)"/g, sources.join());
    for (const reason of reasons.filter((one) => !codes.includes(one) && !NOTE_CODES.includes(one))) {
      expect(WORDING.en.errors).toHaveProperty(reason);
      expect(details).toEqual(expect.arrayContaining(placeholders(WORDING.en.errors[reason])));
    }
  });

  test.for(Object.keys(WORDING))("%s asks for no detail that English does not", (language) => {
    for (const [reason, message] of Object.entries(WORDING[language].errors)) {
      expect(placeholders(WORDING.en.errors[reason])).toEqual(expect.arrayContaining(placeholders(message)));
    }
  });

  test.for([
    ["1230", { algorithm: "" }, /^algorithm cannot be an empty value\./],
    ["8672543.1", { algorithm: "bfs", budget: 1 }, /budget of 1 expansion\. .* at least \d moves? away/],
    ["*", { goal: "W*" }, /start has 1 cup and/],
    ["1230", { case: 12_345_678 }, /“12345678”/],
    ["1230", { size: "12345678901x2" }, /“12345678901x2”/],
    ["0070\n12345678.", {}, /0070 is neither/],
    ["1,7,2\n6,0,\n4,5,8", {}, /^Row 2, column 3 is empty/],
    ["1,7,2\n6,#DIV/0!,0\n4,5,8", {}, /^Row 2, column 2 holds “#DIV\/0!”/],
    ["RGB_BGR", {}, /give rules/],
  ])("the message for %j with %j matches %s", ([input, options, message]) =>
    expect(solve(input, options)).rejects.toThrow(message),
  );

  test.for([
    ["no-board", ""],
    ["too-much-text", " ".repeat(65_537)],
    ["stray-symbol", "WWR*BBB"],
    ["not-a-frog", "WW1*BB"],
    ["not-a-tile", "1234W678."],
    ["no-gap", "12345678"],
    ["no-empty-cup", "WWBB"],
    ["second-gap", "1234567.."],
    ["tile-twice", "12345677."],
    ["tile-too-high", "12345679."],
    ["tile-left-out", "1245678."],
    ["ragged", "1 2 3\n4 5\n6 7 0"],
    ["which-size", "412503"],
    ["no-rectangle", "1 2 3 4 0"],
    ["size-disagrees", "4\n12345678."],
    ["cups-disagree", "4\nW*B"],
    ["bad-frame", `${Array.from({ length: 22 }, (_, tile) => (tile === 10 ? "10\n" : tile)).join(" ")}`],
    ["too-many-cells", Array.from({ length: 121 }, (_, tile) => tile).join(" ")],
    ["too-many-cups", `*${"W".repeat(31)}`],
    ["second-board", "W*B", { goal: "B*W *WB" }],
    ["third-board", "W*B B*W *WB"],
    ["several-puzzles", "Case 1: 1230\nCase 2: 1023"],
    ["no-such-case", "1230", { case: 2 }],
    ["which-cases", "1230 1203 1023 1230"],
    ["unpaired", "1230", { each: "pair" }],
    ["odd-header", "2026\n12345678."],
    ["not-understood", "12345678.\n4 5"],
    ["mixed-puzzles", "1230\nW*B"],
    ["rows-differ", "W*B\nW*BB"],
    ["frames-differ", "1230\n12345678."],
    ["unknown-goal", "1230", { goal: "spiral" }],
    ["only-moves", "D2 R U L"],
    ["side-by-side", "172 736 135\n630 028 248\n458 514 076"],
    ["empty-cell", "1,\n3,0"],
    ["broken-cell", "1,#REF!\n3,0"],
    ["other-symbols", ">_<\n^_^"],
    ["gap-lost", "start,goal\n12345678,12345678."],
    ["row-too-wide", "start,goal\n1230,1230,1230\n1230,1230", { case: 1 }],
    ["number-too-large", "1230", { case: 12_345_678 }],
  ])("%s comes with every detail that its message needs", async ([reason, input, options]) => {
    const error = await expectError(solve(input, options), codes);
    expect(error.reason).toBe(reason);
    expect(Object.keys(error.details)).toEqual(
      expect.arrayContaining(placeholders(WORDING.en.errors[reason])),
    );
  });
});

test.for(["WWW*BXB", "WW*BXW", "W_B*WB"])(
  "the typo in %s is a second gap, and does not make two rows",
  async (text) => {
    await expect(solve(text)).rejects.toMatchObject({ code: "many-gaps" });
  },
);

test.for(["12345678.", "1 2 3 4 5 6 7 8 0", "[1,2,3,4,5,6,7,8,None]"])(
  "a start whose gap is None takes the goal %s",
  async (goal) => {
    expect((await solve("[1,2,3,4,5,6,7,None,8]", { goal })).moves).toBe(1);
  },
);

describe("no board is misread in silence", () => {
  const [A, C, G] = ["123046758", "123456708", "123456780"];
  const movesOf = async (text) => (await solveAll(text)).map(({ moves }) => moves);
  const reasonsOf = async (text) =>
    (await solveAll(text)).map(({ notes }) => notes.map(({ reason }) => reason));

  test.for(["destination", "expected", "gaol", "期望状态"])("the column %s is the goal", async (name) => {
    const text = `id,start,${name}\n1,${A},${C}\n2,${G},${C}`;
    expect(await movesOf(text)).toEqual([2, 1]);
    expect(await reasonsOf(text)).toEqual([["goal-guessed"], ["goal-guessed"]]);
  });

  test("a GBK table keeps its goal", async () => {
    const header = Buffer.from("d0f2bac52cb3f5cabcd7b4ccac2cd7eed6d5d7b4ccac", "hex"); // 序号,初始状态,最终状态
    expect(await movesOf(Buffer.concat([header, Buffer.from(`\n1,${A},${C}`)]))).toEqual([2]);
  });

  test.for([`start,a,b\n${A},${C},${C}\n${C},${A},${A}`, `start,a\n${A},${C}\n${C},none`])(
    "every row of %j says that a column was not used",
    async (text) => {
      expect(await movesOf(text)).toEqual([3, 1]);
      expect(await reasonsOf(text)).toEqual([["board-ignored"], ["board-ignored"]]);
    },
  );

  test.for([
    [`name,start\na,${A}\nb,${G}\nGoal: ${C}`, [2, 1]],
    [`name,start\na,${A}\nGoal,${C}`, [2]],
    [`name,start\na,${A}\nGoal:\n1 2 3\n4 5 6\n7 0 8`, [2]],
    [`name,start\na,${A}\nfinal exam,${C}`, [3, 1]],
    [`  name  goal  start\n0  a  ${C}  ${A}\n1  very easy  ${G}  ${C}\n\n[2 rows x 3 columns]`, [2, 1]],
    [`easy ${A} ${C}`, [2]],
  ])("%j takes %j moves", async ([text, moves]) => {
    expect(await movesOf(text)).toEqual(moves);
  });

  test.for([`Get to ${C} from ${A}.`, `From ${A} to ${C}.`, `to: ${C}\nfrom: ${A}`])(
    "%j starts at the board after from",
    async (text) => {
      expect(await solve(text)).toMatchObject({ start: "123.46758", goal: "1234567.8" });
    },
  );

  test.for([
    [`name,start\na,${A}\nGoal: 123456788`, /In the goal: Line 3/],
    [`name start goal\na ${A} ${C}\nb NaN ${G}\nc ${C} ${G}`, /Row 3.*“NaN”/],
    [`  name      start       goal\n0    a  ${A}  ${C}\n1    b        NaN  ${G}`, /Row 3.*“NaN”/],
    [`name start goal\na ${A} ${C}\nb    ${G}\nc ${C} ${G}`, /Row 3/],
    [`283104765\nstart,goal\n${A},${C}`, /Line 1: this board is not in the table/],
    [`start,goal\n${A},${C},283104765`, /Line 2 has more fields/],
    [`${A}\nl23456708`, /“l”/],
    ["r23046758", /“r”/],
    ["123 123 123\n4.6 456 456\n758 7.8 78.", /side by side/],
    ["12345678\n12345687\n21345678", /no gap/],
  ])("%j is refused with %s", async ([text, message]) => {
    await expect(solveAll(text)).rejects.toThrow(message);
  });

  test.for([
    `${A}\n${C}`,
    `${A} ${C}`,
    "1 2 3\n0 4 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8",
    `${A}\n${C}\n283104765`,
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
});

test("one digit too many is named as a likely cause", async () => {
  await expect(solve("123.467588")).rejects.toThrow(/tile 8 appears twice.* one cell too many/);
  await expect(solve("123.46755")).rejects.toThrow(/and 8 is missing\.$/);
});

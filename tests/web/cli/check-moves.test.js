import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { hopslide, inProject, launch, scratchFolder } from "../helpers/command.js";

async function marked(input, ...flags) {
  const { status, stdout, stderr } = await hopslide(["check", "moves", ...flags], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return Papa.parse(stdout.trimEnd()).data;
}

test("each row is marked, and a bad one does not stop the rest", async () => {
  const about = (words) => expect.stringContaining(words);
  const rows = [
    ["Ada,123.46758,,RDR", "true", "3", "3", ""],
    ["Bo,123.46758,,RDD", "false", "3", "3", about("Move 3 is not legal")],
    ["Cy,123.46757,,RDR", "", "", "", about("The puzzle cannot be read")],
    ["Di,123.46758,,RQ", "", "", "3", about("The moves cannot be read")],
    ['"Ed,123.46758,,RD', "false", "2", "3", about("do not end at the goal")],
    ['Fay,123.46758,,"1, 1, 4,\n5, 8"', "true", "5", "3", about("2 moves more than the fewest")],
    ["Gus,123.46758,,4,5,8", "", "", "", about("more fields than the header")],
    ["Hal,123.46758,1234.6758,R", "true", "1", "1", ""],
    ["Io,123.46758", "false", "0", "3", about("no moves")],
  ];
  const [header, ...result] = await marked(["Name,Start,Goal,Moves", ...rows.map(([row]) => row)].join("\n"));
  expect(header).toEqual(["Name", "Start", "Goal", "Moves", "solved", "length", "fewest", "comment"]);
  expect(result.map((row) => row.slice(4, 8))).toEqual(rows.map(([, ...marks]) => marks));
});

test.for([
  ["name,start,target,moves\nA,12345678.,123.46758,LUL"],
  ["name,start,目标,moves\nA,12345678.,123.46758,LUL"],
  ["name,Goal state,start,moves\nA,123.46758,12345678.,LUL"],
  ["Goal: 123.46758\nname,start,moves\n\nA,12345678.,LUL"],
  ["start,goal,moves\n1.23046758E+08,123456780,RDR"],
  ['start,moves\n123.46758,"1234.6758 1234567.8 12345678."'],
  ["start,goal,moves\n12345678.,,LUL", "--goal", "123.46758"],
  ["start,goal,moves\n123.46758,12345678.,RDR", "--goal", "snail"],
])("the puzzle of a row is the one that the solver finds in %j", async ([table, ...flags]) => {
  expect((await marked(table, ...flags)).at(-1).slice(-4)).toEqual(["true", "3", "3", ""]);
});

test("what a spreadsheet did to a row is named in its comment", async () => {
  const rows = await marked("start,goal,moves\n13425786,123456780,RDRD\n123046758,,4/5/2008\nNaN,,R");
  expect(rows.slice(1).map((row) => [row[3], row[6]])).toEqual([
    ["true", expect.stringContaining("was read as 013425786")],
    ["", expect.stringContaining("turned them into a date")],
    ["", expect.stringContaining("Row 4, column “start”, holds “NaN”")],
  ]);
});

test("--goal may use a row's own symbols for the frogs", async () => {
  const [, row] = await marked("start,moves\n●_○,1 3 2", "--goal", "○_●");
  expect(row.slice(2)).toEqual([
    "true",
    "3",
    "3",
    expect.stringContaining("“●” was taken for the white frogs"),
  ]);
});

test("a custom board is marked by its own columns", async () => {
  const rows = await marked("start,goal,rules,moves\na.b/cde,abe/cd.,grid,RD\n123.46758,,,RDR");
  expect(rows.slice(1).map((row) => row.slice(4))).toEqual([
    ["true", "2", "2", ""],
    ["true", "3", "3", ""],
  ]);
});

test("a student's text never becomes a formula, and -1 stays a number", async () => {
  const texts = ["=1+1", "+1", "-1+1", "@SUM(A1)", " =A1", "\t=A1"];
  const rows = await marked(`name,start,moves\n${texts.map((text) => `${text},21345678.,-1`).join("\n")}`);
  expect(rows.slice(1).map(([name, , moves, , , fewest]) => [name, moves, fewest])).toEqual(
    texts.map((text) => [`'${text}`, "-1", "-1"]),
  );
});

test("a file from Excel keeps its separator and line endings, and is marked as UTF-8", async () => {
  const file = Buffer.from("name;start;moves\r\n\xd5\xc5;W*B;1 3 2\r\n", "latin1");
  const { stdout } = await hopslide(["check", "moves", "--encoding", "gbk"], file);
  expect(stdout).toBe("\uFEFFname;start;moves;solved;length;fewest;comment\r\n张;W*B;1 3 2;true;3;3;\r\n");
  expect(await hopslide(["check", "moves"], file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--encoding"),
  });
});

test("a file without the columns is rejected", async () => {
  expect(await hopslide(["check", "moves"], "name,score\n123.46758,RDR\n")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("start and moves"),
  });
});

test.for(["sep=;", "三班;;", "Class 3, week 2\r\n"])(
  "the row %j may stand above the header",
  async (above) => {
    const { status, stdout } = await hopslide(
      ["check", "moves"],
      `${above}\r\nname;start;moves\r\n张三;123.46758;RDR\r\n`,
    );
    expect({ status, stdout }).toEqual({
      status: 0,
      stdout: `${above}\r\nname;start;moves;solved;length;fewest;comment\r\n张三;123.46758;RDR;true;3;3;\r\n`,
    });
  },
);

test("marking a table again replaces its marks", async () => {
  const header = "start,moves,solved,length,fewest,comment,grade\n";
  const { stdout } = await hopslide(
    ["check", "moves"],
    `${header}123.46758,RDR,false,0,3,There are no moves.,A\n`,
  );
  expect(stdout).toBe(`${header}123.46758,RDR,true,3,3,,A\n`);
});

test.for([
  [
    "a target column below empty rows",
    `name,start,target,moves\n${",,,\n".repeat(60)}A,12345678.,123.46758,LUL`,
  ],
  ["a target column with rules", "start,target,moves\n123/456/78.,123/.46/758,LUL", "--rules", "grid"],
  ["a named goal above the header", "Goal: blank-first\nname,start,moves\nA,12534.678,ULL"],
  [
    "a goal above the header, with rules",
    "Goal: 123/.46/758,,\nname,start,moves\nA,123/456/78.,LUL",
    "--rules",
    "grid",
  ],
  ["Chinese headers", "姓名,目标状态,初始状态,走法\n张三,123.46758,12345678.,左上左"],
  [
    "a form's headers",
    "Timestamp,Your name,Your start position,Your moves,How many moves?\n9:41,A,123.46758,RDR,3",
  ],
  ["a column that is named by a flag", "start,Q2\n123.46758,RDR", "--moves-column", "q2"],
  ["ids that are not boards", "id,start,moves\n202310456,123046758,RDR"],
])("a sheet with %s is marked against the right goal", async ([, table, ...flags]) => {
  expect((await marked(table, ...flags)).at(-1).slice(-4)).toEqual(["true", "3", "3", ""]);
});

test.for([
  ["an id that could be a goal", "id,start,moves\n120345678,123046758,RDR", /“id” holds boards too/],
  ["a mistyped goal above the header", "Gaol: 123.46758\nstart,moves\n12345678.,LUL", /not in the table/],
  ["no clear column of moves", "start,Q1,Q2\n123.46758,RDR,3", /start, Q1, Q2.*--moves-column/],
  ["over 10,000 rows", `start,target,moves\n${"1230,1203,L\n".repeat(10_001)}`, /up to 10000/],
])("a sheet with %s is refused", async ([, table, message]) => {
  expect(await hopslide(["check", "moves"], table)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("the second reading is named, in the language that is asked for", async () => {
  const table = "start,moves\n123.46758,LUL\nW*B,0 2 1\n123.46758,RDD";
  const commentsIn = async (...flags) => (await marked(table, ...flags)).slice(1).map((row) => row.at(-1));
  expect(await commentsIn()).toEqual(
    [/moves of the tiles/, /counted from 0/, /Move 3/].map((words) => expect.stringMatching(words)),
  );
  expect((await commentsIn("--lang", "zh-TW"))[2]).toBe("第 3 步不合規則：會走出棋盤。");
  const { child, ended } = launch(process.execPath, [inProject("lib/cli.js"), "check", "moves"], {
    env: { ...process.env, LC_ALL: "zh_CN.UTF-8" },
  });
  child.stdin.end(table);
  if (process.platform !== "win32") expect((await ended).stdout).toContain("第 3 步不合规则");
});

test("the other cells come back as they were, and marking twice changes nothing", async () => {
  const table = "name,bonus,start,goal,rules,moves\n=A1,-0.5,123.46758,,,- R\n@Bo,-1E-3,+-.,+.-,row,1\n";
  const once = (await hopslide(["check", "moves"], table)).stdout;
  expect(
    Papa.parse(once)
      .data.slice(1, 3)
      .map((row) => [...row.slice(0, 3), ...row.slice(6, 8)]),
  ).toEqual([
    ["'=A1", "-0.5", "123.46758", "false", "1"],
    ["'@Bo", "-1E-3", "'+-.", "true", "1"],
  ]);
  const twice = (await hopslide(["check", "moves"], once)).stdout;
  expect(Papa.parse(twice).data).toEqual(Papa.parse(once).data);
});

test("`fewest` is left out when memory runs out, and the row is still marked", async () => {
  const [, row] = await marked("start,moves\nWWWWWWWWWW*BBBBBBBBBB,10 12", "--memory", "1");
  expect(row.slice(2, 5)).toEqual(["false", "2", ""]);
});

test("--out writes a file for a spreadsheet, and never over the sheet itself", async () => {
  const folder = scratchFolder();
  const [sheet, out] = ["sheet.csv", "marked.csv"].map((name) => join(folder, name));
  const table = "姓名,start,moves\n张三,123.46758,RDR\n";
  writeFileSync(sheet, table);
  expect(await hopslide(["check", "moves", sheet, "--out", out])).toEqual({
    status: 0,
    stdout: "",
    stderr: "",
  });
  expect(readFileSync(out, "utf8")).toBe(
    "\uFEFF姓名,start,moves,solved,length,fewest,comment\n张三,123.46758,RDR,true,3,3,\n",
  );
  const again = await hopslide(["check", "moves", sheet, "--out", `${folder}/./sheet.csv`]);
  expect([again.status, readFileSync(sheet, "utf8")]).toEqual([2, table]);
});

test.skipIf(process.platform === "win32").for([
  ["check moves > out", `start,moves\n${"123.46758,RDR\n".repeat(200)}`],
  ["check moves --out out", `start,moves\n${"123.46758,RDR\n".repeat(200)}`],
  ["generate 12345678. --moves 9 --count 200 --seed 1 > out", ""],
  ["explore --dot > out", "1 2 3/4 5 ."],
])("a write that is cut short is an error: %s", async ([command, input]) => {
  const cwd = scratchFolder();
  const script = `ulimit -f 2; trap '' XFSZ; "$0" "$1" ${command}`;
  const { child, ended } = launch("sh", ["-c", script, process.execPath, inProject("lib/cli.js")], { cwd });
  child.stdin.end(input);
  expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot write") });
  expect(statSync(join(cwd, "out")).size).toBeGreaterThan(0);
});

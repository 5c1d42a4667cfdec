import Papa from "papaparse";
import { expect, test } from "vitest";
import { hopslide } from "../helpers/command.js";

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
    ["Cy,123.46757,,RDR", "false", "", "", about("The puzzle cannot be read")],
    ["Di,123.46758,,RQ", "false", "", "3", about("The moves cannot be read")],
    ['"Ed,123.46758,,RD', "false", "2", "3", about("do not end at the goal")],
    ['Fay,123.46758,,"1, 1, 4,\n5, 8"', "true", "5", "3", about("2 moves more than the fewest")],
    ["Gus,123.46758,,4,5,8", "false", "", "", about("more fields than the header")],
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
    ["false", expect.stringContaining("turned them into a date")],
    ["false", expect.stringContaining("Row 4, column “start”, holds “NaN”")],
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
  expect(await hopslide(["check", "moves"], "board,answer\n123.46758,RDR\n")).toEqual({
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

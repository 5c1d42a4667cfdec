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

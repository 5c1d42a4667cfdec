import { checkMoves } from "hopslide";
import { expect, test } from "vitest";
import { expectError } from "../helpers/cases.js";

test.for([
  ["123.46758", "RDR", {}, { solved: true, moves: 3, fewest: 3 }],
  ["123.46758", "1 1 4 5 8", {}, { solved: true, moves: 5, fewest: 3 }],
  ["123.46758", "LUL", {}, { solved: true, moves: 3, fewest: 3 }],
  ["123.46758", "LUL", { letters: "gap" }, { solved: false, moves: 3, fewest: 3, illegal: 1 }],
  ["123.46758", "RD", {}, { solved: false, moves: 2, fewest: 3 }],
  ["123.46758", "RDRR", {}, { solved: false, moves: 4, fewest: 3, illegal: 4 }],
  ["123.46758", "4\nRDR", {}, { solved: false, moves: 3, fewest: 3 }],
  ["123.46758", "R", { goal: "1234.6758" }, { solved: true, moves: 1, fewest: 1 }],
  ["123.46758", "", {}, { solved: false, moves: 0, fewest: 3 }],
  ["12345678.", "", {}, { solved: true, moves: 0, fewest: 0 }],
  ["21345678.", "LU", {}, { solved: false, moves: 2, fewest: -1 }],
  ["W*B", "1 3 2", {}, { solved: true, moves: 3, fewest: 3 }],
])("from %s, %j with %j", async ([input, text, options, expected]) => {
  const { solved, moves, fewest, illegal } = await checkMoves(input, text, options);
  expect({ solved, moves, fewest, illegal }).toEqual(expected);
});

test("moves that cannot be read, and an unknown reading, are errors", async () => {
  await expect(checkMoves("123.46758", "RQ")).rejects.toMatchObject({ reason: "not-a-move" });
  await expectError(checkMoves("123.46758", "R", { letters: "mine" }), ["bad-option"], /gap, tile/);
});

import { expect, test } from "vitest";
import { readTextFile } from "../../../../web/features/editor/files.ts";

test.for([
  ["UTF-16 with CR LF", Buffer.from("\uFEFFW*B\r\nB*W\r\n", "utf16le"), { text: "W*B\nB*W" }],
  ["GBK", Buffer.from("d1f9c0fd0a572a42", "hex"), { text: "\uFFFD\uFFFD\uFFFD\uFFFD\nW*B" }],
  ["invalid text", "13524478.\n46758123.", { text: "13524478.\n46758123." }],
  [".xlsx", Buffer.from("504b03041400", "hex"), { problem: "workbook" }],
  [".xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), { problem: "workbook" }],
  [".png", Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108", "hex"), { problem: "notText" }],
  ["a list that would be cut off", "12345678.\n".repeat(7000), { problem: "tooLarge" }],
])("a file of %s", async ([, contents, expected]) => {
  expect(await readTextFile(new Blob([contents]))).toEqual(expected);
});

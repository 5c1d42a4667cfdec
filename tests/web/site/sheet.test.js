import { expect, test } from "vitest";
import { wrap } from "../../../web/site/sharing/sheet.ts";

test("text is wrapped between words, and never before Chinese punctuation", () => {
  expect(wrap("A queue returns the first", 95, 10)).toEqual(["A queue returns", "the first"]);
  expect(wrap("树里有它，所以跳过。", 40, 10)).toEqual(["树里有", "它，所以", "跳过。"]);
});

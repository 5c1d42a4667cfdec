import { describe, test } from "vitest";
import { readCases, runCase } from "../helpers/cases.js";

describe.for([
  "contest",
  "boards",
  "searches",
  "course",
  "notations",
  "refusals",
  "files",
  "tables",
  "rules",
  "misreads",
  "marks",
])("%s.jsonl", (file) => {
  test.for(readCases(file))("line $line: $name", runCase);
});

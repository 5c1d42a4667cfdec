import { describe, test } from "vitest";
import { readCases, runCase } from "./cases.js";

/** The cases with `layers` need `explore`, which the library does not have yet. */
const isSupported = (one) => !one.layers;

describe.for(["contest", "boards", "searches", "notations", "refusals"])("%s.jsonl", (file) => {
  test.for(readCases(file).filter(isSupported))("line $line: $name", runCase);
});

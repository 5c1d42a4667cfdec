// The file that Share calls "Trace as CSV".
import { expect, test } from "vitest";
import { recordSearch } from "../../../web/features/search/lesson.ts";
import { WORDING } from "../../../web/features/search/wording.ts";
import { pageMessagesIn } from "../../../web/site/page-wording.ts";
import { fileNameOf } from "../../../web/site/sharing/search-sheet.ts";
import { traceTable } from "../../../web/site/sharing/trace-table.ts";
import { openSession, waitForResult } from "../helpers/session.js";

const { signal } = new AbortController();

test.for([
  ["idastar", "hopslide-trace-idastar-manhattan.csv", /"Bound".*too far \(f 7\)/s],
  ["bidirectional", "hopslide-trace-bidirectional.csv", /The goal's queue: \[1238\.4765\]/],
])("the trace of %s has its own name and words", async ([algorithm, name, words]) => {
  const session = openSession(`#start=2831647.5&goal=1238.4765&mode=search&algorithm=${algorithm}`);
  const { parsed } = await waitForResult(session);
  const recording = await recordSearch(parsed, signal);
  expect(fileNameOf("trace", parsed, "csv")).toBe(name);
  expect(await traceTable(parsed, recording, WORDING.en, pageMessagesIn("en"), signal, () => {})).toMatch(
    words,
  );
});

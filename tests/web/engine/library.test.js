import { getEventListeners } from "node:events";
import { solve } from "hopslide";
import { describe, expect, test, vi } from "vitest";
import { expectError } from "../helpers/cases.js";

const SAMPLE = "12345678.\n123.46758";
/** A 5×5 in reverse. IDA* neither finishes it nor runs out of memory, so only its caller can end it. */
const ENDLESS = ". 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1";

const expectWorking = async () => expect((await solve(SAMPLE)).moves).toBe(3);

describe("the result", () => {
  test("has the documented fields and no others", async () => {
    expect(await solve("w*b", { algorithm: "bfs", goal: "*wb" })).toEqual({
      start: "W*B",
      goal: "*WB",
      steps: [{ piece: "W", from: 0, to: 1, direction: "right" }],
      goalAssumed: false,
      moves: 1,
      path: ["W*B", "*WB"],
      notes: [],
      atLeast: 1,
      optimal: true,
      algorithm: "bfs",
      stats: { expanded: 1, generated: 1, stored: 2 },
    });
  });

  test.for([
    ["123.46758", "12345678."],
    ["WW*B", "B*WW"],
  ])("says that %s was given the goal %s", async ([start, goal]) => {
    expect(await solve(start)).toMatchObject({ goal, goalAssumed: true });
  });

  test.for(["21345678.", "*WWB *WBB"])("reports without a search that %s has no route", async (input) => {
    const unreachable = { moves: -1, path: [], reason: expect.stringMatching(/\w/), stats: { expanded: 0 } };
    expect(await solve(input)).toMatchObject(unreachable);
  });

  test("is the same for bytes as for text", async () => {
    expect(await solve(new TextEncoder().encode(SAMPLE))).toEqual(await solve(SAMPLE));
  });
});

describe("signal", () => {
  test("aborted beforehand, rejects with its reason", async () => {
    const reason = new Error("never mind");
    await expect(solve(SAMPLE, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    await expectWorking();
  });

  test("aborted just after the call, rejects", async () => {
    const controller = new AbortController();
    const search = solve(SAMPLE, { signal: controller.signal });
    controller.abort();
    await expect(search).rejects.toMatchObject({ name: "AbortError" });
    await expectWorking();
  });

  test("aborted during a search, rejects; other searches run beside it and after it", async () => {
    const controller = new AbortController();
    let search;
    await new Promise((onProgress, onFailure) => {
      search = solve(ENDLESS, { algorithm: "idastar", signal: controller.signal, onProgress });
      search.catch(onFailure);
    });
    await expectWorking();
    controller.abort();
    await expect(search).rejects.toBe(controller.signal.reason);
    await expectWorking();
  });

  test("is released when the search ends", async () => {
    const { signal } = new AbortController();
    await solve(SAMPLE, { signal });
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});

describe("onProgress", () => {
  test("ends on the counts of the result", async () => {
    const onProgress = vi.fn();
    const { stats } = await solve("8672543.1", { algorithm: "bfs", onProgress });
    expect(onProgress).toHaveBeenLastCalledWith(expect.objectContaining(stats));
  });

  test("reports counts that grow", async () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => reports.push(progress) === 3 && controller.abort();
    const search = solve(ENDLESS, { algorithm: "idastar", signal: controller.signal, onProgress });
    await expect(search).rejects.toMatchObject({ name: "AbortError" });
    expect(reports).toHaveLength(3);
    expect(reports[2].expanded).toBeGreaterThan(reports[0].expanded);
    expect(reports[2].atLeast).toBeGreaterThanOrEqual(reports[0].atLeast);
  });

  test("that throws ends the search with its error", async () => {
    const thrown = new Error("in the callback");
    const onProgress = () => {
      throw thrown;
    };
    await expect(solve(ENDLESS, { algorithm: "idastar", onProgress })).rejects.toBe(thrown);
    await expectWorking();
  });
});

// tests/cases/refusals.jsonl has the errors that a puzzle's text can have.
describe("errors", () => {
  test.for([
    { goalTest: "later" },
    { order: "ULR" },
    { memory: 0 },
    { memory: 1.5 },
    { reach: -1 },
    { size: "big" },
    { goal: "sideways" },
    { algoritm: "bfs" },
  ])("%j is a bad-option", (options) => expectError(solve(SAMPLE, options), ["bad-option"]));

  test.for([undefined, null, 123456780])("%s is not text", (input) => expectError(solve(input), ["empty"]));

  test("text may fill 64 KiB and no more", async () => {
    expect((await solve(SAMPLE.padEnd(64 * 1024))).moves).toBe(3);
    await expectError(solve(SAMPLE.padEnd(64 * 1024 + 1)), ["too-large"]);
  });

  test("a search that outgrows its memory gives limit, and the engine goes on", async () => {
    const onProgress = vi.fn();
    await expectError(solve(ENDLESS, { algorithm: "bfs", memory: 2, onProgress }), ["limit"], "2 MB");
    expect(onProgress.mock.lastCall[0].bytes).toBeLessThanOrEqual(2 * 2 ** 20);
    await expectWorking();
  });

  test("a search that spends its budget gives limit", () =>
    expectError(solve(ENDLESS, { budget: 500 }), ["limit"], "500"));
});

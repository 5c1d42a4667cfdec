// How the service keeps and frees the searches that can be resumed.

import { expect, test } from "vitest";
import { createService } from "../../../web/engine/service.ts";

/** A service whose searches never end, and take one step a round. `live` has those that are not freed. */
function serviceWithEndlessSearches() {
  const live = new Set();
  class Engine {
    solve(name) {
      let round = -1;
      live.add(name);
      return {
        advance: () => ++round < 0,
        progress: () => ({ round }),
        result: () => ({ value: `${name} ${round}` }),
        delete: () => expect(live.delete(name)).toBe(true),
      };
    }
  }
  const pause = () => new Promise(setImmediate);
  return { live, pause, service: createService(async () => ({ Engine }), pause) };
}

test("a search pauses at its limit, goes on at the next call, and is freed on release", async () => {
  const { service, live } = serviceWithEndlessSearches();
  expect((await service.run(1, "solve", ["first"], { key: 1, round: 5 })).value).toBe("first 5");
  expect((await service.run(2, "solve", ["second"], { key: 1, seconds: 0 })).value).toBe("first 6");
  service.release(1);
  expect([...live]).toEqual([]);
});

test("a search that is released before it starts, or while it runs, is freed", async () => {
  const { service, live, pause } = serviceWithEndlessSearches();
  for (const id of [1, 2]) {
    const running = service.run(id, "solve", ["search"], { key: 1 });
    if (id === 2) await pause();
    service.cancel(id);
    service.release(1);
    expect([await running, ...live]).toEqual([undefined]);
  }
});

test("only the latest paused searches are kept", async () => {
  const { service, live } = serviceWithEndlessSearches();
  for (const key of [1, 2, 3]) await service.run(key, "solve", [key], { key, round: 0 });
  expect([...live]).toEqual([2, 3]);
});

// A goal test that the user chose stays. One that came with an algorithm goes with it.
import { expect, test } from "vitest";
import { reduce } from "../../../../web/widget/state/actions.ts";
import { addressOf, parseAddress } from "../../../../web/widget/state/address.ts";
import { goalTestFor } from "../../../../web/widget/state/method.ts";
import { valuesOf } from "../../../../web/widget/state/state.ts";

const pick = (algorithm) => (state) =>
  reduce(state, { type: "method", method: { algorithm, ...goalTestFor(algorithm, valuesOf(state)) } });
const reload = (state) => parseAddress(addressOf(state));
const example = (state) => reduce(state, { type: "choose", values: { start: "WW*BB" } });
const setByHost = (state) => reduce(state, { type: "set", values: { goalTest: "expand" } });

test.for([
  ["A* brings its own", "", [pick("astar")], "expand"],
  ["it goes with A*", "", [pick("astar"), pick("greedy"), pick("bfs")], undefined],
  ["it goes after a reload", "", [pick("astar"), reload, pick("bfs")], undefined],
  ["it goes after another example", "", [pick("astar"), example, pick("bfs")], undefined],
  ["the user's stays", "goal-test=expand", [pick("astar"), reload, example, pick("bfs")], "expand"],
  ["the user's stays under A*", "goal-test=generate", [pick("astar")], "generate"],
  ["the host's stays", "", [pick("astar"), setByHost, pick("bfs")], "expand"],
  ["an old link to A* keeps its meaning", "algorithm=astar", [reload], undefined],
])("%s", ([, link, steps, goalTest]) => {
  const state = steps.reduce(
    (before, step) => step(before),
    parseAddress(`start=4137265.8&mode=search&${link}`),
  );
  expect(valuesOf(state).goalTest).toBe(goalTest);
});

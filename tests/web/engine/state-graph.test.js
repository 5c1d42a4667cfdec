import { explore, stateGraph } from "hopslide";
import { expect, test } from "vitest";
import { hopslide } from "../helpers/command.js";
import { expectLegalPath } from "../helpers/paths.js";

const ONE_WAY = "row; W right; B left";

test("lists the positions in the order of BFS, and an edge for each move", async () => {
  expect(await stateGraph("W*B", { reach: 1 })).toEqual({
    positions: ["W*B", "*WB", "WB*"],
    depths: [0, 1, 1],
    edges: [
      [0, 1],
      [0, 2],
      [1, 0],
      [2, 0],
    ],
    notes: expect.any(Array),
  });
  const { positions, edges } = await stateGraph("WW*BB");
  expect(new Set(positions).size).toBe(30);
  for (const path of edges.map((edge) => edge.map((node) => positions[node])))
    expectLegalPath({ start: path[0], goal: path[1], moves: 1, path });
});

test.each([
  ["WWW*BBB", {}],
  ["2 1 3/4 5 .", {}],
  ["8672543.1", {}],
  [".abcde .edcba", { rules: "ring 2" }],
  ["WW.BB BB.WW", { rules: ONE_WAY }],
])("has the layers that explore counts for %s", async (input, options) => {
  const layers = [];
  for (const depth of (await stateGraph(input, options)).depths) layers[depth] = (layers[depth] ?? 0) + 1;
  expect(layers).toEqual((await explore(input, options)).layers);
});

test("needs no goal on a board with rules, and gives a one-way move one edge", async () => {
  expect(await stateGraph("W.", { rules: "row; W right" })).toMatchObject({
    positions: ["W.", ".W"],
    edges: [[0, 1]],
  });
});

test("more than 200,000 positions is a limit, and so is too little memory", async () => {
  await expect(stateGraph("WWWWWWWW*BBBBBBBB")).rejects.toMatchObject({ code: "limit", message: /200,000/ });
  await expect(stateGraph("8672543.1", { memory: 1 })).rejects.toMatchObject({
    code: "limit",
    message: /1 MB/,
  });
});

test("explore --dot prints the same graph", async () => {
  const { status, stdout } = await hopslide(["explore", "--dot"], "WW*BB");
  const { positions, edges } = await stateGraph("WW*BB");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^digraph \{\n.*\n\}\n$/s);
  expect([...stdout.matchAll(/label="(.*)"/g)].map(([, label]) => label)).toEqual(positions);
  expect([...stdout.matchAll(/(\d+) -> (\d+)/g)].map(([, from, to]) => [Number(from), Number(to)])).toEqual(
    edges,
  );
});

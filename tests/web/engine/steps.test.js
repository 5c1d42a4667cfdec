import { solve } from "hopslide";
import { expect, test } from "vitest";

test("each step names the tile, its cells and its direction", async () => {
  expect((await solve("12345678.", { goal: "123.46758" })).steps).toEqual([
    { piece: "8", from: 7, to: 8, direction: "right" },
    { piece: "5", from: 4, to: 7, direction: "down" },
    { piece: "4", from: 3, to: 4, direction: "right" },
  ]);
  expect((await solve("1 2/. 4/3 5")).steps.map(({ direction }) => direction)).toEqual(["up", "left"]);
});

test("there are none with no route, or at the goal", async () => {
  for (const start of ["21345678.", "12345678."]) expect((await solve(start)).steps).toEqual([]);
});

test.for([
  ["WWW*BBB", {}, true],
  ["1 2 3 4/5 10 6 8/9 14 7 12/13 . 11 15", { within: 1 }, true],
  ["aa 青 b .", { goal: ". b 青 aa", rules: "row 2" }, true],
  ["a b/c .", { goal: ". a/c b", rules: "grid" }, true],
  ["a b c d .", { goal: "d c b a .", rules: "ring 2" }, false],
  ["a b/c .", { goal: ". b/c a", rules: "king" }, false],
])("the steps of %s make its path", async ([start, options, hasDirections]) => {
  const { path, steps, moves } = await solve(start, options);
  const cellsOf = (text) => (text.includes(" ") ? text.split(/[ /]/) : [...text.replaceAll("/", "")]);
  const cells = cellsOf(path[0]);
  expect(moves).toBeGreaterThan(0);
  expect(steps).toHaveLength(moves);
  for (const [index, { piece, from, to, direction }] of steps.entries()) {
    expect(cells[from]).toBe(piece);
    [cells[from], cells[to]] = [cells[to], piece];
    expect(cells).toEqual(cellsOf(path[index + 1]));
    expect(direction !== undefined).toBe(hasDirections);
    if (direction) expect(["left", "up"].includes(direction)).toBe(to < from);
  }
});

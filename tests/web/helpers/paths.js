// The rules, written again from the notation alone, so that the tests do not share the solver's bugs.
import { expect } from "vitest";

/** A position in canonical notation, as its cells, the width of its rows and the cell of its gap. */
export function parse(position) {
  if (position.includes("*")) {
    return { cells: [...position], width: position.length, gap: position.indexOf("*") };
  }
  const isCompact = !position.includes("/");
  const cells = isCompact ? [...position] : position.split(/[ /]/);
  const width = isCompact ? 3 : cells.length / position.split("/").length;
  return { cells, width, gap: cells.indexOf(".") };
}

function isMove(before, after, reach) {
  const { cells, width, gap } = parse(before);
  const { cells: next, gap: to } = parse(after);
  const rows = Math.abs(Math.floor(gap / width) - Math.floor(to / width));
  const distance = rows + Math.abs((gap % width) - (to % width));
  const swapped = cells.with(gap, cells[to]).with(to, cells[gap]);
  return distance >= 1 && distance <= (before.includes("*") ? reach : 1) && swapped.join() === next.join();
}

const cellsOf = (position) =>
  position.includes(" ") ? position.split(/[ /]/) : [...position.replaceAll("/", "")];

/** With `rules`, tests/cpp holds each move to the table. Here the gap swaps with one piece, and the end fits the goal. */
function expectCustomPath({ start, goal, path }) {
  const boards = path.map(cellsOf);
  const changes = boards
    .slice(1)
    .map((cells, at) => cells.filter((symbol, cell) => symbol !== boards[at][cell]));
  expect(changes.filter((changed) => changed.length !== 2 || !changed.includes("."))).toEqual([]);
  expect(path[0]).toBe(start);
  expect(boards.at(-1)).toEqual(
    cellsOf(goal).map((symbol) => (symbol === "?" ? expect.any(String) : symbol)),
  );
}

/** The path joins start and goal in `moves` legal moves; or there is none, and a reason is given. */
export function expectLegalPath({ start, goal, moves, path, reason }, { reach = 3, rules } = {}) {
  expect(path).toHaveLength(moves + 1);
  if (moves < 0) {
    expect(reason).toMatch(/\w/);
    return;
  }
  if (rules) return expectCustomPath({ start, goal, path });
  expect([path[0], path.at(-1)]).toEqual([start, goal]);
  expect(path.find((position, step) => step > 0 && !isMove(path[step - 1], position, reach))).toBeUndefined();
}

// The moves that a solved game offers must be marked right, whatever the board and however the student wandered.
import { expect, test } from "vitest";
import { gapOf, movableCells, swapCells } from "../../../../web/core/path.ts";
import { isSolved } from "../../../../web/engine/check-moves.ts";
import { call, encodeRequest } from "../../../../web/engine/client.ts";
import { readMoves } from "../../../../web/engine/reading/moves/index.ts";
import { movesToHandIn } from "../../../../web/features/play/written-moves.ts";
import { GALLERY } from "../../../../web/site/gallery.ts";
import { randomOf } from "../../helpers/random.js";

const custom = (rules, start) => ({ rules, start, goal: start });
const BOARDS = [
  { start: "1 2/3 ." },
  { start: "1 2 3/4 5 ." },
  { start: "1 2/3 4/5 6/7 ." },
  { start: "1234.5678" },
  { start: "1 2 3 4 5/6 7 8 9 ." },
  { start: "1 2 3 4/5 6 7 8/9 10 . 11/12 13 14 15" },
  { start: "W*B" },
  { start: "WWW*BBB" },
  { start: "WWWW*BBBB", reach: 2 },
  { start: "WWWWWW*BBBBBB", reach: 5 },
  ...GALLERY.map(({ puzzle }) => puzzle),
  custom("grid", "12/3."),
  custom("grid", "UD/L."),
  custom("king", "=+-/@.#"),
  custom("torus", "123/4.5/678"),
  custom("row 2", "12.3"),
  custom("0>1 1>2 2>0", "1.2"),
];

test.for(BOARDS)("a game on $start is read back move for move", async ({ start, ...options }) => {
  const board = await call("parse", encodeRequest(start, options));
  const { pick } = randomOf(1);
  for (let game = 0; game < 150; game++) {
    let { cells } = board.start;
    const route = [gapOf(cells)];
    while (route.length < 2 + (game % 30) && movableCells(board, cells).length > 0) {
      route.push(pick(movableCells(board, cells)));
      cells = swapCells(cells, gapOf(cells), route.at(-1));
    }
    const puzzle = { ...board, goal: { cells } };
    const text = movesToHandIn(puzzle, route);
    expect(text).toMatch(/^\[\d+( \d+)*\]$/);
    const checked = readMoves(puzzle, text);
    expect([isSolved(checked), [...checked.route]], text).toEqual([true, route]);
  }
});

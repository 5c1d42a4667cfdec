// Known puzzles and moves, written in people's many ways, and then with one mistake.
import { expect, test } from "vitest";
import { call, encodeRequest } from "../../../../web/engine/client.ts";
import { HopslideError } from "../../../../web/engine/error.ts";
import { readMoves } from "../../../../web/engine/reading/moves/index.ts";
import { randomOf } from "../../helpers/random.js";
import { readingOf } from "../../helpers/reading.js";
import { moveWriter, randomWalk, withMistake } from "../../helpers/written-moves.js";
import { canonical, withTypo, writtenPuzzles } from "../../helpers/written-puzzles.js";

const summaryOf = (puzzles) => puzzles.map((boards) => boards.map(canonical).join(" > ")).join(" | ");
const isInDoubt = ({ notes }) => notes.includes("order-assumed") || notes.includes("goal-assumed");

test("at least three in four clean texts are read, and none as another puzzle", () => {
  const random = randomOf(1);
  let read = 0;
  for (let round = 0; round < 2000; round++) {
    const { puzzles, text } = writtenPuzzles(random);
    const reading = readingOf(text);
    if (reading.puzzles === summaryOf(puzzles)) read++;
    else expect(reading.error ?? isInDoubt(reading), JSON.stringify([text, reading])).toBeTruthy();
  }
  expect(read).toBeGreaterThan(1500);
});

const piecesIn = (text) => text.toUpperCase().replace(/[^1-9WB]/g, "");

/**
 * Whether a typo has made a valid text. It can add, drop or change a frog, or take away the mark of a gap that is then
 * found elsewhere. Either way the puzzles keep their boards, and the boards keep the pieces that are written.
 */
function isOtherValidText(clean, mistyped, expected, { puzzles, notes }) {
  const [before, after] = [expected, puzzles].map((summary) => summary.split(/ [>|] /));
  const changed = after.filter((board, at) => board !== before[at]);
  if (expected.replace(/[^>|]/g, "") !== puzzles.replace(/[^>|]/g, "") || changed.length > 1) return false;
  const was = before[after.findIndex((board, at) => board !== before[at])];
  if (was.includes("*"))
    return (
      piecesIn(changed[0]).length - piecesIn(was).length ===
      piecesIn(mistyped).length - piecesIn(clean).length
    );
  const isEmptyCellMoved = [clean, mistyped]
    .map((text) => text.replace(/[^,;\t|/]/g, "").length)
    .reduce((a, b) => a !== b);
  return (
    piecesIn(changed[0]) === piecesIn(was) &&
    (isEmptyCellMoved || notes.includes("hole-is-gap") || notes.includes("zero-restored"))
  );
}

test("with one typo, a text is read rightly or refused, unless the typo makes another valid text", () => {
  const random = randomOf(2);
  let refused = 0;
  for (let round = 0; round < 3000; round++) {
    const { puzzles, text } = writtenPuzzles(random);
    const mistyped = withTypo(text, random);
    const [expected, reading] = [summaryOf(puzzles), readingOf(mistyped)];
    if (reading.error) refused++;
    else if (reading.puzzles !== expected && !isInDoubt(reading))
      expect(
        isOtherValidText(text, mistyped, expected, reading),
        JSON.stringify([mistyped, expected, reading]),
      ).toBe(true);
  }
  expect(refused).toBeGreaterThan(1000);
});

const SAVED = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a byte order mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};
const SHEETS = {
  "a grid": [
    [
      [1, 2, 3],
      ["", 4, 6],
      [7, 5, 8],
    ],
    "123.46758",
  ],
  "a pair": [
    [
      ["目标", "", ""],
      [1, 2, 3],
      [4, 5, 6],
      [7, 8, ""],
      ["", "", ""],
      ["初始", "", ""],
      [1, 2, 3],
      [4, "", 6],
      [7, 5, 8],
    ],
    "1234.6758 > 12345678.",
  ],
  "a table": [
    [
      ["姓名", "goal", "start"],
      ["Li Wei", "123456780", "123046758"],
      ["José", "123456780", "13425786"],
    ],
    "123.46758 > 12345678. | .13425786 > 12345678.",
  ],
};

test.for(Object.keys(SHEETS))(
  "%s reads alike in all the ways that spreadsheets and Windows save it",
  (name) => {
    const [rows, puzzles] = SHEETS[name];
    const ways = [
      [",", ";", "\t"],
      ["\n", "\r\n", "\r"],
      ["", '"'],
      [0, 1],
      ["", "end", "empty rows"],
      Object.values(SAVED),
    ];
    const all = ways.reduce(
      (found, choices) => found.flatMap((way) => choices.map((choice) => [...way, choice])),
      [[]],
    );
    for (const [delimiter, lineEnd, quote, margin, ending, save] of all) {
      const padded = rows.map((row) => [...Array(margin).fill(""), ...row, ...Array(margin).fill("")]);
      const empty = Array(ending === "empty rows" ? 2 : 0).fill(padded[0].map(() => ""));
      const lines = [...empty, ...padded, ...empty].map((row) =>
        row.map((cell) => quote + cell + quote).join(delimiter),
      );
      const text = lines.join(lineEnd) + (ending ? lineEnd : "");
      expect(readingOf(save(text)).puzzles, JSON.stringify(text)).toBe(puzzles);
    }
  },
);

/** Whether the cells that these moves leave, in one of the ways to count them, take the walk's start to its goal. */
function reachesGoal({ first, moves: right, rows, columns }, froms) {
  const cells = [...first];
  for (const from of froms) {
    const gap = cells.indexOf(0);
    const isNear =
      rows > 1
        ? Math.abs(from - gap) === columns ||
          (Math.abs(from - gap) === 1 && Math.floor(from / columns) === Math.floor(gap / columns))
        : Math.abs(from - gap) <= 3;
    if (!isNear || from === gap || cells[from] === undefined) return false;
    [cells[gap], cells[from]] = [cells[from], 0];
  }
  return cells.join() === right.at(-1).cells.join();
}

test("right moves are never marked wrong, 19 in 20 are read, and wrong moves are never marked right", async () => {
  const random = randomOf(3);
  const ROUNDS = 1000;
  let unread = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const walk = randomWalk(random);
    const puzzle = await call("parse", encodeRequest(walk.start, { goal: walk.goal }));
    const write = moveWriter(walk, random);
    const markOf = (moves) => {
      try {
        const checked = readMoves(puzzle, write(moves));
        return {
          ...checked,
          isSolved:
            checked.endsAtGoal && !checked.why && (checked.claimed ?? checked.written) === checked.written,
        };
      } catch (error) {
        if (!(error instanceof HopslideError)) throw error;
        return undefined;
      }
    };
    const right = markOf(walk.moves);
    if (right) expect(right.isSolved, JSON.stringify([walk.start, write(walk.moves)])).toBe(true);
    else unread++;

    // A frog can often leave out a hop, and a list may solve the puzzle under the other reading.
    const mistaken = withMistake(walk, random);
    const wrong = markOf(mistaken);
    const isAlsoRight =
      walk.rows === 1 &&
      reachesGoal(
        walk,
        mistaken.map(({ from }) => from),
      );
    const isOtherReading =
      wrong?.style !== right?.style &&
      wrong?.written === mistaken.length &&
      reachesGoal(walk, wrong.route.slice(1));
    if (wrong?.isSolved)
      expect(isAlsoRight || isOtherReading, JSON.stringify([walk.start, walk.goal, write(mistaken)])).toBe(
        true,
      );
  }
  expect(unread).toBeLessThan(ROUNDS / 20);
});

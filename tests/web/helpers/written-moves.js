// Writes known lists of moves as programs and students do. A path is the gap's cell at each step.
import { canonical } from "./written-puzzles.js";

const SHAPES = [
  [2, 2],
  [2, 3],
  [3, 3],
  [3, 3],
  [3, 3],
  [3, 3],
  [4, 4],
  [1, 5],
  [1, 7],
  [1, 7],
  [1, 11],
];
const NAMES = {
  letters: ["U", "D", "L", "R"],
  lower: ["u", "d", "l", "r"],
  words: ["up", "down", "left", "right"],
  capitals: ["Up", "Down", "Left", "Right"],
  shouted: ["UP", "DOWN", "LEFT", "RIGHT"],
  arrows: ["↑", "↓", "←", "→"],
  chinese: ["上", "下", "左", "右"],
  verbs: ["向上", "下移", "向左移动", "右"],
};
const TITLES = [
  "Exercise 7",
  "Homework 3, 2026-01-31",
  "# my answer",
  "Student 20260123",
  "Name: Lu Rui",
  "BFS result",
  "第3题",
  "Running A* with 2 heuristics...",
  "Solution:",
  "Case 1:",
  "解法如下",
];
const STATISTICS = [
  "Nodes expanded: 494",
  "Nodes: 12",
  "Time: 0.05s",
  "Time used: 3.25ms",
  "Memory: 120.5kb",
  "max_search_depth: 9",
  "Depth limit: 20",
  "Process finished with exit code 0",
  "Goal reached!",
  "Visited 181440 states in 35 ms",
  "扩展节点数：41",
  "Queue length: 17",
  "Time left: 3",
  "Done.",
];
const COUNTS = [
  "N",
  "N moves",
  "Moves: N",
  "Length: N",
  "Solved in N moves",
  "Minimum number of moves = N",
  "共N步",
  "最少步数：N",
  "Total steps: N",
];

const swapped = (cells, a, b) => cells.with(a, cells[b]).with(b, cells[a]);

function neighbours(gap, rows, columns) {
  const apart = (cell) => [
    Math.abs(Math.floor(cell / columns) - Math.floor(gap / columns)),
    Math.abs((cell % columns) - (gap % columns)),
  ];
  const isNear = ([down, across]) => (rows === 1 ? across > 0 && across <= 3 : down + across === 1);
  return [...Array(rows * columns).keys()].filter((cell) => isNear(apart(cell)));
}

/** A start, a goal, and a path between them that meets no position twice. */
export function randomWalk({ below, pick, shuffled }) {
  const [rows, columns] = pick(SHAPES);
  const pieces = Array.from({ length: rows * columns }, (_, at) =>
    rows > 1 || at === 0 ? at : "WB"[at % 2],
  );
  const positions = [shuffled(pieces)];
  for (let length = 1 + below(14); length > 0; length--) {
    const cells = positions.at(-1);
    const next = neighbours(cells.indexOf(0), rows, columns).map((cell) =>
      swapped(cells, cells.indexOf(0), cell),
    );
    const unseen = next.filter((one) => !positions.some((old) => old.join() === one.join()));
    if (unseen.length > 0) positions.push(pick(unseen));
  }
  const moves = positions.slice(1).map((cells, at) => {
    const [from, to] = [cells.indexOf(0), positions[at].indexOf(0)];
    const direction = rows > 1 && Math.abs(from - to) > 1 ? Number(from > to) : 2 + Number(from > to);
    return { from, to, direction, piece: cells[to], cells };
  });
  const [start, goal] = [positions[0], positions.at(-1)].map((cells) => canonical({ cells, columns }));
  return { start, goal, rows, columns, first: positions[0], moves };
}

/** The list with one move changed, dropped or added. Each field of a move is wrong by itself, whichever is written. */
export function withMistake({ moves, first }, { below, pick }) {
  const at = below(moves.length);
  const { from, direction, piece, cells } = moves[at];
  const other = pick(
    [...first.keys()].filter((cell) => cell !== from && cells[cell] !== 0 && cells[cell] !== piece),
  );
  const wrong = {
    ...moves[at],
    from: other,
    direction: (direction + 1 + below(3)) % 4,
    piece: cells[other],
    cells: swapped(cells, from, other),
  };
  return pick([moves.with(at, wrong), moves.toSpliced(at, 1), moves.toSpliced(at, 0, moves[at])]);
}

function notationFor({ rows, columns }, { pick }) {
  const names = NAMES[pick(Object.keys(NAMES))];
  const gap = pick(rows > 1 ? ["0", ".", "_", "x"] : ["*", "_"]);
  const symbols = (cells) => cells.map((cell) => String(cell || gap));
  const grid = (cells) =>
    Array.from({ length: rows }, (_, row) => symbols(cells).slice(row * columns, (row + 1) * columns));
  const boards = [
    (cells) => canonical({ cells, columns }),
    (cells) =>
      grid(cells)
        .map((row) => row.join(" "))
        .join("\n"),
    (cells) =>
      `[${grid(cells)
        .map((row) => `[${row.join(", ")}]`)
        .join(", ")}]`,
  ];
  const board = pick(boards);
  const isTight =
    names === NAMES.letters || names === NAMES.lower || names === NAMES.arrows || names === NAMES.chinese;
  const positions = { write: ({ cells }) => board(cells), board };
  if (rows === 1)
    return pick([
      { write: ({ from }) => from + 1, isShort: true },
      { write: ({ from }) => from, isShort: true },
      { write: ({ from, to }) => `${from + 1}->${to + 1}` },
      { write: ({ from, to }) => `(${from}, ${to})` },
      {
        write: ({ from, to, piece }) =>
          `${piece === "W" ? "white" : "black"} hops ${["next door", "over one", "over two"][Math.abs(from - to) - 1] ?? "over 4"}, ${from > to ? "left" : "right"}`,
      },
      positions,
    ]);
  return pick([
    { write: ({ direction }) => names[direction], isShort: true, isTight, isArrows: names === NAMES.arrows },
    { write: ({ direction }) => names[direction], isShort: true, isTight, isArrows: names === NAMES.arrows },
    {
      write: ({ direction }) => names[direction ^ 1],
      isShort: true,
      isTight,
      isArrows: names === NAMES.arrows,
    },
    { write: ({ direction }) => `Move blank ${NAMES.capitals[direction]}` },
    { write: ({ direction }) => `空格向${NAMES.chinese[direction]}移动` },
    { write: ({ direction, piece }) => `slide ${piece} ${NAMES.words[direction ^ 1]}` },
    { write: ({ direction, piece }) => `${piece}${NAMES.letters[direction ^ 1]}`, isShort: true },
    { write: ({ piece }) => piece, isShort: true },
    { write: ({ piece }) => `Move tile ${piece}` },
    { write: ({ direction, cells }) => `Move: ${NAMES.capitals[direction]}\n${board(cells)}`, board },
    positions,
    positions,
  ]);
}

/** Returns a function that writes lists of moves for the walk, all in one way. */
export function moveWriter(walk, random) {
  const { chance, pick } = random;
  const { write, isShort, isTight, isArrows, board } = notationFor(walk, random);
  const numbered = ["", "", "N. ", "N) ", "Step N: ", "Step N:\n", "第N步："];
  const label = pick(board ? ["", "Step N:\n", "Step N\n", "第N步：\n"] : numbered);
  const inline = [" ", ", ", "-", ...(isArrows ? [] : [" -> ", " → "]), ...(isTight ? ["", ""] : [])];
  const between =
    isShort && label === "" && !chance(4) ? pick(inline) : pick(["\n", "\n", ...(board ? ["\n\n"] : [])]);
  const [before, after] = between.includes("\n")
    ? ["", ""]
    : pick([
        ["", ""],
        ["Path: ", ""],
        ["Moves: ", ""],
        ["path_to_goal: [", "]"],
        ["解：", ""],
      ]);
  const showsStart = board && chance(2);
  const title = chance(3) ? [pick(TITLES)] : [];
  const statistics = [STATISTICS, STATISTICS].flatMap((lines) => (chance(3) ? pick(lines) : []));
  const [count, isCountFirst, lineEnd] = [chance(2) && pick(COUNTS), chance(2), pick(["\n", "\r\n"])];
  return (moves) => {
    const items = moves.map((move, at) => label.replace("N", at + 1) + write(move));
    const list =
      before +
      [...(showsStart ? [label.replace("N", 0) + board(walk.first)] : []), ...items].join(between) +
      after;
    const counted = count ? [count.replace("N", moves.length)] : [];
    const lines = isCountFirst
      ? [...title, ...counted, list, ...statistics]
      : [...title, list, ...statistics, ...counted];
    return lines.join("\n").replaceAll("\n", lineEnd);
  };
}

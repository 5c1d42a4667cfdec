// Writes known puzzles in people's many ways. A board is { cells, columns }, in which the gap is 0.

const SHAPES = [
  [2, 2],
  [2, 2],
  [2, 3],
  [3, 2],
  [3, 3],
  [3, 3],
  [3, 3],
  [3, 3],
  [2, 4],
  [3, 4],
  [4, 4],
  [4, 4],
  [5, 5],
];
const GAPS = ["0", "0", "0", ".", "x", "X", "_", "*", "-1", "None", "□", "#", "b", "highest"];
const TITLES = [
  "Homework 3",
  "Lab 12, 2026-01-31",
  "# my puzzle",
  "// test 4",
  "第3题",
  "八数码难题",
  "Week 12 / Group 4",
  "v1.2.3",
  "8-puzzle",
  "Room B104",
  "Printed 9:41",
  "Solve this with A* search:",
  "Student 202310456",
  "P1379",
  "Spring 2013",
];
const FOOTERS = ["Good luck!", "(optimal: 12 moves)", "# end", "Page 1 of 2", "Answer: 22", "共 1 题"];
const LABELS = [
  ["Start", "Goal"],
  ["Start", "Goal"],
  ["initial state", "goal state"],
  ["初始状态", "目标状态"],
  ["起始", "目標"],
  ["From", "To"],
  ["src", "dst"],
  ["startBoard", "endBoard"],
  ["Before", "After"],
  ["Source", "Target"],
  ["Anfang", "Ziel"],
  ["Start", "Ziel"],
  ["Scrambled", "Solved"],
  ["S0", "Sg"],
  ["Current", "Desired"],
  ["Puzzle", "Solution"],
];
const ITEMS = [
  "Case N: ",
  "Case #N:\n",
  "Test N: ",
  "Puzzle N\n",
  "N. ",
  "N) ",
  "(N) ",
  "QN ",
  "第N题 ",
  "Example N:\n",
  "N\t",
];

const isFrogs = ({ cells }) => cells.includes("W") || cells.includes("B");
const rowsOf = (cells, columns) =>
  Array.from({ length: cells.length / columns }, (_, row) => cells.slice(row * columns, (row + 1) * columns));

export function canonical(board) {
  if (isFrogs(board)) return board.cells.map((cell) => cell || "*").join("");
  const rows = rowsOf(
    board.cells.map((cell) => cell || "."),
    board.columns,
  );
  return rows.length === 3 && board.columns === 3
    ? rows.flat().join("")
    : rows.map((row) => row.join(" ")).join("/");
}

function boardMaker({ below, chance, pick, shuffled }) {
  const [rows, columns] = pick(SHAPES);
  const frogs = [0, "W", "B", ...Array.from({ length: 2 + below(5) }, () => pick(["W", "B"]))];
  const cells = chance(4) ? frogs : [...Array(rows * columns).keys()];
  return () => ({ cells: shuffled(cells), columns: cells === frogs ? cells.length : columns });
}

const joined =
  (betweenCells, betweenRows, before = "", after = "") =>
  (rows) =>
    rows.map((row) => before + row.join(betweenCells) + after).join(betweenRows);
const inside = (before, write, after) => (rows) => before + write(rows) + after;
const padded = (rows) => rows.map((row) => row.map((cell) => cell.padStart(2)));
const boxed = (rows) => {
  const rule = `+${"----+".repeat(rows[0].length)}`;
  return `${rule}\n${joined(" | ", `\n${rule}\n`, "| ", " |")(padded(rows))}\n${rule}`;
};

const LAYOUTS = [
  { write: joined(" ", "\n") },
  { write: joined(" ", "\n\n") },
  { write: (rows) => joined(" ", "\n")(padded(rows)), hole: " " },
  { write: joined("", "\n"), isCompact: true },
  { write: joined(",", "\n"), hole: "" },
  { write: joined(";", "\n"), hole: "" },
  { write: joined("\t", "\n"), hole: "" },
  { write: joined(",", "\n", ",", ",,"), hole: "" },
  { write: joined('","', "\n", '"', '"'), hole: "" },
  { write: joined(" | ", "\n", "| ", " |"), hole: " " },
  { write: boxed, hole: " " },
  { write: inside("[", joined(" ", "\n ", "[", "]"), "]") },
  { write: inside("\\begin{bmatrix}\n", joined(" & ", " \\\\\n"), "\n\\end{bmatrix}") },
  { write: joined("", "", "", ""), isCompact: true, isFlat: true, isOneLine: true },
  { write: joined(" ", " "), isFlat: true, isOneLine: true },
  { write: joined("、", "、"), isFlat: true, isOneLine: true },
  { write: inside("[", joined(", ", ", "), "]"), isFlat: true, isOneLine: true },
  { write: inside("['", joined("', '", "', '"), "']"), isFlat: true, isOneLine: true },
  { write: joined(" ", " / "), isOneLine: true },
  { write: joined("", "/"), isCompact: true, isOneLine: true },
  { write: joined(",", ";"), isOneLine: true },
  { write: inside("[", joined(", ", ", ", "[", "]"), "]"), isOneLine: true },
  { write: inside("{", joined(",", ",", "{", "}"), "}"), isOneLine: true },
];

/** One way to write boards of this shape. */
function writerFor(board, { chance, pick }, fits = () => true) {
  const { cells, columns } = board;
  const areFrogs = isFrogs(board);
  const isSquare = cells.length === columns ** 2;
  const layout = pick(
    LAYOUTS.filter(
      (one) =>
        fits(one) && (areFrogs || ((!one.isCompact || cells.length < 10) && (!one.isFlat || isSquare))),
    ),
  );
  const marks = areFrogs
    ? ["*", "*", "_", ".", "0", "-"]
    : GAPS.map((gap) => (gap === "highest" ? String(cells.length) : gap));
  const gap =
    layout.hole !== undefined && !areFrogs && chance(3)
      ? layout.hole
      : pick(marks.filter((mark) => !layout.isCompact || mark.length === 1));
  const isLower = areFrogs && chance(4);
  const write = (one) =>
    layout.write(
      rowsOf(
        one.cells.map((cell) => (isLower && cell ? cell.toLowerCase() : String(cell || gap))),
        columns,
      ),
    );
  return { write, isOneLine: layout.isOneLine || areFrogs };
}

function pairOf(make, random) {
  const { chance, pick } = random;
  const [start, goal] = [make(), make()];
  const { write, isOneLine } = writerFor(start, random);
  const puzzles = [[start, goal]];
  if (chance(3)) {
    const between = pick(
      isOneLine && !write(start).includes("\n") ? ["\n", "\n\n", " -> ", " → "] : ["\n", "\n\n"],
    );
    return { puzzles, text: write(start) + between + write(goal) };
  }
  const inline = ["L: B", "L = B", "L：B", "L B", "B (L)", "B  # L", "B // L", "B <- L"];
  const form = pick(["L:\nB", "L\nB", "## L\nB", "L =\nB", ...(write(start).includes("\n") ? [] : inline)]);
  const parts = pick(LABELS).map((label, at) =>
    form.replace(/[LB]/g, (part) => (part === "L" ? label : write([start, goal][at]))),
  );
  return { puzzles, text: (chance(2) ? parts : parts.reverse()).join(pick(["\n", "\n\n"])) };
}

function listOf(make, random) {
  const { below, chance, pick } = random;
  const arePairs = chance(3);
  const puzzles = Array.from({ length: 2 + below(3) }, () => (arePairs ? [make(), make()] : [make()]));
  const { write } = writerFor(puzzles[0][0], random);
  const isFlat = !write(puzzles[0][0]).includes("\n");
  const item = pick(ITEMS.filter((one) => isFlat || one.endsWith("\n")));
  const texts = puzzles.map((boards) =>
    boards.map(write).join(isFlat && !item.endsWith("\n") ? " -> " : "\n"),
  );
  if (chance(4) && puzzles.length > 2) return { puzzles, text: `${puzzles.length}\n${texts.join("\n")}` };
  return {
    puzzles,
    text: texts.map((text, at) => item.replace("N", at + 1) + text).join(pick(["\n", "\n\n"])),
  };
}

function tableOf(make, random) {
  const { below, chance, pick, shuffled } = random;
  const hasGoals = chance(2);
  const puzzles = Array.from({ length: 1 + below(4) }, () => (hasGoals ? [make(), make()] : [make()]));
  const { write } = writerFor(puzzles[0][0], random, ({ isOneLine }) => isOneLine);
  const [start, goal] = pick([
    ["start", "goal"],
    ["Start", "Target"],
    ["初始状态", "目标状态"],
    ["initial", "final"],
    ["puzzle", "goal"],
  ]);
  const columns = shuffled([
    [start, ([board]) => write(board)],
    ...(hasGoals ? [[goal, ([, board]) => write(board)]] : []),
    ["name", () => pick(["Ada", "Bo", "José", "张三", "Li, Wei"])],
    ...(chance(2) ? [["id", () => String(20260000 + below(999))]] : []),
  ]);
  const delimiter = pick([",", ";", "\t"]);
  const quoted = (field) => (field.includes(delimiter) ? `"${field}"` : field);
  const rows = [
    columns.map(([name]) => name),
    ...puzzles.map((boards) => columns.map(([, cell]) => cell(boards))),
  ];
  return { puzzles, text: rows.map((row) => row.map(quoted).join(delimiter)).join("\n") };
}

function boardOf(make, random) {
  const board = make();
  return { puzzles: [[board]], text: writerFor(board, random).write(board) };
}

/** A text, and its puzzles, each of which is a start and perhaps a goal. */
export function writtenPuzzles(random) {
  const { chance, pick } = random;
  const { puzzles, text } = pick([boardOf, pairOf, pairOf, listOf, tableOf])(boardMaker(random), random);
  const whole =
    (chance(3) ? `${pick(TITLES)}\n` : "") +
    text +
    (chance(6) ? `\n${pick(FOOTERS)}` : "") +
    pick(["", "\n"]);
  return { puzzles, text: (chance(10) ? "\uFEFF" : "") + whole.replaceAll("\n", pick(["\n", "\n", "\r\n"])) };
}

/**
 * Changes, drops or adds one character. A typo in a line end, a count or a label's number, or one that begins a comment,
 * plainly makes another valid text, so those are left alone.
 */
export function withTypo(text, random) {
  const at = random.below(text.length);
  const key = random.pick([..."0123456789qoylWBx.,;:/*-_&!= "]);
  const [before, after] = [text.slice(0, at), text.slice(at)];
  const isStructure =
    /^[\r\n#]/.test(after) ||
    (/(^|\n|\uFEFF)\d?$/.test(before) && /^\d?\r?\n/.test(after)) ||
    /S$/.test(before);
  return isStructure
    ? withTypo(text, random)
    : before + random.pick([key + after.slice(1), after.slice(1), key + after]);
}

// Long texts of one kind. Each is a function of its size in bytes. Those whose names begin with "clean" must be read.
const filled =
  (unit, header = "") =>
  (size) =>
    header + unit.repeat((size - header.length) / Buffer.byteLength(unit));

/** A 10×10 that is one move from its goal, so that the time goes on reading it. */
const cells = [...Array.from({ length: 98 }, (_, at) => at + 1), 0, 99].map((tile) =>
  String(tile).padStart(4),
);
const grid = Array.from(
  { length: 10 },
  (_, row) => `${cells.slice(10 * row, 10 * row + 10).join("")}\n`,
).join("");

let seed = 1;
function randomByte() {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return seed >>> 24;
}

export const LISTS = {
  "clean list": filled(`Next case:\n${grid}`),
  "clean table": filled(`123046758,123456780,${"note ".repeat(80)}\n`, "start,goal,note\n"),
  "clean comments": filled("# nothing to see\n", "12345678.\n"),
  "lines of 1": filled("1\n"),
  "empty lines": filled("\n"),
  "one line": filled("1/"),
  "one word": filled("a"),
  spaces: filled(" ", "1"),
  words: filled("lorem ipsum\n"),
  commas: filled(","),
  quotes: filled('"', "start,goal\n123046758,"),
  "tiny boards": filled("1230\n"),
  "table of junk": filled("1,1\n", "start,goal\n123046758,123456780\n"),
  "random bytes": (size) => new Uint8Array(size).map(randomByte),
};

/** Lists of moves from 1234567.8. */
export const MOVES = {
  "clean moves run together": filled("LR"),
  "clean moves on lines": filled("Move left\nMove right\n"),
  "clean repeats": filled("L99"),
  "clean tiles": filled("7 "),
  "clean positions": filled("123456.78\n1234567.8\n"),
  "moves that are words": filled("lorem ipsum\n"),
  "moves that are colons": filled("a:"),
};

// All wording, in English. Its type is the catalogue that every other language must fill.
import type { Progress } from "../engine/service.js";
import { count, megabytes, perSecond } from "./format.js";

const many = (n: number, one: string, other = `${one}s`) => `${count(n)} ${n === 1 ? one : other}`;
const oddOrEven = (n: number) => (n % 2 === 0 ? "even" : "odd");

export const en = {
  /** Keyed by the `reason` of an error; `{name}` stands for one of its details. */
  errors: {
    "no-board": "There is no board here. Write one such as 12345678. or WWW*BBB.",
    "not-text": "The input must be a string or the bytes of a file, not {value}.",
    "too-much-text": "That is over 64 KiB of text, far more than two boards need.",
    "stray-symbol": "Line {line}: “{symbol}” is not a tile number, a frog (W or B) or a gap (. or *).",
    "not-a-frog": "Line {line}, cup {cell}: “{symbol}” is not a frog (W or B) or the empty cup (*).",
    "not-a-tile": "Line {line}, cell {cell}: “{symbol}” is not a tile number or the gap (.).",
    "no-gap": "Line {line}: the board has no gap. Mark it with . or 0.",
    "no-empty-cup": "Line {line}: the row has no empty cup. Mark it with * (chat apps often swallow it; _ works too).",
    "second-gap": "Line {line}, cell {cell} is a second gap. A board has exactly one.",
    "tile-twice": "Line {line}, cell {cell}: tile {tile} appears twice, and {missing} is missing.",
    "tile-too-high": "Line {line}, cell {cell}: this board's tiles are 1 to {highest}, so {tile} does not belong; {missing} is missing.",
    "tile-left-out": "Line {line}: the board is one cell short. Tile {missing} is missing.",
    ragged: "Line {line}: this row has {cells} cells, but the first row has {expected}.",
    "which-size": "Line {line}: {cells} cells could be {wide} or {tall}. Part the rows with / or give a size.",
    "no-rectangle": "Line {line}: a frame needs 4, 6, 8, 9 or more cells in a rectangle, and this has {cells}.",
    "size-disagrees": "Line {line}: the size is given as {stated}, but the board is {found}.",
    "cups-disagree": "Line {line}: the size is given as {stated} cups, but the row has {cups}.",
    "bad-frame": "A frame is from 2x2 to {most}x{most}, and this one is {found}.",
    "too-many-cells": "Line {line}: {cells} cells are too many. The largest frame is {most}x{most}.",
    "too-many-cups": "Line {line}: {cups} cups are too many. A row holds up to {most}.",
    "second-board": "Line {line} starts a second board, where one is wanted.",
    "third-board": "Line {line} starts a third board. Give a start and at most one goal.",
    "mixed-puzzles": "One board holds tiles and the other frogs. Start and goal must be the same puzzle.",
    "rows-differ": "The start has {start} cups and the goal has {goal}. They must be the same length.",
    "frames-differ": "The start is {start} and the goal is {goal}. They must be the same size.",
    "unknown-goal": "The goal “{value}” is neither a position nor one of: {names}.",
    "unknown-choice": "{option} cannot be “{value}”. Choose from: {names}.",
    "unknown-option": "There is no option named “{option}”.",
    "not-a-whole-number": "{option} must be a whole number from {least} up, not “{value}”.",
    "not-a-size": "size must be rows x columns, such as 2x3, not “{value}”.",
    "not-an-order": "order must hold U, D, L and R once each, such as UDLR, not “{value}”.",
    "out-of-memory": "The search needs more than its {memory} MB. It proved that the goal is at least {atLeast} moves away.",
    "out-of-budget": "The search stopped at its budget of {budget} expansions. It proved that the goal is at least {atLeast} moves away.",
    "machine-full": "This device ran out of memory. The search proved that the goal is at least {atLeast} moves away.",
    "no-wasm": "This browser cannot run hopslide, which needs WebAssembly and Web Workers. Any browser from 2021 on will do.",
    "worker-blocked": "The page blocked hopslide's worker. Its Content Security Policy needs: worker-src blob:",
    "wasm-blocked": "The page blocked WebAssembly. Its Content Security Policy needs: script-src 'wasm-unsafe-eval'",
  },
  inGoal: (message: string) => `In the goal: ${message}`,

  obstacles: {
    parity: (inStart: number, inGoal: number) =>
      `Count the pairs of tiles that are out of order (on a frame of even width, add the gap's row): the start has ${inStart}, which is ${oddOrEven(inStart)}, and the goal has ${inGoal}, which is ${oddOrEven(inGoal)}. No slide turns odd into even.`,
    colours: (inStart: number, inGoal: number) =>
      `The start has ${many(inStart, "white frog")} and the goal has ${inGoal}. No hop changes a frog's colour.`,
    order: (_inStart: number, _inGoal: number) =>
      "With a reach of 1 no frog can pass another, and the goal has the frogs in a different order.",
  },

  algorithms: { bfs: "BFS", bidirectional: "Bidirectional BFS", astar: "A*", idastar: "IDA*", dfs: "DFS" },
  goalNames: {
    "blank-last": "tiles in order, gap last",
    "blank-first": "tiles in order, gap first",
    snail: "tiles in a spiral",
    mirror: "the start, mirrored",
  },
  modes: { label: "View", replay: "Solution", search: "Search", compare: "Compare", play: "Try it" },
  start: "Start",
  goal: "Goal",
  fullScreen: "Full screen",

  answer: {
    moves: (n: number) => many(n, "move"),
    fewest: "The fewest possible",
    solved: "The start is already the goal",
    unproved: "Not proved to be the fewest",
    effort: (algorithm: string, expanded: number) => `${algorithm} expanded ${many(expanded, "position")}`,
    searching: "Searching…",
    atLeast: (n: number) => `At least ${many(n, "move")}`,
    progress: (p: Progress) => `At least ${many(p.atLeast, "move")} · ${perSecond(p)} positions a second · ${megabytes(p.bytes)}`,
    stop: "Stop",
    stopped: "Stopped before the end",
    resume: "Search again",
    noRoute: "No route",
    judgeSays: "A judge expects -1",
    repair: { parity: "Swap two tiles to fix it", colours: "Recolour the start to fix it", order: "Reorder the start to fix it" },
    useGoal: (name: string) => `Use another goal: ${name}`,
    hidden: "How many moves?",
    guess: "Make a guess first",
    reveal: "Show the answer",
  },

  board: {
    name: { tiles: "Sliding tiles", frogs: "Frogs and cups" },
    piece: { gap: "gap", emptyCup: "empty", white: "white", black: "black" },
    /** Parts the pieces of a row, and the rows, for a screen reader. */
    comma: ", ",
    semicolon: "; ",
    tileAt: (piece: string, row: number, column: number) => `${piece}, row ${row}, column ${column}`,
    frogAt: (piece: string, cup: number) => `${piece}, cup ${cup}`,
    slides: (tile: number, way: "up" | "down" | "left" | "right") => `${tile} slides ${way}`,
    hops: (isWhite: boolean, over: number, way: "left" | "right") =>
      `${isWhite ? "white" : "black"} hops ${over === 0 ? "next door" : `over ${["one", "two", "three"][over - 1] ?? over}`}, ${way}`,
  },

  transport: {
    label: "Playback",
    first: "First",
    previous: "Previous",
    play: "Play",
    pause: "Pause",
    next: "Next",
    last: "Last",
    step: "Step",
    speed: "Speed",
    perSecond: (n: number) => `${count(n)}/s`,
    fullSpeed: "Full",
    stepOf: (step: number, last: number) => `Step ${count(step)} of ${count(last)}`,
  },

  replay: { moves: "Moves" },

  editor: {
    label: "Edit the puzzle",
    howTo: "Drag a piece, or tap two to swap them. You can also type, paste, or drop a file.",
    assumed: (name: string) => `Assumed: ${name}`,
    usualGoal: "Use the usual goal",
    shuffle: "Shuffle",
    swap: "Swap start and goal",
    addWhite: "Add white",
    addBlack: "Add black",
    remove: "Remove",
    recolour: "Change colour",
    pickFrog: "Tap a frog first",
    rows: "Rows",
    columns: "Columns",
    reach: "Reach",
  },

  page: {
    title: "hopslide: the fewest moves, and how to find them",
    tagline: "The fewest moves, and how a search finds them",
    puzzle: "Puzzle",
    examples: "Examples",
    sample: (n: number) => `Sample ${n}`,
    hardest: "Hardest",
    noRoute: "No route",
    theme: "Dark theme",
    copy: "Copy",
    copied: "Copied",
    copyFailed: "Selected: copy it by hand",
    program: {
      title: "A program you can submit",
      about: "The same search in plain C++11: a table of moves, a queue and a set. It reads the contest's two lines and prints one number.",
    },
    footer: "A C++ search, running in your browser as WebAssembly. Nothing leaves this page.",
  },
};

export type Messages = typeof en;

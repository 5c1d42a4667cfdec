// All wording, in English. Its type is the catalogue that every other language must fill.
import type { MistakeId, UnsolvableReason } from "../engine/core.js";
import type { EdgeCaseKind } from "../engine/edge-cases.js";
import { count, megabytes, perSecond } from "../engine/format.js";
import type { Progress } from "../engine/service.js";

const many = (n: number, one: string, other = `${one}s`) => `${count(n)} ${n === 1 ? one : other}`;
const oddOrEven = (n: number) => (n % 2 === 0 ? "even" : "odd");

export const en = {
  /** Keyed by the `reason` of an error or a note; `{name}` stands for one of its details. */
  errors: {
    "no-board": "There is no board here. Write one such as 12345678. or WWW*BBB.",
    "not-text": "The input must be a string or the bytes of a file, not {value}.",
    "stray-symbol": "Line {line}: “{symbol}” is not a tile number, a frog (W or B) or a gap (. or *).",
    "not-a-frog": "Line {line}, cup {cell}: “{symbol}” is not a frog (W or B) or the empty cup (*).",
    "not-a-tile": "Line {line}, cell {cell}: “{symbol}” is not a tile number or the gap (.).",
    "no-gap": "Line {line}: the board has no gap. Mark it with . or 0.",
    "no-empty-cup":
      "Line {line}: the row has no empty cup. Mark it with * (chat apps often swallow it; _ works too).",
    "second-gap":
      "Line {line}, cell {cell} is a second gap: “{first}” already marks one. A board has exactly one.",
    "tile-twice": "Line {line}, cell {cell}: tile {tile} appears twice, and {missing} is missing.",
    "tile-too-high":
      "Line {line}, cell {cell}: this board's tiles are 1 to {highest}, so {tile} does not belong; {missing} is missing.",
    "tile-left-out": "Line {line}: the board is one cell short. Tile {missing} is missing.",
    ragged: "Line {line}: row {row} is {cells} wide, but the first row is {expected}.",
    "which-size":
      "Line {line}: {cells} cells could be {wide} or {tall}. Part the rows with / or give a size.",
    "no-rectangle":
      "Line {line}: a frame needs 4, 6, 8, 9 or more cells in a rectangle, and this has {cells}.",
    "size-disagrees": "Line {line}: the size is given as {stated}, but the board is {found}.",
    "cups-disagree": "Line {line}: the size is given as {stated} cups, but the row has {cups}.",
    "bad-frame": "A frame is from 2x2 to {most}x{most}, and this one is {found}.",
    "too-many-cells": "Line {line}: {cells} cells are too many. The largest frame is {most}x{most}.",
    "too-many-cups": "Line {line}: {cups} cups are too many. A row holds up to {most}.",
    "too-much-text": "That is over 64 KiB of text. For a long list of puzzles, use the command or solveAll.",
    "list-too-long": "That is over 4 MiB of text. Split the list.",
    "too-many-puzzles": "{puzzles} puzzles are too many. A list holds up to {most}.",
    "third-board":
      "Line {line} starts a third board. Give a start and at most one goal, or solve each board with solveAll.",
    "several-puzzles":
      "This text holds {puzzles} puzzles. Solve them with solveAll, or choose one with case.",
    "no-such-case": "There is no puzzle {value}: this text holds {puzzles}.",
    "which-cases":
      "Line {line}: these {boards} boards could each be a start, or be pairs of a start and its goal. Say which with each: start or pair.",
    unpaired: "Line {line}: this board is left over. The others make pairs of a start and its goal.",
    "odd-header":
      "Line {line}: {stated} is neither the boards' size ({found}) nor the number of puzzles (boards found: {boards}).",
    "not-understood": "Line {line}: “{value}” is no part of a board. Put # before it if it is a comment.",
    "gap-differs": "Line {line}: this board's gap is not written “{symbol}”, as the others' is.",
    "hole-is-gap": "Line {line} is a cell short, so the gap was put where that cell is missing.",
    "symbol-is-gap": "Line {line}: “{symbol}” was taken for the gap.",
    "number-ignored": "Line {line}: “{value}” is no part of a board, and was left out, as were any like it.",
    "tiles-renumbered": "The tiles were numbered from 1: “{symbol}” is tile 1.",
    "board-ignored": "Line {line}: this board was left out, since the goal is given separately.",
    "path-ignored": "Line {line}: the worked path that begins here was left out.",
    "reach-ignored": "reach is for frogs, so it was not used.",
    "each-ignored": "A board with rules is one puzzle, so each was not used.",
    "method-ignored": "{option} has no effect on {algorithm}, so it was not used.",
    "other-goal": "No goal was given, and the usual one cannot be reached. The goal “{goal}” can.",
    "second-board": "Line {line} starts a second board, where one is wanted.",
    "mixed-puzzles": "One board holds tiles and the other frogs. Start and goal must be the same puzzle.",
    "rows-differ": "The start has {start} cups and the goal has {goal}. They must be the same length.",
    "frames-differ": "The start is {start} and the goal is {goal}. They must be the same size.",
    "unknown-goal": "The goal “{value}” is neither a position nor one of: {names}.",
    "unknown-choice": "{option} cannot be “{value}”. Choose from: {names}.",
    "unknown-option": "There is no option named “{option}”.",
    "not-a-whole-number": "{option} must be a whole number from {least} up, not “{value}”.",
    "not-seconds": "{option} must be a number of seconds, such as 2 or 0.5, not “{value}”.",
    "no-path-yet": "No path has been found yet. There may be one, of at least {atLeast} moves.",
    "not-a-size": "size must be rows x columns, such as 2x3, not “{value}”.",
    "not-an-order": "order must hold U, D, L and R once each, such as UDLR, not “{value}”.",
    "out-of-memory":
      "The search needs more than its {memory} MB. It proved that the goal is at least {atLeast} moves away.",
    "out-of-budget":
      "The search stopped at its budget of {budget} expansions. It proved that the goal is at least {atLeast} moves away.",
    "too-many-positions":
      "There are too many positions to visit them all. The count stopped at depth {depth}; more memory would take it further.",
    "none-that-far": "No position is {moves} moves from this goal. None is farther than {most}.",
    "none-found":
      "Found no start {moves} moves from this goal: the farthest that could be proved was {most}.",
    "not-played":
      "Move {move} of the saved game, to cell “{value}”, is not legal, so the game stops before it.",
    "moves-too-long": "That is over 4 MiB of moves, which is the most that can be checked.",
    "not-the-contest":
      "Run {run}: the input must be a start and a goal of that problem: 3×3 tiles, or up to 15 cups.",
    "no-moves": "There are no moves here.",
    "not-a-move": "Line {line}: “{value}” is not a direction (U, D, L, R), a number or a position.",
    "number-among-letters":
      "Line {line}: “{value}” stands among directions. A count goes on a line of its own, and a repeat straight after its letter, as in R2.",
    "other-board": "Line {line}: this position is not the size of the puzzle.",
    "letters-for-frogs":
      "A direction does not say which frog hops. Give the numbers of the cups that they leave, or the positions.",
    "no-rules": "Say how the pieces move, such as grid, ring 2 or 0-1 1-2.",
    "unknown-rule":
      "“{value}” is no rule. Use grid, row, torus, ring, king or knight; edges such as 0-1 1>2; or a table.",
    "rule-goes-on":
      "“{value}” has no meaning there. Only grid, row, torus and ring take a number, and a ; comes before W right.",
    "not-a-reach": "How far a piece moves must be a whole number from 1 up, not “{value}”.",
    "not-an-edge": "“{value}” is not an edge. Write 0-1 for both ways, or 0>1 for one.",
    "no-such-cell": "“{value}”: there is no cell {cell}. The cells are 0 to {last}.",
    "joined-to-itself": "“{value}” joins cell {cell} to itself.",
    "not-a-way": "“{value}” is not a piece and its way, such as W right or B left.",
    "ways-need-row":
      "“{value}”: pieces can go one way only under the rule row, on a board of one row. Elsewhere use edges such as 0>1.",
    "way-twice": "“{value}” is given a way twice.",
    "no-such-piece": "The start has no piece “{value}” to go one way.",
    "not-a-table": "A table has a row in brackets for each cell, such as {{1,3},{0,2,4},…}.",
    "table-not-closed": "The table lacks a closing bracket.",
    "not-a-cell": "In the table, at the row for cell {cell}: “{value}” is not a cell's number.",
    "row-out-of-turn": "The table has a row for “{value}” where the row for cell {cell} should come.",
    "table-rows":
      "The table has {rows} rows, but the board has {cells} cells. It needs a row for each, counted from 0.",
    "row-holds-itself":
      "The table's row for cell {cell} holds {cell} itself. Cells count from 0, and -1 pads a row.",
    "entry-no-cell": "The table's row for cell {row} holds {cell}, but the cells are 0 to {last}.",
    "table-of-offsets":
      "These look like offsets, not cells. For up, down, left and right, write grid (for frogs row 3; for chess knight or king); else list each cell's neighbours, as in {{1,3},{0,2,4},…}.",
    "reach-with-rules": "reach does not go with rules. Put the number in the rules, as in row 2.",
    "order-with-rules":
      "order does not go with rules. To choose the order of moves, write the rules as a table.",
    "table-is-matrix":
      "This looks like a matrix of 0s and 1s. List each cell's neighbours instead, as in {{1,3},{0,2,4},…}.",
    "named-goal-with-rules": "A board with rules has no goal named “{value}”. Write the position out.",
    "ragged-by-spaces":
      "Line {line}: row {row} is {cells} wide, but the first row is {expected}. A space parts cells; the gap is . or *.",
    "goal-needed": "A board with rules has no usual goal. Give one.",
    "ends-not-parted":
      "It is not clear where the start ends and the goal begins. Put an empty line between them.",
    "no-own-board": "There is no board here. Write one such as ab./cde, with . for the gap.",
    "no-own-gap": "Line {line}: the board has no gap. Mark it with . or *.",
    "second-own-gap": "Line {line}: cell {cell} (counting from 0) is a second gap. A board has exactly one.",
    "open-start": "Line {line}: only the goal may hold “?”.",
    "comma-in-own": "Line {line}: with rules, cells are parted by spaces and not by “,”.",
    "not-utf8": "Line {line} has characters that cannot be told apart. Save the file as UTF-8.",
    "too-many-own-cells": "{cells} cells are too many. A board holds up to {most}.",
    "open-goal-alone":
      "A goal with “?” does not say what the pieces are. Give a board with all of them, and then the goal.",
    "goal-unmatched": "No arrangement of these pieces matches the goal.",
    "goal-too-open":
      "Over {most} positions match this goal, too many to find the hardest start. Ask for a number of moves.",
    "not-an-own-move":
      "Line {line}: “{value}” is not a position, a cell's number, or a piece that has no twin.",
    "mixed-moves": "These are partly positions and partly numbers. Give one or the other.",
    "machine-full":
      "This device refused the search more memory, before it had reached its own limit. It proved that the goal is at least {atLeast} moves away.",
    "memory-refused": "This device refused hopslide more memory, before it had reached its own limit.",
    "no-wasm":
      "This browser cannot run hopslide, which needs Chrome 109, Firefox 115, Safari 16.4 or later, with WebAssembly turned on.",
    "wasm-failed": "WebAssembly could not start on this device. The cause was: {cause}",
    "worker-died": "The browser stopped hopslide's worker, perhaps to free memory. Try again.",
    "worker-blocked":
      "The page blocked hopslide's worker. Its Content Security Policy needs: worker-src blob:",
    "wasm-blocked":
      "The page blocked WebAssembly. Its Content Security Policy needs: script-src 'wasm-unsafe-eval'",
  },
  /** What an error calls an option. */
  optionName: (name: string) => name,
  inCase: (number: string, line: string, message: string) =>
    `Puzzle ${number}, from line ${line}. ${message}`,
  inSecondBoard: (message: string) => `In the second board: ${message}`,
  inGoal: (message: string) => `In the goal: ${message}`,

  rules: {
    own: (from: string, oneWay: string[]) =>
      `A piece moves into the gap ${from}${oneWay.length > 0 ? ` (${oneWay.join(" and ")} one way only)` : ""}: reach the goal in the fewest moves.`,
    from: {
      line: (reach: number, wraps: boolean) =>
        `from ${reach === 1 ? "the next cell" : `up to ${reach} cells away`} in line with it${wraps ? ", with the ends joined" : ""}`,
      king: "from any cell round it, as a king does",
      knight: "as a knight does in chess",
      arrow: "along an arrow",
    },
    tiles: "Slide one tile at a time into the gap beside it, and reach the goal in the fewest moves.",
    frogs: (reach: number) =>
      `A frog hops into the empty cup from ${reach === 1 ? "next door only" : `up to ${reach} cups away, on either side`}: reach the goal in the fewest hops.`,
  },

  unsolvableReasons: {
    pieces: ({ inStart, inGoal, symbol }: UnsolvableReason) =>
      `The start has ${inStart} of “${symbol}” and the goal has ${inGoal}. No move changes what a piece is.`,
    stranded: ({ inStart, symbol }: UnsolvableReason) =>
      `No moves can take the “${symbol}” in cell ${inStart} (counting from 0) to a cell where the goal allows it.`,
    swaps: ({ inStart, inGoal }: UnsolvableReason) =>
      `Every move swaps two cells. The goal is ${many(inStart, "swap")} from the start (${oddOrEven(inStart)}), but on this board the gap gets to its place only in an ${oddOrEven(inGoal)} number of moves.`,
    searched: (_: UnsolvableReason) =>
      "The search ran out of positions to try, and no moves join the start to the goal.",
    parity: ({ inStart, inGoal, countsRow }: UnsolvableReason) =>
      `Read the tiles row by row and count the pairs that are out of order${countsRow ? ", then add the gap's row" : ""}. The start gives ${inStart} (${oddOrEven(inStart)}) and the goal ${inGoal} (${oddOrEven(inGoal)}), and no slide turns odd into even or back.`,
    colours: ({ inStart, inGoal }: UnsolvableReason) =>
      `The start has ${many(inStart, "white frog")} and the goal has ${inGoal}. No hop changes a frog's colour.`,
    order: ({ symbol }: UnsolvableReason): string =>
      symbol
        ? "This board is one row, where no piece can pass another, and the goal has them in a different order. If you meant several rows, part them with /."
        : "With a reach of 1 no frog can pass another, and the goal has the frogs in a different order.",
  },

  algorithms: {
    bfs: "BFS",
    dfs: "DFS",
    iddfs: "Iterative deepening",
    bidirectional: "Bidirectional BFS",
    greedy: "Greedy",
    astar: "A*",
    idastar: "IDA*",
  },
  goalNames: {
    "blank-last": "tiles in order, gap last",
    "blank-first": "tiles in order, gap first",
    snail: "tiles in a spiral",
    mirror: "the start, mirrored",
  },
  modes: {
    label: "View",
    replay: "Solution",
    search: "Search",
    compare: "Compare",
    play: "Try it",
    quiz: "Quiz",
  },
  start: "Start",
  goal: "Goal",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Selected: copy it by hand",
  fullScreen: "Full screen",

  answer: {
    moves: (n: number) => many(n, "move"),
    fewest: "The fewest possible",
    solved: "The start is already the goal",
    chosen: (algorithm: string) => `This tab shows what ${algorithm} finds.`,
    showFewest: "Show the fewest",
    usualSearch: "Use the usual search",
    unproved: "Not proved to be the fewest",
    effort: (algorithm: string, expanded: number) => `${algorithm} expanded ${many(expanded, "position")}`,
    guided: "IDA* with sharper estimates",
    beam: "Beam search",
    bound: (n: number) => `The fewest is at least ${count(n)}`,
    noPathYet: "No path yet",
    fewestIs: (n: number) => `The fewest is ${count(n)}`,
    refinding: (percent: number) => `Finding the same path again: ${percent}%`,
    showShorter: "Replay it",
    ifAny: (n: number) => `A path would take at least ${many(n, "move")}`,
    looking: "still looking…",
    shorter: (n: number) => `A path of ${many(n, "move")} has been found.`,
    searching: "Searching…",
    atLeast: (n: number) => `At least ${many(n, "move")}`,
    progress: (p: Progress) =>
      `At least ${many(p.atLeast, "move")} · ${perSecond(p)} positions a second · ${megabytes(p.bytes)}`,
    stop: "Stop",
    stopped: "Stopped before the end",
    resume: "Keep looking",
    noRoute: "No route",
    judgeSays: "A judge expects -1",
    repair: {
      parity: "Swap two tiles to fix it",
      colours: "Recolour the start to fix it",
      order: "Reorder the start to fix it",
    },
    useGoal: (name: string) => `Use another goal: ${name}`,
    hidden: "How many moves?",
    guess: "Make a guess first",
    reveal: "Show the answer",
    revealFirst: "Show the answer first",
    unread: "No answer yet",
  },

  cases: {
    of: (number: number, all: number) => `Puzzle ${count(number)} of ${count(all)}`,
    unreadable: "Has a fault",
    each: { start: "Each is a start", pair: "They are pairs" },
  },

  board: {
    name: { tiles: "Sliding tiles", frogs: "Frogs and cups", own: "Pieces and a gap" },
    piece: { gap: "gap", emptyCup: "empty", white: "white", black: "black", wall: "wall" },
    /** Parts the pieces of a row, and the rows, for a screen reader. */
    comma: ", ",
    semicolon: "; ",
    square: (row: number, column: number) => `row ${row}, column ${column}`,
    cell: (cell: number) => `cell ${cell}`,
    knight: (isWhite: boolean) => `${isWhite ? "white" : "black"} knight`,
    leaves: (piece: string, place: string) => `${piece} from ${place}`,
    circles: (piece: string, isClockwise: boolean) =>
      `move ${piece} ${isClockwise ? "clockwise" : "anticlockwise"}`,
    enters: (piece: string) => `move ${piece} into the gap`,
    frogAt: (piece: string, cup: number) => `${piece}, cup ${cup}`,
    slides: (tile: string, way: "up" | "down" | "left" | "right") =>
      `slide ${tile} ${way === "up" || way === "down" ? way : `to the ${way}`}`,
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

  replay: {
    moves: "Moves",
    invitation: "Start. Touch a piece to try it yourself.",
    withheld: "The solution is hidden with the answer.",
  },

  lesson: {
    algorithm: "Algorithm",
    goalTest: "Goal test",
    order: "Move order",
    heuristic: "Estimate",
    distances: { tiles: "Manhattan distance", frogs: "Hops needed", own: "Each piece's moves" },
    misplaced: (areTiles: boolean): string => (areTiles ? "Misplaced tiles" : "Misplaced pieces"),
    noEstimate: "No estimate",
    morePanels: "More panels",
    panels: { layers: "Layers", table: "Table", encoding: "Encoding", options: "Options" },
    frontier: {
      bfs: "Queue",
      astar: "Priority queue",
      greedy: "Priority queue",
      idastar: "Stack",
      iddfs: "Stack",
      dfs: "Stack",
    },
    sideQueue: (isGoal: boolean): string => (isGoal ? "The goal's queue" : "The start's queue"),
    goalTests: { generate: "Test on adding", expand: "Test on taking" },
    usualTest: "Each as is usual",
    unit: "Step by",
    units: { move: "Move", expansion: "Expansion", layer: "Layer" },
    expanding: "Expanding",
    depth: (depth: number) => `depth ${count(depth)}`,
    estimate: (moves: number) => `estimate ${moves}`,
    fromGoal: "from the goal",
    outcomes: {
      new: "new",
      seen: "seen",
      goal: "goal",
      meets: "meets",
      tooFar: "too far",
      again: "again",
      kept: "kept",
      undoes: "back",
      stale: "done",
    },
    waiting: (n: number) => `${count(n)} waiting, the next one first`,
    empty: "empty",
    bound: "Bound",
    pseudocode: "Pseudocode",
    code: {
      beginQueue: "queue ← [start]; seen ← {start}",
      beginStack: "stack ← [start]; seen ← {start}",
      beginSides: "a queue and a seen set at each end",
      beginHeap: "queue ← [start]; done ← {}",
      beginBound: "bound ← estimate(start)",
      whileQueue: "while the queue is not empty:",
      whileStack: "while the stack is not empty:",
      eachLayer: "for each layer of the smaller side:",
      eachRound: "repeat, with stack ← [start]:",
      takeFront: "current ← front of the queue",
      takeTop: "current ← top of the stack",
      takeBest: "current ← least depth + estimate",
      takeNearest: "current ← least estimate",
      dropDone: "drop done ones at the front",
      beginZero: "bound ← 0",
      skipDeep: "if depth > bound: skip it",
      raiseByOne: "bound ← bound + 1",
      failUnskipped: "if none was too far: no route",
      markDone: "add current to done",
      testCurrent: "if current is the goal: stop",
      eachMove: "for each move from current:",
      eachMoveBackwards: "for each move, last to first:",
      makeNext: "next ← current after the move",
      skipSeen: "if next is in seen: skip it",
      skipDone: "if next is in done: skip it",
      skipUndo: "if it undoes the last: skip it",
      skipFar: "if g + h > bound: skip it",
      markSeen: "add next to seen",
      testNext: "if next is the goal: stop",
      testMeeting: "if the other side saw it: stop",
      enqueue: "add next to the queue",
      push: "push next on the stack",
      raise: "bound ← least total skipped",
      fail: "there is no route",
    },
    says: {
      begin: {
        bfs: "Only the start is waiting. BFS takes positions in the order it found them, so nearer ones always come first. Press Next.",
        bidirectional:
          "Two searches begin, one at the start and one at the goal, and grow until they meet. Press Next.",
        astar:
          "A* takes the position with the least f: moves so far (g) plus estimated moves left (h). Ties go to the larger g, then to the newest. Press Next.",
        greedy:
          "Greedy search takes the position with the least estimate (h), however far it has come. Ties go to fewer moves, then to the newest. Press Next.",
        idastar:
          "IDA* dives like DFS, but turns back where moves so far (g) plus estimated moves left (h) pass a bound. Press Next.",
        iddfs:
          "Iterative deepening dives like DFS, but only to a bound on the depth, which grows by one each round. Press Next.",
        dfs: "DFS takes the position it found last, so it dives deeper and deeper and seldom looks back. Press Next.",
      },
      take: (depth: number, moves: number) =>
        `Took the next position, at depth ${count(depth)}. It has ${many(moves, "move")} to try.`,
      new: (move: string) => `“${move}” gives a new position, which joins those waiting.`,
      seen: (move: string) => `“${move}” gives a position seen before, so it is skipped.`,
      tooFar: (move: string, total: number, bound: number) =>
        `After “${move}” a path needs at least ${total} moves, over the bound of ${bound}, so it is skipped.`,
      expanded: (depth: number, fresh: number, skipped: number) =>
        `Expanded a position at depth ${count(depth)}: ${fresh} added, ${skipped} skipped.`,
      again: (move: string) =>
        `“${move}” gives a position that is already waiting. It joins again, since this path may be shorter.`,
      within: (move: string) => `“${move}” stays within the bound, so its position goes on the stack.`,
      undoes: (move: string) => `“${move}” only undoes the last move, so it is skipped.`,
      dropped: (n: number) =>
        `${n === 1 ? "The entry at the front was" : `${n} entries at the front were`} expanded already, by another path, and dropped.`,
      least: (name: string, value: string) => `Its ${name} was the least: ${value}.`,
      checked: (depth: number) => `Every position at depth ${count(depth)} is checked, and none is the goal.`,
      layerDone: (depth: number) => `Depth ${count(depth)} is finished.`,
      totalRises: (total: number) => `The least f left is now ${total}.`,
      rulesOut: (atLeast: number) => `That rules out every path of fewer than ${many(atLeast, "move")}.`,
      turn: (toGoal: boolean) =>
        `The ${toGoal ? "goal" : "start"}'s side has fewer waiting, so it goes next.`,
      raise: (from: number, to: number) =>
        `The stack ran empty, so no path fits the bound of ${from}. It rises to ${to}, and the search starts again.`,
      stumbled: (moves: number) =>
        `The goal, in ${many(moves, "move")}. This search never ruled out the shorter paths, so it need not be the shortest.`,
      exhausted: (positions?: number) =>
        `Nothing is left waiting. None of the ${positions === undefined ? "positions" : many(positions, "position")} was the goal, so the answer is -1.`,
      found: (moves: number) =>
        `The goal, in ${many(moves, "move")}. Every shorter path was ruled out first, so this one is the shortest.`,
      met: (moves: number) =>
        `The two searches meet. Their halves join into a shortest path of ${many(moves, "move")}.`,
      withheld: "The rest would give the answer away. Show the answer to go on.",
      budget: (n: number) => `The search stops here, at its budget of ${many(n, "expansion")}.`,
      horizon: (nodes: number) =>
        `The lesson stops at ${many(nodes, "position")}, its horizon: the tree is too large to draw beyond that.`,
      memory: "The search stops here: it has used all of its memory.",
    },
    tree: {
      label: (nodes: number, depth: number) =>
        `Search tree: ${many(nodes, "position")}, to depth ${count(depth)}. The arrow keys choose a position; + and - zoom.`,
      zoomIn: "Zoom in",
      zoomOut: "Zoom out",
      fit: "Show the whole tree",
      legend: {
        expanded: "expanded",
        waiting: "waiting",
        path: "path",
        order: "order taken",
        skipped: "skipped",
      },
      route: (moves: number) => `${many(moves, "move")} from the root`,
    },
    close: "Close",
    histogram: "All positions, by depth",
    layer: (depth: number, size: number) => `Depth ${depth}: ${many(size, "position")}`,
    earlier: "Earlier",
    more: "More",
    positions: (n: number) => many(n, "position"),
    countedTo: (depth: number) => `Counted to depth ${depth} only`,
    shortestPaths: (n: number) => many(n, "shortest path"),
    table: {
      title: "Only this table differs",
      about: "Every puzzle shares one search. The table lists the cells that can swap with the gap.",
      gapIn: "Gap",
      swapsWith: "Neighbours",
      string: "String",
      integer: "Integer",
      hashedKeys: "Too many positions for an array: this integer is hashed, which still beats a string.",
      keys: "An integer indexes an array; a set of strings is many times slower.",
    },
  },

  stats: { expanded: "Expanded", generated: "Generated", stored: "Stored" },

  compare: {
    about:
      "Expanded: positions whose moves were tried. Generated: moves tried. Stored: most positions held at once (A* can hold one twice).",
    auto: (ran?: string) => (ran ? `Auto: ${ran}` : "Auto"),
    raise: (n: number) => `Raise the budget to ${count(n)}`,
    use: (name: string, expanded: string, byBfs?: string) =>
      `Use “${name}” here: it proves the fewest moves with ${expanded} expansions${byBfs ? `, where BFS takes ${byBfs}` : ""}.`,
    why: {
      informed: "Its estimate is never too high, so it can safely pass over most positions.",
      bidirectional: "Two searches of half the depth are far smaller than one.",
      auto: "The plain estimates are too weak for this many positions.",
      plain: "The goal is so near that nothing cleverer pays.",
    },
    noWinner: "No search proved the fewest moves within its budget.",
    measure: "Chart",
    moves: "Moves",
    shortest: "Shortest?",
    time: "Time",
    yes: "Yes",
    no: "No",
    unknown: "Not proved",
    milliseconds: (n: number) => `${n < 10 ? n.toFixed(1) : count(n)} ms`,
    outOfBudget: "Out of budget",
    outOfMemory: "Out of memory",
    budget: (n: number) => `A search stops at its budget of ${many(n, "expansion")}.`,
    logScale: "Logarithmic scale",
    reasoned: "There is no route, which is known without searching, so every count is zero.",
    replay: "Path",
    watch: "Watch",
  },

  quiz: {
    take: "Which position is taken next?",
    fate: "This move is tried. Is its position new, or seen before?",
    fateWithin: (bound: number) => `The bound is ${bound}. What becomes of this move?`,
    added: (nth: number) => `added #${count(nth)}`,
    standing: (at: number, all: number, right: number, answered: number) =>
      `Question ${at} of ${all}${answered > 0 ? ` · ${right} right` : ""}`,
    waits: "already waiting",
    done: "already expanded",
    right: "Right.",
    wrong: (choice: string) => `No, the answer is “${choice}”.`,
    why: {
      take: {
        bfs: "A queue gives up the position that was added first, so nearer ones always go before farther ones.",
        dfs: "A stack gives up the position that was added last.",
        astar: "A* takes the least g + h. Ties go to the larger g, then to the one added last.",
        greedy: "Greedy search takes the least h. Ties go to the smaller g, then to the one added last.",
      },
      new: "It was nowhere in the tree, so it is added, and waits its turn.",
      seen: "It is in the tree already, ringed in blue, so it is skipped.",
      done: "It has been expanded already, so it is skipped. It is ringed in blue.",
      again: "It is in the tree, ringed in blue, but not yet expanded, so it joins the queue again.",
      undoes: "It only leads back to the position before, so it is skipped.",
      bound: (total: number, bound: number) =>
        `A path through it takes at least ${many(total, "move")}, which is ${total > bound ? "over" : "within"} the bound of ${bound}.`,
    },
    next: "Next question",
    finish: "See the score",
    score: (right: number, all: number) => `You got ${right} of ${all} right.`,
    again: "Try again",
    more: "More questions",
    none: "The search ends too soon to ask about. Choose a harder puzzle, or an earlier step.",
  },

  play: {
    howTo: {
      tiles: "Tap or drag a tile beside the gap, or use the arrow keys.",
      frogs: "Tap or drag a frog that can reach the empty cup.",
      own: "Tap or drag a piece that can reach the gap.",
    },
    stuck: "No piece can move. Undo, and try another way.",
    cannot: "That piece cannot reach the gap.",
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    hint: "Hint",
    hintIs: (move: string) => `Hint: ${move}`,
    showLeft: "Show moves left",
    made: (n: number) => `${many(n, "move")} made`,
    left: (n: number) => `${count(n)} to go`,
    thinking: "Thinking…",
    leftAtMost: (n: number) => `${count(n)} to go, or fewer`,
    soFar: (n: number, atLeast: number) => `Thinking… ${many(n, "move")} so far, at least ${count(atLeast)}`,
    tooHard: "No path from here was found in time",
    done: (made: number, best: number) => `Solved in ${many(made, "move")}. The best is ${count(best)}.`,
    perfect: (made: number) => `Solved in ${many(made, "move")}: the fewest possible!`,
    finished: (made: number) => `Solved in ${many(made, "move")}.`,
    another: (moves: number) => `Another of ${many(moves, "move")}`,
    anotherAsHard: "Another of this length",
    challenge: "Challenge a friend",
    challengeLink: "Send this link",
    toBeat: (moves: number) => `A friend did it in ${count(moves)}. Can you?`,
    against: (made: number, theirs: number) =>
      made === theirs
        ? "The same as your friend."
        : `${count(Math.abs(made - theirs))} ${made < theirs ? "fewer" : "more"} than your friend.`,
    lostGround: (step: number, move: string) => `You first lost ground at move ${step}, “${move}”.`,
    attempt: {
      title: "Paste your own moves",
      forms: {
        tiles: "UDLR, tile numbers, or positions",
        frogs: "Cup numbers from 1, or positions",
        own: "Cell numbers from 0, the pieces that move, or positions",
      },
      check: "Check and replay",
      letters: "Letters move",
      movers: { auto: "whichever fits", gap: "the gap", tile: "the tile" },
      styles: {
        gap: "Read as moves of the gap.",
        tile: "Read as moves of the tiles.",
        pieces: "Read as tile numbers.",
        cells: "Read as the cells that pieces leave, from 0.",
        cupPairs: "Read as pairs of places, from 1.",
        cellPairs: "Read as pairs of places, from 0.",
        cups: "Read as the cups that frogs leave.",
        positions: "Read as positions.",
      },
      illegal: (step: number, move: string) =>
        `Move ${count(step)}, “${move}”, is not legal, so the replay stops before it.`,
      why: {
        edge: "It would go off the edge of the board.",
        nothing: "The board has no such piece or place.",
        gap: "That place is the gap itself.",
        far: "That piece is too far from the gap.",
        way: "That piece may not go that way.",
        leap: "It is not one move from the position before.",
        "no-gap": "Neither place is the gap.",
      },
      overshoots: (made: number) => `The goal is reached after ${many(made, "move")}, but the list goes on.`,
      miscounted: (claimed: number, written: number) =>
        `The count is wrong: it says ${count(claimed)}, but ${many(written, "move")} ${written === 1 ? "follows" : "follow"}.`,
      answer: (claimed: number, best: number) =>
        `Read as an answer. ${count(claimed)} is ${claimed === best ? "right" : "wrong"}: ${best < 0 ? "there is no route, so it is -1" : `the fewest is ${many(best, "move")}`}.`,
      unjudged: "Read as an answer. The fewest moves are not known yet.",
      fallsShort: (made: number) => `Legal, but after ${many(made, "move")} the goal is not reached.`,
      arrives: (made: number) => `The goal is reached in ${many(made, "move")}.`,
      beyondBest: (extra: number) =>
        extra === 0 ? "That is the fewest possible." : `That is ${count(extra)} more than the best.`,
    },
    goBack: "Go back there",
  },

  editor: {
    label: "Edit the puzzle",
    howTo: "Drag a piece, or tap two to swap them. You can also type, paste, or drop a file.",
    assumed: (name: string) => `Assumed: ${name}`,
    usualGoal: "Use the usual goal",
    shuffle: "Shuffle",
    swap: "Swap start and goal",
    undo: "Take back the last change",
    redo: "Make that change again",
    rules: "Rules",
    rulesHelp:
      "grid, ring 2, knight, edges such as 0-1 1>2, or paste your program's table. An arrow is a move that a piece can make.",
    noTwin: (row: number, entry: number) =>
      `Check the orange arrows. The row for cell ${row} has ${entry}, but the row for ${entry} lacks ${row}.`,
    offGrid: (a: number, b: number) =>
      `Check the orange arrows. Cells ${a} and ${b} are joined, but are not side by side.`,
    diagram: "The numbered cells, with an arrow for each move",
    openCells: "? may be anything.",
    addWhite: "Add white",
    addBlack: "Add black",
    remove: "Remove",
    recolour: "Change colour",
    pickFrog: "Tap a frog first",
    rows: "Rows",
    columns: "Columns",
    reach: "Reach",
  },
};

/** The site's own wording, apart so that the widget does not carry it. */
export const enPage = {
  title: "hopslide: the fewest moves, and how to find them",
  tagline: "The fewest moves, and how a search finds them",
  puzzle: "Puzzle",
  examples: "Examples",
  sample: (n: number) => `Sample ${n}`,
  hardest: "Hardest",
  noRoute: "No route",
  theme: "Dark theme",
  language: "Language",
  kinds: {
    tiles: { long: "Sliding tiles", short: "Tiles" },
    frogs: { long: "Frogs and cups", short: "Frogs" },
    own: { long: "More puzzles", short: "More" },
  },
  customBoard: "Your own board",
  lookalike: (name: string) =>
    `This is solved as sliding tiles. Did you mean ${name}, which is written the same way?`,
  openPuzzle: (name: string) => `Open ${name}`,
  learn: { long: "New to search? Learn it in five minutes", short: "Learn" },
  wholeSearch: { long: "See a whole search", short: "Whole search" },
  hideAnswer: "Hide the answer",
  fixFirst: "The puzzle above cannot be read. Correct it first.",
  contest: {
    title: "The contest problem",
    about: "From the Lanqiao Cup (蓝桥杯), in our own words: input, output, samples and limits.",
    parts: { input: "Input", output: "Output", limits: "Limits" },
    problems: {
      tiles: {
        name: "九宫重排 (Rearranging nine squares)",
        task: "A 3×3 frame holds the tiles 1 to 8 and one gap. A move slides a tile that touches a side of the gap into it. Given two arrangements, find the fewest moves that turn the first into the second.",
        input:
          "Two lines: the start, then the goal. Each lists the nine cells row by row, with . for the gap.",
        output: "One integer: the fewest moves, or -1 if the goal cannot be reached.",
        limits: "2 seconds and 64 MB in the contest. Practice judges set their own, often 1 second.",
      },
      frogs: {
        name: "青蛙跳杯子 (Frogs hopping between cups)",
        task: "White and black frogs sit in a row of cups, one to a cup, and one cup is empty. In a move one frog hops into the empty cup: from next door, or over one or two frogs of either colour. Given two rows, find the fewest moves that turn the first into the second.",
        input: "Two lines: the start, then the goal. W is a white frog, B a black one and * the empty cup.",
        output: "One integer: the fewest moves.",
        limits: "Up to 15 cups; 1 second and 256 MB.",
      },
    },
  },
  cases: {
    title: "Wrong answer? Find out why",
    about: "Run your program on a few inputs, say what it printed, and have its mistake named.",
    answer: "Answer:",
    show: "Show",
    terminal: "With a terminal, this runs them all and more",
    kinds: {
      solved: "Already solved",
      oneMove: "One move",
      sample: "Contest sample",
      gapCell: "The gap in each cell",
      rowEnd: "No wrapping round a row",
      otherGoal: "Another goal",
      unreachable: "No route",
      deepest: "Deepest",
      shortest: "Shortest row",
      overOne: "Over one frog",
      overTwo: "Over two frogs",
      overThree: "Not over three",
      backwards: "Either direction",
      oneColour: "One colour",
      longest: "Longest row",
    } satisfies Record<EdgeCaseKind, string>,
  },
  diagnosis: {
    ask: (run: number) => `${run}. Run your program on this.`,
    input: "Input",
    printed: "What did it print?",
    go: "Next",
    crashed: "It crashed",
    slow: "It ran too long",
    silent: "It printed nothing",
    noNumber: (output: string) =>
      `“${output}” is not a number. If your program did not print just that, take the run back.`,
    soFar: "The runs so far",
    back: "Take back the last",
    again: "Start again",
    more: "More: all the edge cases, with their answers",
    right: "Every answer was right.",
    elsewhere:
      "None of the usual mistakes is in it. If a judge still refuses it, look for extra output, the time and memory limits, and the language's version. In Java the class must be Main, with no package.",
    unknown: "No known mistake explains these runs. This is the smallest input that failed.",
    onInput: "On",
    compared: (right: number, given: string) => `the answer is ${right}. Your program: ${given}.`,
    illegal: (move: number) => `Your program allows this shorter path, but its move ${move} is not legal:`,
    lacks: (move: number, name: string) =>
      `A shortest path. Your program cannot make its move ${move}, “${name}”:`,
    shortest: "A shortest path:",
    notLegal: "not legal",
    fix: "The usual mend",
  },
  mistakes: {
    "row-wrap":
      "The gap passes from the end of a row to the next row. Check its column, and not only that the index is from 0 to 8.",
    "short-reach":
      "Frogs hop too short. A frog may jump over two others, so it comes from up to three cups away.",
    "long-reach":
      "Frogs hop too far. A frog may jump over at most two others, so it comes from up to three cups away.",
    "negative-index":
      "Only the upper bound of the index is checked. In Python a negative index counts from the end, so the gap wraps round to the other side.",
    "forwards-only":
      "Each colour goes only one way, as in the older puzzle. Here any frog may hop left or right.",
    "no-start-check": "The start is never compared with the goal. When they are the same, the answer is 0.",
    "counts-positions":
      "The answer is one too many: it counts the positions on the path, not the moves between them.",
    "no-route-output": "When there is no route, the program does not print -1.",
    "fixed-goal": "The goal is fixed in the program. It must be read from the second line.",
    "too-small":
      "It is right on small inputs, and gives up or crashes on large ones. An array, or a limit on the depth, is too small.",
    "not-shortest":
      "Its answers are too large. Usually positions come from a stack or recursion, and not from a queue. If yours is a queue, look for a move that is left out, or for a count of positions in place of moves.",
    "too-slow":
      "It is right, but too slow on the largest searches. Keep what was seen in a set, not a list, and mark a position as it joins the queue.",
  } satisfies Record<MistakeId, string>,
  exercise: {
    title: "Make an exercise",
    about: "A start exactly so many moves from the goal above. The same seed gives everyone the same one.",
    moves: "Moves",
    seed: "Seed",
    madeHardest: (seed: string) => `Made one of the hardest, from seed ${seed}.`,
    howMany: "Type how many moves it should take.",
    anySeed: "random",
    make: "Make one",
    hardest: "The hardest there is",
    made: (moves: number, seed: string) => `Made one of ${many(moves, "move")}, from seed ${seed}.`,
  },
  program: {
    title: "A program you can submit",
    about:
      "The same search in C++98, Java 6 and Python 3. It reads the contest's two lines and prints one number.",
    language: "Programming language",
    boards: {
      tiles: "It is for 3×3 boards, each written in one line, such as “12345678.”",
      frogs: "It is for rows of up to 15 cups, where a frog hops up to three cups.",
    },
    notThisOne: "It will not solve the puzzle above.",
  },
  share: {
    title: "Share",
    about: "A link to this step, a live figure for your own page, a file that works offline, or a picture.",
    link: "Link to this step",
    tag: "Tag for your page",
    iframe: "Iframe",
    local:
      "These point at this computer, so nobody else can open them. Put hopslide's folder on a web host and share from there, or send the offline file.",
    formats: {
      html: "Offline HTML file",
      svg: "SVG strip",
      gif: "Animated GIF",
      tree: "Search tree",
      trace: "Trace as CSV",
    },
    columns: {
      step: "Step",
      taken: "Taken",
      moves: "Its moves",
      waiting: "Waiting",
      frontier: "Frontier, next first",
    },
    cut: (steps: number) => `The table stops after ${count(steps)} steps. The search goes on.`,
    making: "Making it…",
    download: (name: string) => `Download ${name}`,
    saveByHand: "If the download does not start, long-press or right-click the picture to save it.",
    embed: "Put it in your own page",
    source: (name: string) => `The text of ${name}`,
    wouldTell: "A picture would give the hidden answer away.",
    notYet: "The search has not found a path yet.",
    noPath: "There is no path to draw.",
    tooLong: (most: number) => `A picture holds up to ${most} moves, and this path is longer.`,
    missing: "offline.js is missing from this site, so the file cannot be made.",
    embeds: "See examples of embedding",
  },
  footer: "A C++ search, running in your browser as WebAssembly. Nothing leaves this page.",
};

export type Messages = typeof en;
export type PageMessages = typeof enPage;

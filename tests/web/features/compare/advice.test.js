// Compare's advice must say only what its figures show.
import { expect, test } from "vitest";
import { adviceFor } from "../../../../web/features/compare/advice.ts";
import { WORDING } from "../../../../web/features/compare/wording.ts";

const proved = (algorithm, expanded, moves = 20) => ({
  algorithm,
  moves,
  optimal: true,
  progress: { expanded },
});
const stopped = (algorithm, expanded) => ({ algorithm, stoppedBy: "budget", progress: { expanded } });
const use = (name, rest) => `Use “${name}” here: it proves the fewest moves with ${rest}`;

test.for([
  [
    [proved("bfs", 51_462), proved("bidirectional", 37_626)],
    use("bidirectional", "37,626 expansions, while BFS needs 51,462. On this puzzle the saving is modest."),
  ],
  [
    [proved("bfs", 70_860), proved("bidirectional", 1347), proved("auto", 1347)],
    use(
      "bidirectional",
      "1,347 expansions, while BFS needs 70,860. Two searches of half the depth are far smaller than one.",
    ),
  ],
  [
    [proved("bfs", 100), proved("astar", 60)],
    use("astar", "60 expansions, while BFS needs 100. On this puzzle the saving is modest."),
  ],
  [
    [proved("bfs", 1, 1), proved("astar", 1, 1)],
    use("bfs", "1 expansion. No other search proves it with fewer."),
  ],
  [
    [stopped("bfs", 1000), proved("auto", 12_300)],
    use("auto", "12,300 expansions, while BFS was stopped after 1,000."),
  ],
  [
    [
      stopped("bfs", 2_000_000),
      proved("idastar", 900_000),
      { ...proved("auto", 500), chosenAlgorithm: "idastar" },
    ],
    use(
      "auto",
      "500 expansions, while BFS was stopped after 2,000,000. Its estimate is never too high, so it can safely skip most positions.",
    ),
  ],
  [
    [proved("bfs", 90, -1), proved("bidirectional", 2, -1)],
    "Use “bidirectional” here: it proves that there is no route with 2 expansions, while BFS needs 90.",
  ],
  [[proved("bfs", 0, 0)], "The start is already the goal, so there is nothing to search for."],
  [
    [stopped("bfs", 5), { ...proved("dfs", 3), optimal: false }],
    "No search proved the fewest moves within its budget.",
  ],
  [[proved("bfs", 5), { algorithm: "dfs" }], "Searching…"],
])("case %#", ([runs, advice]) => {
  expect(adviceFor(runs, ({ algorithm }) => algorithm, WORDING.en)).toBe(advice);
});

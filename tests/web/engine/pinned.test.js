// tests/cpp holds the native build to the same file, so the two builds agree, and any change to a
// search shows. After a change that is meant, rewrite the file with `npx vitest run pinned --update`.
import { solve } from "hopslide";
import { expect, test } from "vitest";
import { expectLegalPath, parse } from "../helpers/paths.js";

const OPTIMAL = ["bfs", "bidirectional", "astar", "idastar"];
// On any but a small board, the path that DFS finds is too long to write down.
const ALL = [...OPTIMAL, "dfs"];

// Both dense indexes, and packed positions of one word and of several.
const PUZZLES = [
  ["4 5 ./1 2 3", "1 2 3/4 5 .", ALL],
  ["WWW*BBB", "BBB*WWW", ALL],
  ["13524678.", "46758123.", OPTIMAL],
  ["5 1 2 4/9 6 3 8/13 10 7 11/14 . 15 12", "blank-last", OPTIMAL],
  ["1 2 3 4 5/6 . 7 8 10/11 12 13 9 14/16 17 18 19 15/21 22 23 24 20", "blank-last", OPTIMAL],
  ["WWWWWWWWWWWWWWW*BBBBBBBBBBBBBBB", "WWWWWWWWWWWWWBW*BWBBBBBBBBBBBBB", OPTIMAL],
];

test("paths and counts are those pinned in tests/cases/pinned.tsv", async () => {
  const rows = [
    ["# start", "goal", "algorithm", "goal test", "expanded generated stored", "the gap's cells"],
  ];
  for (const [start, goal, algorithms] of PUZZLES) {
    for (const algorithm of algorithms) {
      for (const goalTest of ["generate", "expand"]) {
        const solution = await solve(start, { goal, algorithm, goalTest });
        expectLegalPath(solution);
        const { expanded, generated, stored } = solution.stats;
        const gaps = solution.path.map((position) => parse(position).gap);
        rows.push([start, goal, algorithm, goalTest, `${expanded} ${generated} ${stored}`, gaps.join(" ")]);
      }
    }
  }
  await expect(rows.map((row) => `${row.join("\t")}\n`).join("")).toMatchFileSnapshot(
    "../../cases/pinned.tsv",
  );
});

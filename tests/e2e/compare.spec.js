import { solve } from "hopslide";
import {
  answer,
  button,
  caption,
  cellsOf,
  expect,
  expectBoard,
  figure,
  scrubber,
  tab,
  test,
} from "./fixtures.js";

const NAMES = { bfs: "BFS", bidirectional: "Bidirectional BFS", astar: "A*", idastar: "IDA*", dfs: "DFS" };
const grouped = (count) => count.toLocaleString("en-US");

for (const [start, goal] of [
  ["13524678.", "46758123."],
  ["WWW*BBB", "BBB*WWW"],
]) {
  test(`the table and the chart for ${start} give the library's figures`, async ({ page, open }) => {
    await open({ start, goal, mode: "compare" });
    const stored = [];
    for (const [algorithm, name] of Object.entries(NAMES)) {
      const { moves, stats } = await solve(start, { goal, algorithm });
      const counts = [stats.expanded, stats.generated, stats.stored].map(grouped);
      const isShortest = algorithm === "dfs" ? "No" : "Yes";
      await expect(cellsOf(page, name)).toHaveText([
        grouped(moves),
        isShortest,
        ...counts,
        /\d ms$/,
        /Watch/,
      ]);
      stored.push(grouped(stats.stored));
    }
    await tab(page, "Stored").click();
    await expect(page.locator("[part=chart]").getByRole("definition")).toHaveText(stored);

    await button(cellsOf(page, "A*"), "Watch").click();
    await expect(caption(page)).toContainText("A* takes the position");
    await expect(figure(page, "Expanded")).toHaveText("0");
  });
}

test("a search that would run too long stops at the stated budget", async ({ page, open }) => {
  await open({ start: "WWWWWWW*BBBBBBB", mode: "compare" });
  await expect(page.getByText("A search stops at its budget of 2,000,000 expansions.")).toBeVisible();
  await expect(cellsOf(page, "IDA*").nth(0)).toHaveText("Out of budget");
  await expect(cellsOf(page, "IDA*").nth(2)).toHaveText("2,000,000+");
  await expect(button(cellsOf(page, "IDA*"), "Path")).toBeDisabled();
  await expect(cellsOf(page, "DFS").nth(1)).toHaveText("No");
});

test("with no route every search answers -1", async ({ page, open }) => {
  await open({ start: "21345678.", mode: "compare" });
  for (const name of Object.values(NAMES)) await expect(cellsOf(page, name).first()).toHaveText("-1");
  await expect(page.getByText("known without searching")).toBeVisible();
});

test("a DFS path of 46,142 moves replays and scrubs", async ({ page, open }) => {
  const [start, options] = ["6184.2735", { goal: ".12345678", order: "UDLR" }];
  const { path } = await solve(start, { ...options, algorithm: "dfs", goalTest: "expand" });
  await open({ start, ...options, "goal-test": "expand", mode: "compare" });
  await expect(cellsOf(page, "DFS").nth(2)).toHaveText("51,015");
  await button(cellsOf(page, "DFS"), "Path").click();
  await expect(answer(page)).toContainText("46,142 moves Not proved to be the fewest");

  const list = page.getByRole("list", { name: "Moves" });
  for (const step of [30_000, 99, 46_142, 12_345]) {
    await scrubber(page).fill(String(step));
    await expectBoard(page, path[step]);
    await expect(list.locator("[aria-current]")).toContainText(grouped(step));
  }
  expect(await list.getByRole("listitem").count()).toBeLessThan(200);
  await page.keyboard.press("ArrowRight");
  await expectBoard(page, path[12_346]);
});

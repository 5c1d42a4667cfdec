// The lesson plan's links to the Search tab. tests/e2e/site/address.spec.js opens those to the other tabs.
import { expect, test } from "vitest";
import { PLAN, PLAN_ROWS } from "../helpers/lesson-plan.js";
import { openLesson } from "../helpers/mode.js";
import { openSession } from "../helpers/session.js";

test("every link in the plan is in a table, is escaped, and has something to check", () => {
  expect(PLAN_ROWS).toHaveLength(PLAN.split("](http://localhost:4173/#").length - 1);
  expect(PLAN_ROWS.length).toBeGreaterThan(0);
  for (const { link, quotes, counts, runs } of PLAN_ROWS) {
    expect(link).not.toMatch(/[.*]/);
    expect(quotes.length + counts.length + runs.length, link).toBeGreaterThan(0);
  }
});

test.for(PLAN_ROWS.filter(({ isSearch }) => isSearch))(
  "$link shows the numbers that the plan quotes",
  async ({ link, quotes, counts, runs }) => {
    const shown = await (await openLesson(openSession(link))).read();
    for (const quote of quotes) expect(`${shown.caption}\n${shown.frontier}`).toMatch(quote);
    for (const [, name, count] of counts) expect(shown[name.toLowerCase()]).toBe(count);
    expect(runs, "only Compare has a row for each search").toEqual([]);
  },
);

// dist/minimal.html, which is the engine and the core with nothing else.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, caption, expect, expectBoard, field, scrubber, test } from "../fixtures.js";

const DIST = new URL("../../../dist/", import.meta.url);

test("both puzzles are solved in the worker and replayed, through a typo", async ({ page, site }) => {
  const status = page.getByRole("status");
  await page.goto(`${site.url}minimal.html`);
  await expect(status).toHaveText("10 moves.");
  expect(page.workers()).toHaveLength(1);
  await button(page, "Last").click();
  await expectBoard(page, "BBB*WWW");

  await field(page, "Start").fill("12345677.");
  await expect(status).toContainText("tile 7 appears twice");
  await expect(scrubber(page)).toHaveCount(0);
  await field(page, "Start").fill("12345678.");
  await field(page, "Goal").fill("123.46758");
  await expect(status).toHaveText("3 moves.");
  await expectBoard(page, "12345678.");
  await button(page, "Next").click();
  await expect(caption(page)).toContainText("slide 8 to the right");
  await button(page, "Play").click();
  await expectBoard(page, "123.46758");
  await scrubber(page).fill("2");
  await expectBoard(page, "1234.6758");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await field(page, "Goal").fill("21345678.");
  await expect(status).toHaveText("No route.");
});

test("it works from file://, and holds nothing of the widget", async ({ page }) => {
  await page.goto(new URL("minimal.html", DIST).href);
  await expect(page.getByRole("status")).toHaveText("10 moves.");
  expect(readFileSync(new URL("minimal.js", DIST), "utf8")).not.toContain("hopslide-puzzle");
});

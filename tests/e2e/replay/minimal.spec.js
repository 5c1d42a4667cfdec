// dist/minimal.html, which is two fields over <hopslide-replay>.
import AxeBuilder from "@axe-core/playwright";
import { answer, button, caption, expect, expectBoard, field, scrubber, test } from "../fixtures.js";

test("both puzzles are solved in the worker and replayed, through a typo", async ({ page, site }) => {
  await page.goto(`${site.url}minimal.html`);
  await expect(answer(page)).toContainText("10 moves");
  expect(page.workers()).toHaveLength(1);
  await button(page, "Last").click();
  await expectBoard(page, "BBB*WWW");

  await field(page, "Start").fill("12345677.");
  await expect(page.getByRole("alert")).toHaveText("Tile 7 appears twice, and 8 is missing.");
  await expect(scrubber(page)).toHaveCount(0);
  await field(page, "Start").fill("12345678.");
  await field(page, "Goal").fill("123.46758");
  await expect(answer(page)).toContainText("3 moves");
  await expectBoard(page, "12345678.");
  await button(page, "Next").click();
  await expect(caption(page)).toContainText("slide 8 to the right");
  await button(page, "Play").click();
  await expectBoard(page, "123.46758");
  await scrubber(page).fill("2");
  await expectBoard(page, "1234.6758");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await field(page, "Goal").fill("21345678.");
  await expect(answer(page)).toContainText("No route");
});

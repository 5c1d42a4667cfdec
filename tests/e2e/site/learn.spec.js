import { answer, button, caption, expect, statistic, test } from "../fixtures.js";

test("the guided page is linked from the first screen, and its figures show what its prose says", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open();
  await page.getByRole("link", { name: "Learn" }).click();
  const section = async (id, presses = 0, control = "Next") => {
    const one = page.locator(`#${id}`);
    await one.locator("hopslide-puzzle").scrollIntoViewIfNeeded();
    await expect(caption(one)).toHaveText(/\w/);
    for (let press = 0; press < presses; press++) await button(one, control).click();
    return one;
  };
  await expect((await section("moves", 3)).locator("[data-state=waiting]")).toHaveCount(3);
  await expect(caption(await section("seen", 1))).toContainText("seen before");
  await expect(caption(await section("layers", 2))).toContainText("The goal, in 3 moves");
  await expect(answer(await section("dfs"))).toContainText("21,417 moves");
  await expect(caption(await section("none", 1, "Last"))).toContainText("None of the 12 positions");
  await expect(statistic(await section("both", 1, "Last"), "Expanded")).toHaveText("1,347");
  await expect(
    (await section("whole")).getByRole("img", { name: /181,440 positions, to depth 31/ }),
  ).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("the guided page has every paragraph in each language, and shows one", async ({ page, site }) => {
  const counts = [];
  for (const [lang, title] of [
    ["en", "How a search"],
    ["zh-Hans", "搜索"],
    ["zh-Hant", "搜尋"],
  ]) {
    await page.goto(`${site.url}learn.html?lang=${lang}`);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(title);
    counts.push(await page.locator("section > [lang]:visible").count());
  }
  expect(counts).toEqual([counts[0], counts[0], counts[0]]);
});

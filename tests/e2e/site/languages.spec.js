import { answer, button, expect, linkOf, menu, test } from "../fixtures.js";

const frame = (page) => page.locator("[part=frame]");
const post = (site, body, lang = "") =>
  site.add(
    "post.html",
    `<!doctype html><html lang="${lang}"><meta charset="utf-8"><script src="hopslide.js"></script>${body}`,
  );
const figure = (attributes = "") => `<hopslide-puzzle start="WWW*BBB" ${attributes}></hopslide-puzzle>`;

test.describe("in a browser set to Taiwan's Chinese", () => {
  test.use({ locale: "zh-TW" });

  test("a widget uses its own lang, else the host's, else the browser's", async ({ page, site }) => {
    const cases = [
      ["en-GB", "zh", "en"],
      ["zh-Hans", "en", "zh-Hans"],
      ["", "zh-CN", "zh-Hans"],
      ["", "zh-hk", "zh-Hant"],
      ["", "zh-Hans-HK", "zh-Hans"],
      ["fr", "en", "en"],
      ["", "fr", "zh-Hant"],
      ["", "", "zh-Hant"],
    ];
    await page.goto(
      post(site, cases.map(([own, host]) => `<div lang="${host}">${figure(`lang="${own}"`)}</div>`).join("")),
    );
    const chosen = () => frame(page).evaluateAll((all) => all.map((it) => it.lang));
    await expect.poll(chosen).toEqual(cases.map(([, , language]) => language));
  });

  test("the page opens in it, and its menu changes the page, the widget and the link", async ({
    page,
    open,
  }) => {
    await open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    await expect(button(page, "下一步")).toBeVisible();
    await page.getByRole("banner").getByRole("combobox").selectOption("English");
    await expect(button(page, "Next")).toBeVisible();
    await expect(page).toHaveTitle(/the fewest moves/);
    expect(linkOf(page).lang).toBe("en");
    await page.reload();
    await expect(menu(page, "Language")).toHaveValue("en");
  });
});

test.describe("in a browser set to a language that hopslide lacks", () => {
  test.use({ locale: "de-DE" });

  test("a widget is in English, and follows a change of lang around it", async ({ page, site }) => {
    await page.goto(post(site, `<main>${figure()}</main>`));
    await expect(answer(page)).toContainText("10 moves");
    for (const [selector, lang] of [
      ["html", "zh-Hans"],
      ["main", "zh-Hant"],
      ["hopslide-puzzle", "en"],
    ]) {
      await page.locator(selector).evaluate((it, value) => it.setAttribute("lang", value), lang);
      await expect(frame(page)).toHaveAttribute("lang", lang);
    }
  });
});

for (const [lang, queue, twice] of [
  ["zh-Hans", "队列", "出现了两次"],
  ["zh-Hant", "佇列", "出現了兩次"],
]) {
  test(`${lang} has its own vocabulary, in the lesson and in errors`, async ({ page, open, events }) => {
    await open({ start: "WWW*BBB", mode: "search", lang });
    await expect(page.locator("[part=caption]")).toContainText(queue);
    await expect(button(page, "下一步")).toBeVisible();
    await open({ start: "12345677.", lang });
    await expect(page.getByRole("alert")).toContainText(twice);
    await expect
      .poll(() => events("error"))
      .toEqual([{ code: "bad-pieces", message: expect.stringContaining(twice) }]);
  });

  test(`${lang} leaves no English in any mode`, async ({ page, open }) => {
    await open({ start: "12345678.", goal: "123.46758", step: 2, lang });
    await expect(answer(page)).toContainText("3 步");
    for (const mode of await frame(page).getByRole("tablist").first().getByRole("tab").all()) {
      await mode.click();
      await expect(mode).toHaveAttribute("aria-selected", "true");
      // What a screen reader is told, without the snapshot's own words for roles and states.
      const spoken = (await frame(page).ariaSnapshot()).replace(/^\s*- '?[\w/]+|\[.*?\]/gm, "");
      expect(spoken.match(/[A-Za-z]?[a-z]{2,} [a-z]{2,}|[A-Z][a-z]{2,}/g)).toBeNull();
    }
  });
}

// "Mark the homework".
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import Papa from "papaparse";
import { boardText, button, expect, expectBoard, field, menu, tab, test } from "../fixtures.js";

const SHEET = `name,start,goal,moves
Ada,123.46758,12345678.,[4 5 8]
王小明,123.46758,12345678.,1 1 4 5 8
Bo,123.46758,12345678.,RDDR
Cy,123.46758,12345678.,
<img src=x>,123.46758,12345678.,<b>soon</b>
=Eve,123.46757,12345678.,RDR
Fay,WW*BB,BB*WW,[1 4]`;
const MARKS = [/Right\s+3 moves/, /Right\s+5 moves/, /Wrong/, /No answer/, /Not read/, /Not read/, /Wrong/];

const rowsOf = (csv) => Papa.parse(csv, { header: true, delimiter: ",", skipEmptyLines: true }).data;
const names = (card) => card.locator("tbody bdi");
const marks = (card) => card.locator("tbody .mark");
const summary = (card) => card.locator("hopslide-marking > [role=status]");
const sheetField = (card) => field(card, "The filled-in sheet");
const openFile = (card, name, content) =>
  card.locator("[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });

async function openCard(page) {
  await page.locator("#marking > summary").click();
  return page.locator("#marking");
}

async function paste(card, text) {
  await sheetField(card).fill(text);
  await button(card, "Mark").click();
}

async function save(card, label = "Save the marked CSV") {
  const started = card.page().waitForEvent("download");
  await button(card, label).click();
  const download = await started;
  return { name: download.suggestedFilename(), csv: readFileSync(await download.path(), "utf8") };
}

test.beforeEach(({ open }) => open({ start: "123.46758" }));

test("each student gets a mark and a comment, and the sheet is saved for Excel", async ({ page }) => {
  const card = await openCard(page);
  // Cells that are copied from a spreadsheet have tabs between them.
  await paste(card, SHEET.replaceAll(",", "\t"));
  await expect(summary(card)).toHaveText(
    "7 rows: 2 right, 2 wrong, 1 with no answer, 2 not read (check by hand).",
  );
  await expect(marks(card)).toHaveText(MARKS);
  await expect(names(card)).toHaveText(["Ada", "王小明", "Bo", "Cy", "<img src=x>", "=Eve", "Fay"]);
  await expect(card.getByRole("row", { name: "王小明" })).toContainText("2 moves more than the fewest");
  await expect(card.getByRole("row", { name: "=Eve" })).toContainText("7 appears twice");
  await expect(card.locator("tbody img, .written b")).toHaveCount(0);

  const { name, csv } = await save(card);
  expect([name, csv[0]]).toEqual(["hopslide-marked.csv", "\uFEFF"]);
  const rows = rowsOf(csv);
  expect(rows.map(({ solved }) => solved)).toEqual(["true", "true", "false", "false", "", "", "false"]);
  expect(rows[5].name).toBe("'=Eve");

  await openFile(card, name, csv);
  await expect(summary(card)).toContainText("7 rows in hopslide-marked.csv");
  const again = await save(card);
  expect([again.name, rowsOf(again.csv)]).toEqual([name, rows]);
});

test("on a phone and by keyboard, a replay stops where the moves go wrong", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const card = await openCard(page);
  await sheetField(card).fill(SHEET);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(marks(card)).toHaveText(MARKS);
  for (let tabs = 0; tabs < 5; tabs++) await page.keyboard.press("Tab");
  await expect(button(card, "Replay: Bo")).toBeFocused();
  await page.keyboard.press("Enter");

  const fault = card.locator(".fault");
  await expect(fault).toContainText("Move 3, “D”, is not legal");
  await expect(fault).toBeInViewport({ ratio: 1 });
  await expectBoard(card, "1234567.8");
  expect(await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  expect((await new AxeBuilder({ page }).include("#marking").analyze()).violations).toEqual([]);
  await button(card, "Previous").press("Enter");
  await expectBoard(card, "1234.6758");
  await expect(fault).toBeEmpty();

  await button(card, "Replay: Fay").press("Enter");
  await expect(fault).toContainText("do not end at the goal");
  await expectBoard(card, "BWW*B");
  expect(await boardText(page.locator("hopslide-puzzle"))).toBe("123.46758");
});

test("the marks outlast Back and a change of language, and the text a file and a reload", async ({
  page,
}) => {
  const card = await openCard(page);
  await paste(card, SHEET);
  await button(card, "Replay: Bo").click();
  await tab(page, "Frogs and cups").click();
  await page.goBack();
  await expect(marks(card)).toHaveText(MARKS);
  await card.locator("> summary").click();
  await expect(marks(card)).toHaveCount(0);
  await openCard(page);
  await expect(marks(card)).toHaveText(MARKS);

  for (const [language, comment, saveLabel] of [
    ["简体中文", "第 3 步不合规则", "保存批改结果（CSV）"],
    ["繁體中文", "第 3 步不合規則", "儲存批改結果（CSV）"],
  ]) {
    await page.getByRole("banner").getByRole("combobox").selectOption({ label: language });
    await expect(card.locator(".comment").nth(2)).toContainText(comment);
    expect((await save(card, saveLabel)).csv).toContain(comment);
    // The example in the empty field is itself a sheet.
    await openFile(card, "example.csv", await card.locator("textarea").getAttribute("placeholder"));
    await expect(marks(card)).toHaveText([/✓/]);
    await button(card, "批改").click();
  }
  await page.getByRole("banner").getByRole("combobox").selectOption("English");
  await page.reload();
  await openCard(page);
  await expect(sheetField(card)).toHaveValue(SHEET);
});

test("marks of a text that has been edited cannot be saved until it is marked again", async ({ page }) => {
  const card = await openCard(page);
  await paste(card, SHEET);
  await expect(button(card, "Save the marked CSV")).toBeVisible();
  await sheetField(card).fill(SHEET.replace("RDDR", "RDR"));
  await expect(summary(card)).toContainText("has changed");
  await expect(button(card, "Save the marked CSV")).toBeHidden();
  await button(card, "Mark").click();
  await expect(summary(card)).toContainText("3 right");
});

test("the teacher chooses the column of moves where it is unclear", async ({ page }) => {
  const card = await openCard(page);
  const form = 'Student,start,"First, try this",Second\nAda,123.46758,RDR,RD';
  await paste(card, form);
  await expect(card.getByRole("alert")).toContainText("not clear which column");
  await menu(card, "Column of moves").selectOption("Second");
  await expect(marks(card)).toHaveText([/Wrong/]);
  await menu(card, "Column of moves").selectOption("First, try this");
  await expect(marks(card)).toHaveText([/Right/]);
  await paste(card, `${form}\nBo,123.46758,RD,RDR`);
  await expect(marks(card)).toHaveText([/Right/, /Wrong/]);

  await paste(card, "name,start,moves,sent\nAda,123.46758,,RDR");
  await expect(marks(card)).toHaveText([/No answer/]);
  await menu(card, "Column of moves").selectOption("sent");
  await expect(marks(card)).toHaveText([/Right/]);
  await paste(card, SHEET);
  await expect(marks(card)).toHaveText(MARKS);
  await expect(menu(card, "Column of moves")).toBeHidden();
});

test("a file that is not UTF-8, a workbook or no sheet gets advice", async ({ page }) => {
  const card = await openCard(page);
  await openFile(card, "gbk.csv", Buffer.from("name,start,moves\r\n\xcd\xf5,123.46758,RDR\r\n", "latin1"));
  await expect(card.getByRole("alert")).toContainText("not UTF-8");
  await menu(card, "Read the file as").selectOption("gbk");
  await expect(names(card)).toHaveText(["王"]);
  expect((await save(card)).csv).toContain("王,123.46758,RDR,true");

  await openFile(card, "class.xlsx", [80, 75, 3, 4, 20, 0]);
  await expect(card.getByRole("alert")).toContainText("is a workbook");
  await expect(names(card)).toHaveText(["王"]);
  await openFile(card, "large.csv", Buffer.alloc(5_000_000, "a,b\n"));
  await expect(card.getByRole("alert")).toContainText("4 MiB");
  await paste(card, "Dear teacher");
  await expect(card.getByRole("alert")).toContainText("must name the columns start and moves");
});

test("a links file with no column of names, as the first release wrote it, can be dropped", async ({
  page,
}) => {
  const card = await openCard(page);
  const csv =
    "\uFEFFnumber,start,goal,link,moves\r\n" +
    "12,1 2 3 . 4 6 7 5 8,1 2 3 4 5 6 7 8 .,https://example.org/#start=123%2E46758&mode=play,4 5 8\r\n";
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "hopslide-links.csv"));
    return transfer;
  }, csv);
  await sheetField(card).dispatchEvent("drop", { dataTransfer });
  await expect(marks(card)).toHaveText([/Right/]);
  await expect(names(card)).toHaveText(["12"]);
});

test("10,000 rows show their progress, can be stopped, and come a page at a time", async ({ page }) => {
  test.slow();
  const rows = Array.from({ length: 10_000 }, (_, at) => `s${at},123.46758,${at === 9000 ? "RD" : "RDR"}`);
  const csv = ["name,start,moves", ...rows].join("\n");
  const card = await openCard(page);
  await openFile(card, "year.csv", csv);
  await expect(card).toContainText(/[1-9][\d,]* of 10,000 rows/);
  await button(card, "Stop").click();
  await expect(summary(card)).toHaveText("The marking was stopped.");
  await expect(card.getByRole("progressbar")).toBeHidden();

  await openFile(card, "year.csv", csv);
  await expect(summary(card)).toHaveText("10,000 rows in year.csv: 9,999 right, 1 wrong.", {
    timeout: 150_000,
  });
  await expect(names(card)).toHaveCount(60);
  await button(card, "Next rows").click();
  await expect(names(card).first()).toHaveText("s60");
  await menu(card, "Show").selectOption("Wrong");
  await expect(names(card)).toHaveText(["s9000"]);
});

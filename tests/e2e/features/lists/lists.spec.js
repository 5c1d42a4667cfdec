import { answer, button, expect, field, linkOf, test } from "../../fixtures.js";

const LIST = "Case 1: 1234567.8\nCase 2: 12345677.\nCase 3: 123.46758";

async function paste(page, text) {
  await field(page, "Start").selectText();
  await page.keyboard.insertText(text);
}

test("a pasted list is kept, its first puzzle solved, and the rest listed with their answers", async ({
  page,
  open,
}) => {
  await open();
  await paste(page, LIST);
  await expect(answer(page)).toContainText("1 move");
  await expect(field(page, "Start")).toHaveValue(LIST);
  const list = page.locator("[part=cases]");
  await expect(list.getByRole("button")).toHaveText(["1 1 move", "2 Invalid", "3 3 moves"]);

  await list.getByRole("button").nth(1).click();
  await expect(page.getByRole("alert")).toContainText("Puzzle 2, from line 2");
  await list.getByRole("button").nth(2).click();
  await expect(answer(page)).toContainText("3 moves");
  await expect.poll(() => linkOf(page).case).toBe("3");
  await page.reload();
  await expect(list).toContainText("Puzzle 3 of 3");

  await button(page, "Shuffle").click();
  await expect(list).toBeHidden();
  await button(page, "Take back the last change").click();
  await expect(field(page, "Start")).toHaveValue(LIST);
});

test("boards that could be starts or pairs are split as the user says", async ({ page, open }) => {
  await open();
  await paste(page, "12345678.\n123.46758\n13524678.\n46758123.");
  await button(page, "They are pairs").click();
  await expect(page.locator("[part=cases]").getByRole("button")).toHaveText(["1 3 moves", "2 22 moves"]);
});

test("the reader's assumptions are shown beside the text as it was pasted or dropped", async ({
  page,
  open,
}) => {
  await open();
  const text = "4 1 2\n7 5 3\n8 6 None";
  await paste(page, text);
  await expect(answer(page)).toContainText("8 moves");
  await expect(page.locator("[part~=notes]")).toHaveText("Line 3: “None” was taken for the gap.");
  await expect(field(page, "Start")).toHaveValue(text);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "cases.txt"));
      return transfer;
    },
    [...Buffer.from("\uFEFF2\r\n1234567.8\r\n123.46758", "utf16le")],
  );
  await page.locator("[part=editor]").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("[part=cases]").getByRole("button")).toHaveText(["1 1 move", "2 3 moves"]);
});

import { button, caption, expect, linkOf, tab, test } from "../../fixtures.js";

test("the quiz is taken by keyboard, says why, keeps its place and gives a score", async ({ page, open }) => {
  await open({ start: "4137265.8", mode: "quiz" });
  const quiz = page.locator("[part=quiz]");
  await expect(quiz).toContainText("Question 1 of 10");
  await page.keyboard.press("2");
  await expect(caption(page)).toHaveText(/^No, the answer is “new”\. It was not in the tree/);
  await page.keyboard.press("Enter");
  await expect(quiz).toContainText("Which position is taken next?");

  await expect.poll(() => linkOf(page).answers).toBe("1-");
  await page.reload();
  await tab(page, "Search").click();
  await tab(page, "Quiz").click();
  let right = 0;
  for (let question = 2; question <= 10; question++) {
    await expect(quiz).toContainText(`Question ${question} of 10`);
    await page.keyboard.press("1");
    await expect(caption(page)).toHaveText(/\w/);
    right += Number((await caption(page).textContent()).startsWith("Right"));
    await page.keyboard.press("Enter");
  }
  await expect(quiz).toContainText(`You got ${right} of 10 right.`);
  await button(page, "More questions").click();
  await expect(quiz).toContainText("Question 1 of 10");
});

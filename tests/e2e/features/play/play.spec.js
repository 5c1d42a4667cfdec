import { board, button, caption, drag, expect, expectBoard, piece, test } from "../../fixtures.js";

const TILES = { start: "12345678.", goal: "123.46758", mode: "play" };
const FROGS = { start: "*WWBB", goal: "WWBB*", mode: "play" };

const on = (page, name) => piece(board(page), name);
const gameStatus = (page) => page.getByRole("status").filter({ hasText: /made|Solved/ });

test.use({ hasTouch: true });

test("tiles move by tap, drag and keys, with undo and redo", async ({ page, open, events }) => {
  await open(TILES);
  await on(page, "1").tap();
  await expect(caption(page)).toHaveText("That piece cannot reach the gap.");
  await on(page, "8").tap();
  await expectBoard(page, "1234567.8");
  await drag(on(page, "5"), on(page, "gap"));
  await expectBoard(page, "1234.6758");
  await button(page, "Undo").click();
  await expectBoard(page, "1234567.8");
  await button(page, "Redo").click();
  await expectBoard(page, "1234.6758");
  await page.keyboard.press("ArrowRight");
  await expect(gameStatus(page)).toHaveText("Solved in 3 moves: the fewest possible!");
  await expect.poll(async () => (await events("step")).at(-1)).toEqual({ step: 3, position: TILES.goal });
  await button(page, "Restart").click();
  await expectBoard(page, TILES.start);
});

test("a tile does not wrap around the edge of the grid", async ({ page, open }) => {
  await open({ ...TILES, start: "123.46758", goal: "12345678." });
  await on(page, "1").press("ArrowRight");
  await expect(caption(page)).toHaveText("That piece cannot reach the gap.");
  await expectBoard(page, "123.46758");
});

test("frogs move by tap, drag and keys, with undo and redo", async ({ page, open }) => {
  await open(FROGS);
  await on(page, "black, cup 5").tap();
  await expect(caption(page)).toHaveText("That piece cannot reach the gap.");
  await on(page, "black, cup 4").tap();
  await expectBoard(page, "BWW*B");
  await page.keyboard.press("Control+z");
  await expectBoard(page, FROGS.start);
  await page.keyboard.press("Control+y");
  await expectBoard(page, "BWW*B");
  await button(page, "Undo").click();
  await drag(on(page, "white, cup 3"), on(page, "empty"));
  await expectBoard(page, "WW*BB");
  await expect(button(page, "Redo")).toBeDisabled();
  await on(page, "empty").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(gameStatus(page)).toHaveText("Solved in 2 moves: the fewest possible!");
});

for (const { link, best, taps, mistake, before } of [
  { link: TILES, best: 3, taps: ["8", "7"], mistake: "slide 7 to the right", before: "1234567.8" },
  {
    link: FROGS,
    best: 2,
    taps: ["white, cup 3", "white, cup 1"],
    mistake: "white hops over one, right",
    before: "WW*BB",
  },
]) {
  test(`hints lead ${link.start} to the goal, and the first wasted move is named`, async ({ page, open }) => {
    await open(link);
    await button(page, "Show moves left").click();
    await expect(gameStatus(page)).toHaveText(`0 moves made ${best} to go`);
    for (const name of taps) await on(page, name).tap();
    for (let left = best; left > 0; left--) {
      await expect(gameStatus(page)).toContainText(`${left} to go`);
      await button(page, "Hint").click();
      await expect(caption(page)).toContainText("Hint: ");
      await board(page).getByRole("button", { pressed: true }).tap();
    }
    await expect(gameStatus(page)).toContainText(`Solved in ${best + 2} moves. The best is ${best}.`);
    await expect(gameStatus(page)).toContainText(`Your first wasted move was move 2, “${mistake}”.`);
    await button(page, "Go back there").click();
    await expectBoard(page, before);
  });
}

// Share in Chromium: how soon a link to a large board shows its path, and how long a GIF takes.

import { randomBoards } from "./helpers/boards.js";
import { inChromium } from "./helpers/browser.js";
import { median, millisecondsOf } from "./helpers/timing.js";

const [SIDE, ROUND, GIF_MOVES, VISITS] = [7, 300, 150, 3];
const PATIENCE = { timeout: 300_000 };

const [{ cells }] = randomBoards(SIDE, 1);
const PUZZLE = { start: cells.join(" "), goal: "blank-first" };

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

export default function measure() {
  return inChromium(async ({ page, site }) => {
    await open(page, `${site.url}#${new URLSearchParams({ ...PUZZLE, round: ROUND, to: GIF_MOVES })}`);
    await button(page, "Keep looking").waitFor(PATIENCE);
    const moves = await page.locator("[part=answer] strong").textContent();
    await button(page, "Share").click();
    const link = await page.getByRole("group", { name: "Link to this step" }).locator("pre").textContent();

    const gif = await millisecondsOf(async () => {
      await button(page, "Animated GIF").click();
      await page.locator("a[download]").waitFor(PATIENCE);
    });

    const visits = [];
    for (let visit = 0; visit < VISITS; visit++) {
      await open(page, link);
      const shownAt = await page.waitForFunction(
        (wanted) =>
          document.querySelector("hopslide-puzzle")?.shadowRoot?.querySelector("[part=answer] strong")
            ?.textContent === wanted && performance.now(),
        moves,
        PATIENCE,
      );
      visits.push(await shownAt.jsonValue());
    }
    return [
      {
        work: `Share: the path of a ${SIDE}×${SIDE}'s round ${ROUND} from its link, loading the page included`,
        time: median(visits),
      },
      { work: `Share: a GIF of ${GIF_MOVES} moves on that board`, time: gif, maxRatio: 0.2 },
    ];
  });
}

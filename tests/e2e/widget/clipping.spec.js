import { expect, test } from "../fixtures.js";

const TILES = "start=13524678.&goal=46758123.";
const LARGE = "start=6 13 3 7/10 . 14 8/5 2 12 11/9 1 15 4&budget=200000";
const FROGS = "start=WWW*BBB";

/** Each mode, and in the lesson its longest sentences and headlines. */
const SCREENS = [
  ...["replay", "play", "quiz"].flatMap((mode) => [`${TILES}&mode=${mode}`, `${FROGS}&mode=${mode}`]),
  `${FROGS}&mode=compare&budget=2000`,
  `${FROGS}&mode=graph&step=10`,
  `${FROGS}&hide-answer`,
  `${LARGE}&mode=replay`,
  `${FROGS}&mode=quiz&algorithm=astar&answers=0000000000-`,
  `${FROGS}&mode=search&algorithm=idastar`,
  `${TILES}&mode=search&algorithm=astar&budget=2000`,
  `${TILES}&mode=search&algorithm=bidirectional&step=1&panels=board tree queue code counts layers table encoding options`,
];

/** Runs in the page. Lists the text that is partly or wholly cut off by a box that the user cannot scroll. */
function clippedTexts(widget) {
  const clipped = [];
  const walker = document.createTreeWalker(widget.shadowRoot, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || !parentElement?.checkVisibility({ visibilityProperty: true })) continue;
    // The queue shows as many boards as fit, and says how many there are.
    if (parentElement.closest("svg, select, textarea, .frontier .strip")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    // A line's box is a little taller than its letters.
    const isOutside = (box) =>
      text.left < box.left - 1 ||
      text.right > box.right + 1 ||
      text.top < box.top - 3 ||
      text.bottom > box.bottom + 3;
    let isClipped = false;
    for (let element = parentElement; element; element = element.parentElement) {
      const { overflow, clipPath } = getComputedStyle(element);
      if (clipPath !== "none" || /auto|scroll/.test(overflow)) {
        isClipped &&= clipPath === "none";
        break;
      }
      const isEdge = overflow !== "visible" || element.matches(".root, button, .sentence, .answer");
      isClipped ||= isEdge && isOutside(element.getBoundingClientRect());
    }
    if (isClipped) clipped.push(data.trim());
  }
  return clipped;
}

test("no text is clipped, in any mode or language, on a projector or a small phone", async ({
  page,
  open,
}) => {
  await open();
  const widget = page.locator("hopslide-puzzle");
  const sizes = [
    { width: 1024, height: 768 },
    { width: 360, height: 640 },
  ];
  const clipped = [];
  for (const screen of SCREENS) {
    for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
      await page.evaluate((hash) => location.replace(`#${hash}`), `${screen}&lang=${lang}`);
      await page.waitForFunction(
        ([{ session, shadowRoot }, language]) =>
          shadowRoot.querySelector(".root").lang === language &&
          !["parsing", "searching"].includes(session.solveState.status) &&
          !shadowRoot.querySelector("hopslide-tree:not([data-step])") &&
          !/…/.test(shadowRoot.querySelector("[part=advice]")?.textContent),
        [await widget.elementHandle(), lang],
      );
      // Each pass begins at the size at which the last one ended, which saves a layout.
      for (const size of sizes.reverse()) {
        await page.setViewportSize(size);
        for (const text of await widget.evaluate(clippedTexts))
          clipped.push(`${screen}, ${size.width} px: ${text}`);
      }
    }
  }
  expect(clipped).toEqual([]);
});

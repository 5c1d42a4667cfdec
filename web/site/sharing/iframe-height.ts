// An iframe cannot grow with its content, so Share has to give it a height. These are the widget's heights in
// pixels at the width of a blog's column, with a little to spare for other fonts. tests/e2e/site/share.spec.js
// checks them against the real widget.

import { isSingleRow } from "../../core/geometry.js";
import type { Shape } from "../../engine/types/puzzle.js";
import { modeOf, type State, valuesOf } from "../../widget/state/state.js";
import { splitWords } from "../../widget/state/values.js";

const MODE_HEIGHTS = {
  replay: { grid: 460, row: 380 },
  search: { grid: 780, row: 780 },
  compare: { grid: 1300, row: 1300 },
  quiz: { grid: 520, row: 520 },
  play: { grid: 510, row: 430 },
};
const TABS_HEIGHT = 44;
const ROW_BUTTONS_HEIGHT = 94;
const NOTICE_HEIGHT = 80;
const RULE_HEIGHT = 50;

export function heightOf(state: State, shape: Shape, hasNoRoute: boolean): number {
  const mode = modeOf(state);
  const values = valuesOf(state);
  const offered = splitWords(values.modes);
  const hasRowButtons = mode === "compare" && (offered.includes("replay") || offered.includes("search"));
  return (
    MODE_HEIGHTS[mode][isSingleRow(shape) ? "row" : "grid"] +
    (offered.length > 1 ? TABS_HEIGHT : 0) +
    (hasRowButtons ? ROW_BUTTONS_HEIGHT : 0) +
    (hasNoRoute && !("hideAnswer" in values) ? NOTICE_HEIGHT : 0) +
    ("showRules" in values ? RULE_HEIGHT : 0)
  );
}

// The lesson's part of the state.
import type { OptionValues, Panel } from "../../engine/options.js";
import { PANELS } from "../../engine/options.js";
import type { FeatureAction } from "../../widget/state/actions.js";
import { withCursor } from "../../widget/state/actions.js";
import type { Unit } from "../../widget/state/state.js";
import { splitWords } from "../../widget/state/values.js";

export const DEFAULT_PANELS: readonly Panel[] = ["board", "tree", "queue", "code", "counts"];

export function panelsOf({ panels }: OptionValues): readonly Panel[] {
  const listed = PANELS.filter((panel) => splitWords(panels).includes(panel));
  return listed.length > 0 ? listed : DEFAULT_PANELS;
}

/** Sets what Next and Previous step by. */
export const setUnit = (unit: Unit): FeatureAction => ({
  type: "feature",
  apply: (state) => withCursor(state, {}, unit),
  isMinor: true,
});

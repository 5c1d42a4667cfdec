import { html, nothing } from "lit";
import { messageOf } from "../../engine/error.js";
import type { ViewProps } from "../view.js";

/** Says why there is no route. */
export function noRouteNotice(props: ViewProps) {
  const { parsed, answer, text, hideAnswer, features } = props;
  const reason = parsed?.puzzle.unsolvable ?? answer?.unsolvable;
  if (!parsed || !reason || hideAnswer) return nothing;
  const { reachableGoal: goal, notes } = parsed.puzzle;
  const otherGoal = notes
    .filter(({ code }) => code === "other-goal")
    .map((note) => goal && messageOf({ ...note, details: { goal: text.goalNames[goal] } }, text));
  return html`<div class="notice" part="notice">
    <p>${text.unsolvableReasons[reason.kind](reason)} ${otherGoal}</p>
    ${features.map((feature) => feature.noRouteButtons?.(props, reason))}
  </div>`;
}

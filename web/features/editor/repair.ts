import { html, nothing } from "lit";
import { button } from "../../core/controls.js";
import type { UnsolvableReason } from "../../engine/types/puzzle.js";
import type { ViewProps } from "../../widget/view.js";
import { editingOf } from "./editing.js";
import type { Messages } from "./wording.js";

/** Offers the ways to make a puzzle with no route solvable. */
export function repairButtons(
  { session, puzzle, text, editable }: ViewProps<Messages>,
  reason: UnsolvableReason,
) {
  const { reachableGoal: goal, goalAssumed, tools } = puzzle;
  const labels: Partial<Record<UnsolvableReason["kind"], string>> = text.repair;
  const label = labels[reason.kind];
  if (!editable || !tools.repair || !label) return undefined;
  const useGoal = () => session.dispatch({ type: "edit", puzzle: { goal } });
  return html`<div class="row">${button(label, () => editingOf(session).edit("repair"))}${
    goal ? button(text.useGoal(text.goalNames[goal]), useGoal, { isPrimary: goalAssumed }) : nothing
  }</div>`;
}

import { html, nothing } from "lit";
import { button } from "../../core/controls.js";
import { messageOf } from "../../engine/error.js";
import type { ViewProps } from "../view.js";

/** Why there is no route, and the ways to get one. */
export function obstacle({ session, parsed, answer, text, hideAnswer, editable }: ViewProps) {
  const obstacle = parsed?.puzzle.obstacle ?? answer?.obstacle;
  if (!parsed || !obstacle || hideAnswer) return nothing;
  const { reachableGoal: goal, goalAssumed, tools, notes } = parsed.puzzle;
  const repairs: Partial<Record<typeof obstacle.kind, string>> = text.answer.repair;
  const repair = repairs[obstacle.kind];
  const useGoal = () => session.dispatch({ type: "edit", puzzle: { goal } });
  const offer = goal
    ? button(text.answer.useGoal(text.goalNames[goal]), useGoal, { isPrimary: goalAssumed })
    : nothing;
  return html`<div class="notice" part="notice">
    <p>${text.unsolvableReasons[obstacle.kind](obstacle)} ${notes.filter(({ code }) => code === "other-goal").map((note) => goal && messageOf({ ...note, details: { goal: text.goalNames[goal] } }, text))}</p>
    ${editable && tools.repair && repair ? html`<div class="row">${button(repair, () => session.edit("repair"))}${offer}</div>` : nothing}
  </div>`;
}

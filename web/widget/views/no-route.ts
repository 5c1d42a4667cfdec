import { html, nothing } from "lit";
import { button } from "../../core/controls.js";
import { worded } from "../../engine/error.js";
import type { Scene } from "../view.js";

/** Why there is no route, and the ways to get one. */
export function obstacle({ session, loaded, answer, text, hideAnswer, editable }: Scene) {
  const obstacle = loaded?.puzzle.obstacle ?? answer?.obstacle;
  if (!loaded || !obstacle || hideAnswer) return nothing;
  const { reachableGoal: goal, goalAssumed, tools, notes } = loaded.puzzle;
  const repairs: Partial<Record<typeof obstacle.kind, string>> = text.answer.repair;
  const repair = repairs[obstacle.kind];
  const useGoal = () => session.dispatch({ type: "edit", puzzle: { goal } });
  const offer = goal
    ? button(text.answer.useGoal(text.goalNames[goal]), useGoal, { isPrimary: goalAssumed })
    : nothing;
  return html`<div class="notice" part="notice">
    <p>${text.obstacles[obstacle.kind](obstacle)} ${notes.filter(({ code }) => code === "other-goal").map((note) => goal && worded({ ...note, details: { goal: text.goalNames[goal] } }, text))}</p>
    ${editable && tools.repair && repair ? html`<div class="row">${button(repair, () => session.edit("repair"))}${offer}</div>` : nothing}
  </div>`;
}

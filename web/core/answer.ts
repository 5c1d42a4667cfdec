import { html } from "lit";
import type { DrawnPuzzle } from "../engine/types/puzzle.js";
import { thumbnail } from "./drawing.js";
import { icon } from "./icons.js";
import type { Messages } from "./wording.js";

/** Small pictures of the start and the goal, which stand beside the number of moves. */
export function startAndGoal(puzzle: DrawnPuzzle, text: Messages) {
  const captioned = (name: "start" | "goal") =>
    html`<figure>${thumbnail(puzzle.shape, puzzle[name].cells, text)}<figcaption>${text[name]}</figcaption></figure>`;
  return html`<div class="start-and-goal">${captioned("start")}${icon("arrow")}${captioned("goal")}</div>`;
}

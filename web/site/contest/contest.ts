import { html } from "lit";
import type { ContestKind } from "../../engine/types/puzzle.js";
import type { Site } from "../card.js";
import { SAMPLES } from "../examples.js";
import { answerTo } from "./answer-to.js";

/** The contest's problem, in our own words. */
export function contest({ page }: Site, kind: ContestKind) {
  const { parts } = page.contest;
  const { name, task, ...facts } = page.contest.problems[kind];
  return html`<div class="contest">
    <h3>${name}</h3>
    <p>${task}</p>
    <dl>${(["input", "output", "limits"] as const).map((part) => html`<dt>${parts[part]}</dt><dd>${facts[part]}</dd>`)}</dl>
    <table>
      <tr><td></td><th scope="col">${parts.input}</th><th scope="col">${parts.output}</th></tr>
      ${SAMPLES[kind].map(
        ({ start, goal }, index) => html`<tr><th scope="row">${page.sample(index + 1)}</th>
          <td><pre>${`${start}\n${goal}`}</pre></td><td><pre>${answerTo(`${start}\n${goal}`)}</pre></td></tr>`,
      )}
    </table>
  </div>`;
}

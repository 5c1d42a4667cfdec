import { html } from "lit";
import { until } from "lit/directives/until.js";
import { call, request } from "../engine/client.js";
import { EDGE_CASES } from "../engine/edge-cases.js";
import { fragmentOf } from "../model/link.js";
import type { Site } from "./card.js";
import { copyable } from "./copyable.js";

const answers = new Map<string, Promise<number | string>>();

function answerTo(input: string) {
  // Where the solver cannot run, the widget says why.
  if (!answers.has(input))
    answers.set(
      input,
      call("solve", request(input)).then(
        ({ moves }) => moves,
        () => "?",
      ),
    );
  return answers.get(input);
}

/** The edge cases of `hopslide check`, for a student with no terminal. */
export function testCases({ kind, page, choose }: Site) {
  const text = page.cases;
  return html`<div>
    <ol class="cases">${EDGE_CASES[kind].map(([trap, start, goal]) => {
      const input = `${start}\n${goal}\n`;
      const show = (event: Event) => {
        event.preventDefault();
        choose({ start, goal });
        scrollTo({ top: 0 });
      };
      return html`<li>${copyable(text.traps[trap], input, page)}
        <p class="row"><span>${text.answer} <strong>${until(answerTo(input), "…")}</strong></span>
          <a href=${fragmentOf({ start, goal })} @click=${show}>${text.show}</a></p></li>`;
    })}</ol>
    ${copyable(text.terminal, `hopslide check ${kind} -- ./a.out`, page)}
  </div>`;
}

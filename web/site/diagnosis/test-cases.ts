import { html } from "lit";
import { EDGE_CASES } from "../../engine/edge-cases.js";
import { linkOf } from "../../engine/link.js";
import type { ContestKind } from "../../engine/types/puzzle.js";
import { copyable } from "../../widget/views/copyable.js";
import type { Site } from "../card.js";
import { answerTo } from "../contest/answer-to.js";

/** The edge cases of `hopslide check`, for a student with no terminal. */
export function testCases({ page, text, choose }: Site, kind: ContestKind) {
  const messages = page.cases;
  return html`<div>
    <ol class="test-cases">${EDGE_CASES[kind].map(([caseKind, start, goal]) => {
      const input = `${start}\n${goal}\n`;
      const show = (event: Event) => {
        event.preventDefault();
        choose({ start, goal });
        scrollTo({ top: 0 });
      };
      return html`<li>${copyable(messages.kinds[caseKind], input, text)}
        <p class="row"><span>${messages.answer} <strong>${answerTo(input)}</strong></span>
          <a href=${linkOf({ start, goal })} @click=${show}>${messages.show}</a></p></li>`;
    })}</ol>
    ${copyable(messages.terminal, `hopslide check ${kind} -- ./a.out`, text)}
  </div>`;
}

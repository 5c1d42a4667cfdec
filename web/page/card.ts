import { html, type TemplateResult } from "lit";

/** A folded section of the page. */
export function card(id: string, { title, about }: { title: string; about: string }, body: TemplateResult) {
  return html`<details class="card" id=${id}>
    <summary><h2>${title}</h2><span>${about}</span></summary>
    <div class="card-body">${body}</div>
  </details>`;
}

// What the sections of the page share: their props, and the cards that hold them.
import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { live } from "lit/directives/live.js";
import type { Language } from "../core/language.js";
import type { OptionValues } from "../engine/options.js";
import type { Shape } from "../engine/types/puzzle.js";
import type { Messages } from "../features/search/wording.js";
import type { Session } from "../widget/state/session.js";
import type { SolveState } from "../widget/state/solver.js";
import type { PageMessages } from "./page-wording.js";

/** The props of every section of the page. */
export interface Site {
  session: Session;
  values: OptionValues;
  solveState: SolveState;
  /** The tab that the puzzle belongs to, even while its text is invalid. It is "custom" whenever there are `rules`. */
  kind: Shape["kind"];
  language: Language;
  text: Messages;
  page: PageMessages;
  /** Puts another puzzle in the widget. */
  choose(values: OptionValues): void;
}

export function openCard(id: string): void {
  const details = document.getElementById(id) as HTMLDetailsElement;
  details.open = true;
  details.querySelector("summary")?.focus({ preventScroll: true });
  // The body is drawn after the `toggle` event. Until then the page may be too short to scroll that far.
  setTimeout(() => requestAnimationFrame(() => details.scrollIntoView()));
}

export const checkbox = (label: string, isChecked: boolean, onChange: (isChecked: boolean) => void) =>
  html`<label class="check"><input type="checkbox" .checked=${live(isChecked)} @change=${() => onChange(!isChecked)}>${label}</label>`;

export const collapsible = (title: string, body: unknown) =>
  html`<details class="collapsible"><summary>${title}</summary><div>${body}</div></details>`;

/**
 * A collapsible section of the page. Its body is rendered only while it is open, because a replay renders the
 * page at every step.
 */
export function card(
  id: string,
  { title, about }: { title: string; about: string },
  body: () => TemplateResult,
) {
  const isOpen = document.getElementById(id)?.hasAttribute("open");
  return html`<details class="card" id=${id}>
    <summary><h2>${title}</h2><span>${about}</span></summary>
    <div class="card-body">${cache(isOpen ? body() : nothing)}</div>
  </details>`;
}

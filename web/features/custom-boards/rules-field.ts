import { html, type TemplateResult } from "lit";
import { extentOf, isSingleRow } from "../../core/geometry.js";
import { type HopslideError, messageOf } from "../../engine/error.js";
import type { ViewProps } from "../../widget/view.js";
import { arrowsOf, tableDiagram } from "./arrows.js";
import type { Messages } from "./wording.js";

/** With more cells across than this, their numbers need the editor's whole width. */
const MAX_BESIDE_TEXT = 4.5;

/** Names the first entry of a pasted table that looks like a slip; else says what can be written. */
function adviceOn({ puzzle, text: { custom } }: ViewProps<Messages>): string {
  const odd = arrowsOf(puzzle.shape).find(({ isOdd }) => isOdd);
  if (!odd) return custom.rulesHelp;
  return odd.isTwoWay ? custom.offGrid(odd.cell, odd.gap) : custom.noTwin(odd.gap, odd.cell);
}

/** The field for `rules`, with the table that they make. */
export function rulesField(props: ViewProps<Messages>, field: TemplateResult, error?: HopslideError) {
  const { puzzle, text } = props;
  const isBroad = isSingleRow(puzzle.shape) || extentOf(puzzle.shape).width > MAX_BESIDE_TEXT;
  return html`<div class="own ${isBroad ? "broad" : ""}">
    ${field}
    <div class="note" id="rules-note">${error ? html`<p class="wrong" role="alert">${messageOf(error, text)}</p>` : html`<p>${adviceOn(props)}</p>`}</div>
    ${tableDiagram(puzzle.shape, text.custom.diagram)}
  </div>`;
}

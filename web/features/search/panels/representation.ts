// The panels that show how a program represents the puzzle: the adjacency table, and a position as a key.
import { html, nothing, svg } from "lit";
import { extentOf, isSingleRow } from "../../../core/geometry.js";
import { gapOf } from "../../../core/path.js";
import type { ExpandedNode } from "../../../engine/types/lesson.js";
import type { Shape } from "../../../engine/types/puzzle.js";
import type { Messages } from "../wording.js";

const TABLE_ROWS = 5;

export function adjacency(shape: Shape, current: ExpandedNode | undefined, { lesson: { table } }: Messages) {
  const { adjacent } = shape;
  const { width, height } = extentOf(shape);
  const gap = current ? gapOf(current.cells) : 0;
  const first = Math.max(0, Math.min(gap - 2, adjacent.length - TABLE_ROWS));
  const role = (cell: number) => (cell === gap ? "gap" : adjacent[gap]?.includes(cell) ? "near" : "");
  return html`<section class="panel representation">
    <p><strong>${table.title}</strong></p>
    <p class="small-print">${table.about}</p>
    <div class="pair">
      <svg class="numbered" font-size=${isSingleRow(shape) ? 64 : 54} aria-hidden="true" viewBox="0 0 ${width * 100} ${height * 100}">
        ${shape.points.map(({ x, y }, cell) => svg`<g class=${role(cell)} transform="translate(${x * 100} ${y * 100})"><rect x="3" y="3" width="94" height="94" rx=${shape.geometry === "grid" ? 12 : 47}/><text x="50" y="70">${cell}</text></g>`)}
      </svg>
      <table>
        <tr><th scope="col">${table.gapIn}</th><th scope="col">${table.swapsWith}</th></tr>
        ${adjacent
          .slice(first, first + TABLE_ROWS)
          .map(
            (cells, index) =>
              html`<tr aria-current=${first + index === gap ? "true" : nothing}><td>${first + index}</td><td>${cells.join(" ")}</td></tr>`,
          )}
      </table>
    </div>
  </section>`;
}

export const encodings = (current: ExpandedNode | undefined, { lesson: { table } }: Messages) =>
  html`<section class="panel representation">
    <dl class="keys">
      <dt>${table.string}</dt><dd title=${current?.text ?? nothing}>${current?.text}</dd>
      <dt>${table.integer}</dt><dd title=${current?.number ?? nothing}>${current?.number}</dd>
    </dl>
    <p class="small-print">${current?.number.startsWith("0x") ? table.hashedKeys : table.keys}</p>
  </section>`;

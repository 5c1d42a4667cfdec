// What the tag shows until the widget is ready, and in place of it if scripts are off: the start and the goal, in a
// box as tall as the widget.
import { svg } from "lit";
import { isSingleRow } from "../../core/geometry.js";
import type { Messages } from "../../core/wording.js";
import type { Puzzle } from "../../engine/types/puzzle.js";
import type { Breakpoint } from "./heights.js";
import { svgSource } from "./pictures.js";
import { type Block, board, column, row } from "./sheet.js";

const LABEL_HEIGHT = 12;
const MAX_SCALE = 3;
/** The picture is centred in this much of a tall box, so that it is on the screen as soon as the top of the box is. */
const PICTURE_AREA_HEIGHT = 440;

/**
 * A CSS length that has each height from its width up. A style attribute can hold no container query, so each change
 * is a term that jumps from zero to its full size at that width.
 */
function heightOf(breakpoints: Breakpoint[]): string {
  const terms = breakpoints.map(({ width, height }, index) => {
    const before = breakpoints[index - 1];
    if (!before) return `${height}px`;
    const sign = height > before.height ? "+" : "-";
    return `${sign} clamp(0px,(100cqw - ${width - 0.1}px)*9999,${Math.abs(height - before.height)}px)`;
  });
  return `calc(${terms.join(" ")})`;
}

function picture(puzzle: Puzzle, text: Messages): Block {
  const [start, goal] = (["start", "goal"] as const).map((end) => {
    const drawn = board(puzzle.shape, puzzle[end].cells);
    const drawing = svg`<text x=${drawn.width / 2} y="8">${text[end]}</text>`;
    return column([drawn, { width: drawn.width, height: LABEL_HEIGHT, drawing }], 2);
  }) as [Block, Block];
  return isSingleRow(puzzle.shape) ? column([start, goal]) : row([start, goal], 20);
}

/**
 * Makes text safe in any encoding, in Markdown and in a template language, by writing all but the plainest
 * characters as references. The serialiser has already done so for "&", "<" and ">".
 */
const withPlainText = (markup: string): string =>
  markup.replace(/>[^<]+/g, (text) =>
    text.replace(/[^a-zA-Z\d &;>.,:]/gu, (character) => `&#${character.codePointAt(0)};`),
  );

/** Returns one line of HTML. It has no block element, because Markdown puts the tag inside a paragraph. */
export function placeholder(
  puzzle: Puzzle,
  description: string,
  heights: Breakpoint[],
  text: Messages,
): string {
  const { width, height, drawing } = picture(puzzle, text);
  const content = svg`<title>${description}</title><g font-family="system-ui,sans-serif" font-size="7" text-anchor="middle" fill="currentColor">${drawing}</g>`;
  // Classes are dropped, because they could match the host page's styles.
  const source = svgSource(width, height, MAX_SCALE, content, "none")
    .replace(/ class="[\w -]*"/g, "")
    .replace("<svg", '<svg role="img" style="margin:auto;max-width:84%;max-height:84%"');
  const box = `display:grid;grid-template:min(100%,${PICTURE_AREA_HEIGHT}px)/100%;height:${heightOf(heights)};border-radius:16px;background:#8882`;
  return `<span slot="placeholder" style="display:block;container-type:inline-size"><span style="${box}">${withPlainText(source)}</span></span>`;
}

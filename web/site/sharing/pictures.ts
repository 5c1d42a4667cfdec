// Draws a path as an SVG strip for a handout. The animated GIF has the same panels.
import { render, svg } from "lit";
import { drawBoard, rendererFor } from "../../core/drawing.js";
import { isSingleRow } from "../../core/geometry.js";
import type { PathStep } from "../../core/path.js";
import type { Messages } from "../../core/wording.js";
import type { Puzzle } from "../../engine/types/puzzle.js";

/** Lengths are in drawing units. A cell is 100 units wide. */
const MARGIN = 24;
const CAPTION_HEIGHT = 64;
const CAPTION_FONT = "system-ui, sans-serif";
const MIN_CAPTION_SIZE = 28;
/** The picture may be opened where the font is wider, so a caption is given this much more room than it needs here. */
const CAPTION_SLACK = 1.15;

export function svgSource(
  width: number,
  height: number,
  scale: number,
  content: unknown,
  paper = "#eef5f0",
): string {
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.setAttribute("width", String(Math.round(width * scale)));
  picture.setAttribute("height", String(Math.round(height * scale)));
  render(
    svg`<rect width=${width} height=${height} fill=${paper}/>${content}`,
    picture as unknown as HTMLElement,
  );
  return new XMLSerializer()
    .serializeToString(picture)
    .replace(/<!--.*?-->| data-cell="\d+"|\n\s*/g, (match) => (match.startsWith("\n") ? " " : ""));
}

/** The room that the longest caption needs, at a font size of 1. */
function widthOfLongest(captions: string[]): number {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.font = `100px ${CAPTION_FONT}`;
  return (CAPTION_SLACK * Math.max(...captions.map((caption) => context.measureText(caption).width))) / 100;
}

/** Lays out the panel that shows one step: a board with its corner at `origin`, and a caption below it. */
export function panelsOf({ shape }: Puzzle, steps: PathStep[], text: Messages) {
  const renderer = rendererFor(shape);
  const layout = renderer.layout(shape);
  const captionOf = ({ step, move }: PathStep) =>
    move ? `(${step}) ${renderer.moveName(shape, move, text)}` : text.start;
  // Captions shrink to fit the panel. If they would be too small to read, the panel grows instead.
  const captionWidth = widthOfLongest(steps.map(captionOf));
  const width =
    Math.max(layout.width, isSingleRow(shape) ? 600 : 318, Math.ceil(captionWidth * MIN_CAPTION_SIZE)) +
    2 * MARGIN;
  const fontSize = Math.min(38, Math.round(width / 15), Math.floor((width - MARGIN) / captionWidth));
  const height = layout.height + MARGIN + CAPTION_HEIGHT;
  return {
    width,
    height,
    layout,
    origin: { x: (width - layout.width) / 2, y: MARGIN },
    captionOf,
    caption: {
      top: height - CAPTION_HEIGHT,
      baseline: height - 18,
      font: CAPTION_FONT,
      size: fontSize,
      colour: "#1d2b26",
    },
  };
}

export function strip(puzzle: Puzzle, steps: PathStep[], text: Messages): string {
  const { shape, goal } = puzzle;
  const { width, height, layout, origin, captionOf, caption } = panelsOf(puzzle, steps, text);
  const draw = (step: PathStep) =>
    svg`<g transform="translate(${origin.x} ${origin.y})">${drawBoard({ shape, layout, cells: step.cells, goal: goal.cells })}</g>
      <text x=${width / 2} y=${caption.baseline} text-anchor="middle" font-family=${caption.font} font-size=${caption.size} fill=${caption.colour}>${captionOf(step)}</text>`;
  const columns = Math.min(steps.length, Math.max(1, Math.floor(2400 / width)));
  const placed = steps.map(
    (step, index) =>
      svg`<g transform="translate(${(index % columns) * width} ${Math.floor(index / columns) * height})">${draw(step)}</g>`,
  );
  return svgSource(columns * width, Math.ceil(steps.length / columns) * height + MARGIN, 0.34, placed);
}

export const dataUrlOf = (picture: string): string =>
  `data:image/svg+xml;charset=utf-8,${encodeURIComponent(picture)}`;

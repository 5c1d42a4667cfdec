// Draws a path as a picture: an SVG strip for a handout, or an animated GIF.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { render, type SVGTemplateResult, svg } from "lit";
import { drawBoard, rendererFor } from "../../core/drawing.js";
import { isSingleRow } from "../../core/geometry.js";
import type { PathStep } from "../../core/path.js";
import type { Messages } from "../../core/wording.js";
import { nextTurn } from "../../engine/next-turn.js";
import type { Puzzle } from "../../engine/types/puzzle.js";

/** Lengths are in drawing units. A cell is 100 units wide. */
const MARGIN = 24;
const CAPTION_HEIGHT = 64;
const CAPTION_FONT = "system-ui, sans-serif";
const MIN_CAPTION_SIZE = 28;
/** The picture may be opened where the font is wider, so a caption is given this much more room than it needs here. */
const CAPTION_SLACK = 1.15;
/** The GIF disposal method that leaves a frame under the next. */
const KEEP_FRAME = 1;
const FRAMES_PER_MOVE = 6;
const FRAME_MS = 40;
const PAUSE_MS = 420;
const END_PAUSE_MS = 1500;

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

/**
 * Returns the size of one panel, and a function that draws a step with its caption. With `progress`, the step's
 * move is only partly made.
 */
function panelsOf({ shape, goal }: Puzzle, steps: PathStep[], text: Messages) {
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
  const draw = (step: PathStep, progress = 1): SVGTemplateResult => {
    const { cells, move } = step;
    const from = layout.cells[move?.from ?? 0];
    const to = layout.cells[move?.to ?? 0];
    const floating =
      move && from && to && progress < 1
        ? { cell: move.to, at: renderer.interpolate(from, to, progress) }
        : undefined;
    return svg`<g transform="translate(${(width - layout.width) / 2} ${MARGIN})">${drawBoard({ shape, layout, cells, goal: goal.cells, floating })}</g>
      <text x=${width / 2} y=${height - 18} text-anchor="middle" font-family=${CAPTION_FONT} font-size=${fontSize} fill="#1d2b26">${captionOf(step)}</text>`;
  };
  return { width, height, draw };
}

export function strip(puzzle: Puzzle, steps: PathStep[], text: Messages): string {
  const { width, height, draw } = panelsOf(puzzle, steps, text);
  const columns = Math.min(steps.length, Math.max(1, Math.floor(2400 / width)));
  const placed = steps.map(
    (step, index) =>
      svg`<g transform="translate(${(index % columns) * width} ${Math.floor(index / columns) * height})">${draw(step)}</g>`,
  );
  return svgSource(columns * width, Math.ceil(steps.length / columns) * height + MARGIN, 0.34, placed);
}

export const dataUrlOf = (picture: string): string =>
  `data:image/svg+xml;charset=utf-8,${encodeURIComponent(picture)}`;

/**
 * Makes the GIF one frame at a time, and yields to the event loop between frames so that the page stays
 * responsive.
 */
export async function animation(
  puzzle: Puzzle,
  steps: PathStep[],
  text: Messages,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const { width, height, draw } = panelsOf(puzzle, steps, text);
  const scale = Math.min(0.85, 720 / width, 520 / height);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const pixelsOf = async (content: SVGTemplateResult) => {
    const image = Object.assign(new Image(), { src: dataUrlOf(svgSource(width, height, scale, content)) });
    await image.decode();
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, canvas.width, canvas.height).data;
  };

  // One palette for all frames keeps colours steady. The first and the last show every colour.
  const samples = [];
  for (const step of [...steps.slice(0, 1), ...steps.slice(-1)]) samples.push(await pixelsOf(draw(step)));
  const palette = quantize(new Uint8ClampedArray(await new Blob(samples).arrayBuffer()), 63);
  // Pixels that have not changed are left clear, which makes the file several times smaller.
  const clear = { transparent: true, transparentIndex: palette.length };
  let before: Uint8Array | undefined;

  const gif = GIFEncoder();
  for (const [index, step] of steps.entries()) {
    for (
      let frameNumber = index === 0 ? FRAMES_PER_MOVE : 1;
      frameNumber <= FRAMES_PER_MOVE && !signal.aborted;
      frameNumber++
    ) {
      const pause = index === 0 || index === steps.length - 1 ? END_PAUSE_MS : PAUSE_MS;
      const frame = applyPalette(await pixelsOf(draw(step, frameNumber / FRAMES_PER_MOVE)), palette);
      const changes = frame.map((colour, pixel) =>
        colour === before?.[pixel] ? clear.transparentIndex : colour,
      );
      before = frame;
      gif.writeFrame(changes, canvas.width, canvas.height, {
        ...(index === 0 ? { palette: [...palette, [0, 0, 0]] } : clear),
        dispose: KEEP_FRAME,
        delay: frameNumber < FRAMES_PER_MOVE ? FRAME_MS : pause,
      });
      await nextTurn();
    }
    onProgress((index + 1) / steps.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

// Draws a path as an animated GIF. Each part of the picture becomes an image once, and each frame holds only the
// rectangle that has changed, because a move leaves most of a large board as it was.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { svg } from "lit";
import { rendererFor } from "../../core/drawing.js";
import { clamp, type PathStep } from "../../core/path.js";
import type { Point } from "../../core/renderer.js";
import type { Messages } from "../../core/wording.js";
import { nextTurn } from "../../engine/next-turn.js";
import { GAP, type Puzzle } from "../../engine/types/puzzle.js";
import { dataUrlOf, panelsOf, svgSource } from "./pictures.js";

/** The GIF disposal method that leaves a frame under the next. */
const KEEP_FRAME = 1;
/** Where a frame's left and top are, in bytes from its start. gifenc always writes 0 for both. */
const FRAME_POSITION_OFFSET = 9;
const FRAMES_PER_MOVE = 6;
const FRAME_MS = 40;
const PAUSE_MS = 420;
const END_PAUSE_MS = 1500;
/** Each report of progress draws the Share card again, which takes about as long as a step. */
const STEPS_PER_REPORT = 8;
/** A piece may be drawn this far outside its cell, in drawing units. */
const PIECE_MARGIN = 12;

interface Rectangle extends Point {
  width: number;
  height: number;
}

/** An image, and its place in the picture in whole pixels. */
interface Sprite extends Rectangle {
  image: HTMLCanvasElement;
}

const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The pixels are read back for every frame, which would be slow from a GPU. */
const newContext = (width: number, height: number) =>
  Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;

/** Returns the picture's size in pixels, and a function that gives the frames of a step, each as its sprites from the back. */
async function framesOf(puzzle: Puzzle, steps: PathStep[], text: Messages) {
  const { width, height, layout, origin, captionOf, caption } = panelsOf(puzzle, steps, text);
  const renderer = rendererFor(puzzle.shape);
  // A cell is a whole number of pixels wide, so that the pieces are evenly spaced.
  const scale = Math.floor(100 * Math.min(0.85, 720 / width, 520 / height)) / 100;
  const inPixels = (length: number) => Math.round(length * scale);

  /** Makes a sprite of `area`, which is in drawing units. `paint` draws in those units, from the area's corner. */
  const spriteOf = (area: Rectangle, paint: (context: CanvasRenderingContext2D) => void): Sprite => {
    const size = { width: inPixels(area.width), height: inPixels(area.height) };
    const context = newContext(size.width, size.height);
    context.scale(size.width / area.width, size.height / area.height);
    paint(context);
    return { x: inPixels(area.x), y: inPixels(area.y), ...size, image: context.canvas };
  };
  const spriteOfSvg = async (content: unknown, area: Rectangle, offset: Point, paper?: string) => {
    const shifted = svg`<g transform="translate(${offset.x} ${offset.y})">${content}</g>`;
    const image = Object.assign(new Image(), {
      src: dataUrlOf(svgSource(area.width, area.height, 1, shifted, paper)),
    });
    await image.decode();
    return spriteOf(area, (context) => context.drawImage(image, 0, 0, area.width, area.height));
  };
  const captionSprite = (step: PathStep) =>
    spriteOf({ x: 0, y: caption.top, width, height: height - caption.top }, (context) => {
      Object.assign(context, {
        font: `${caption.size}px ${caption.font}`,
        fillStyle: caption.colour,
        textAlign: "center",
      });
      context.fillText(captionOf(step), width / 2, caption.baseline - caption.top);
    });

  const whole = { x: 0, y: 0, width, height };
  const background = await spriteOfSvg(renderer.background(layout), whole, origin);
  const foreground = await spriteOfSvg(renderer.foreground(layout), whole, origin, "none");
  const margin = { x: PIECE_MARGIN, y: PIECE_MARGIN };
  const pieceArea = { x: 0, y: 0, width: 100 + 2 * margin.x, height: layout.cellHeight + 2 * margin.y };
  const pieces = new Map<string, Sprite>();
  const pieceAt = async (piece: number, cell: number, at: Point) => {
    const isHome = puzzle.goal.cells[cell] === piece;
    const key = `${piece} ${isHome}`;
    const sprite =
      pieces.get(key) ?? (await spriteOfSvg(renderer.piece(piece, isHome), pieceArea, margin, "none"));
    pieces.set(key, sprite);
    return { ...sprite, x: inPixels(origin.x + at.x - margin.x), y: inPixels(origin.y + at.y - margin.y) };
  };

  const framesOfStep = async (step: PathStep, isAnimated: boolean): Promise<Sprite[][]> => {
    const move = isAnimated ? step.move : undefined;
    const resting: Sprite[] = [];
    for (const [cell, at] of layout.cells.entries()) {
      const piece = step.cells[cell] ?? GAP;
      if (piece !== GAP && cell !== move?.to) resting.push(await pieceAt(piece, cell, at));
    }
    const words = captionSprite(step);
    const frameWith = (...moving: Sprite[]) => [background, ...resting, ...moving, foreground, words];
    const [from, to] = move ? [layout.cells[move.from], layout.cells[move.to]] : [];
    if (!move || !from || !to) return [frameWith()];
    const frames: Sprite[][] = [];
    for (let frame = 1; frame <= FRAMES_PER_MOVE; frame++) {
      const at = frame < FRAMES_PER_MOVE ? renderer.interpolate(from, to, frame / FRAMES_PER_MOVE) : to;
      frames.push(frameWith(await pieceAt(move.piece, move.to, at)));
    }
    return frames;
  };
  return { width: background.width, height: background.height, framesOfStep };
}

/** The sprites that are in one of two frames but not in the other. */
function changesBetween(one: Sprite[], other: Sprite[]): Sprite[] {
  const missingFrom = (frame: Sprite[]) => (sprite: Sprite) =>
    !frame.some(({ image, x, y }) => image === sprite.image && x === sprite.x && y === sprite.y);
  return [...one.filter(missingFrom(other)), ...other.filter(missingFrom(one))];
}

/** Paints frames on a canvas, and reads back the pixels that may differ from those of the frame before. */
class FramePainter {
  private readonly context: CanvasRenderingContext2D;
  private painted: Sprite[] = [];

  constructor(width: number, height: number) {
    this.context = newContext(width, height);
  }

  /** With `isWhole`, it paints and returns every pixel. */
  paint(frame: Sprite[], isWhole: boolean): Rectangle & { pixels: Uint8ClampedArray<ArrayBuffer> } {
    const { context } = this;
    const area = this.boundsOf(isWhole ? frame : changesBetween(this.painted, frame));
    const { x, y, width, height } = area;
    this.painted = frame;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    for (const sprite of frame)
      if (overlap(sprite, area)) context.drawImage(sprite.image, sprite.x, sprite.y);
    context.restore();
    return { ...area, pixels: context.getImageData(x, y, width, height).data };
  }

  /** The pixels that the sprites cover. A GIF's frame cannot be empty, so it is at least one pixel. */
  private boundsOf(sprites: Sprite[]): Rectangle {
    const along = (axis: "x" | "y", size: "width" | "height") => {
      const limit = this.context.canvas[size];
      const ends = sprites.flatMap((sprite) => [sprite[axis], sprite[axis] + sprite[size]]);
      const first = clamp(Math.min(...ends), 0, limit - 1);
      return [first, clamp(Math.max(...ends), first + 1, limit) - first] as const;
    };
    const [[x, width], [y, height]] = [along("x", "width"), along("y", "height")];
    return { x, y, width, height };
  }
}

/** Writes frames that are drawn over the ones before them. The first must cover the whole picture. */
class GifWriter {
  private readonly gif = GIFEncoder();
  /** The palette index of each pixel as it is now shown. */
  private shown?: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly palette: number[][],
  ) {}

  add({ x, y, width, height, pixels }: ReturnType<FramePainter["paint"]>, delay: number): void {
    const { gif, palette, shown } = this;
    const indices = applyPalette(pixels, palette);
    if (!shown) {
      this.shown = indices;
      gif.writeFrame(indices, width, height, {
        palette: [...palette, [0, 0, 0]],
        dispose: KEEP_FRAME,
        delay,
      });
      return;
    }
    // Pixels that have not changed are left clear, which makes the file several times smaller.
    const transparentIndex = palette.length;
    for (let row = 0, index = 0; row < height; row++) {
      for (let pixel = (y + row) * this.width + x; index < (row + 1) * width; pixel++, index++) {
        const colour = indices[index] ?? 0;
        if (colour === shown[pixel]) indices[index] = transparentIndex;
        shown[pixel] = colour;
      }
    }
    const position = gif.bytesView().length + FRAME_POSITION_OFFSET;
    gif.writeFrame(indices, width, height, {
      transparent: true,
      transparentIndex,
      dispose: KEEP_FRAME,
      delay,
    });
    gif.bytesView().set([x & 255, x >> 8, y & 255, y >> 8], position);
  }

  finish(): Blob {
    this.gif.finish();
    return new Blob([this.gif.bytesView()], { type: "image/gif" });
  }
}

/** Makes the GIF a move at a time, and yields to the event loop between moves so that the page stays responsive. */
export async function animation(
  puzzle: Puzzle,
  steps: PathStep[],
  text: Messages,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const { width, height, framesOfStep } = await framesOf(puzzle, steps, text);
  const painter = new FramePainter(width, height);

  // One palette for all frames keeps colours steady. The first and the last show every colour.
  const samples = [];
  for (const step of [...steps.slice(0, 1), ...steps.slice(-1)])
    for (const frame of await framesOfStep(step, false)) samples.push(painter.paint(frame, true).pixels);
  const palette = quantize(new Uint8ClampedArray(await new Blob(samples).arrayBuffer()), 63);

  const writer = new GifWriter(width, palette);
  for (const [index, step] of steps.entries()) {
    const frames = await framesOfStep(step, index > 0);
    const pause = index === 0 || index === steps.length - 1 ? END_PAUSE_MS : PAUSE_MS;
    for (const [number, frame] of frames.entries())
      writer.add(painter.paint(frame, index === 0), number < frames.length - 1 ? FRAME_MS : pause);
    if (index % STEPS_PER_REPORT === 0) onProgress((index + 1) / steps.length);
    await nextTurn();
    signal.throwIfAborted();
  }
  return writer.finish();
}

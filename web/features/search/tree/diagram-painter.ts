// Draws the textbook's tree as SVG: on the lesson's sky, and on paper for Share.
import { nothing, render, svg } from "lit";
import { drawThumbnail } from "../../../core/drawing.js";
import { isSingleRow } from "../../../core/geometry.js";
import type { Point } from "../../../core/renderer.js";
import { isInformed, type TreeSnapshot } from "../recording.js";
import type { Messages } from "../wording.js";
import type { Camera, Painter } from "./camera.js";
import { CHOSEN, CURRENT, PATH, SKY } from "./colours.js";
import { type Diagram, type Item, layOutDiagram, SKIPPED_SCALE } from "./diagram-layout.js";

const ON_SKY = { ink: "#e6eeea", paper: SKY, edge: "#6f9488", current: CURRENT, path: PATH };
export const ON_PAPER = {
  ink: "#1d2b26",
  paper: "#fff",
  edge: "#8a978f",
  current: "#17744f",
  path: "#cf1f5a",
};

/** In drawing units, of which a cell is 100. */
export function drawDiagram(
  figure: Diagram,
  { shape, algorithm, tree, isFound }: TreeSnapshot,
  text: Messages,
  colours = ON_SKY,
  chosen?: number,
) {
  const [width, height] = [figure.width * 100, figure.height * 100];
  const isFaded = ({ node, state }: Item) => node === undefined || state === "stale";
  const scaleOf = ({ node }: Item) => (node === undefined ? SKIPPED_SCALE : 1);
  const edge = (from: Item, to: Item) =>
    svg`<path d="M${from.x * 100} ${from.y * 100 + height / 2}L${to.x * 100} ${to.y * 100 - (height * scaleOf(to)) / 2}"
      stroke=${to.isOnPath ? colours.path : colours.edge} stroke-width=${to.isOnPath ? 20 : 10} stroke-dasharray=${isFaded(to) ? "18 18" : nothing}/>`;
  const label = (item: Item) => {
    const { depth, estimate, state } = item;
    if (!isInformed(algorithm) || state === "seen") return nothing;
    const figures = [
      `g ${depth}`,
      `h ${estimate}`,
      ...(algorithm === "greedy" ? [] : [`f ${depth + estimate}`]),
    ];
    const shown = state === "tooFar" ? figures.slice(-1) : figures;
    const line = (words: string, x: number, y: number, isKey: boolean) =>
      svg`<text x=${x} y=${y} font-weight=${isKey ? 700 : 400}>${words}</text>`;
    return isSingleRow(shape)
      ? svg`<g text-anchor="middle" stroke=${colours.paper} stroke-width="24" paint-order="stroke">${line(shown.join("\u2002"), 0, (height * scaleOf(item)) / 2 + 100, false)}</g>`
      : shown.map((words, at) =>
          line(
            words,
            (width * scaleOf(item)) / 2 + 34,
            (at - (shown.length - 1) / 2) * 104 + 34,
            at === shown.length - 1,
          ),
        );
  };
  const ringOf = ({ node, state, isOnPath }: Item) =>
    node !== undefined && node === chosen
      ? CHOSEN
      : isOnPath
        ? colours.path
        : { current: colours.current, waiting: "#ffc145" }[state as string];
  const board = (
    item: Item,
  ) => svg`<g data-state=${item.state} transform="translate(${item.x * 100} ${item.y * 100})" opacity=${isFaded(item) ? 0.5 : nothing}>
    <g transform="scale(${scaleOf(item)}) translate(${-width / 2} ${-height / 2})">
      ${ringOf(item) ? svg`<rect x="-16" y="-16" width=${width + 32} height=${height + 32} rx="48" fill=${ringOf(item)}/>` : nothing}${drawThumbnail(shape, item.cells)}</g>
    ${label(item)}
    ${item.order ? svg`<g transform="translate(${-width / 2 - 22} ${-height / 2 - 6})"><circle r="62"/><text y="27" text-anchor="middle" font-weight="700" font-size=${item.order > 99 ? 56 : 78} fill=${colours.paper}>${item.order}</text></g>` : nothing}
  </g>`;
  // Two searches end on one position, which each has in its own tree.
  const [one, two] = figure.items.filter(({ node = -1 }) => isFound && tree.pathEnds.includes(node));
  const meeting =
    one &&
    two &&
    svg`<path d="M${one.x * 100} ${one.y * 100}L${two.x * 100} ${two.y * 100}" stroke=${colours.path} stroke-width="20" stroke-dasharray="20 36"/>`;
  return svg`<g font-family="Inter, system-ui, sans-serif" font-size="96" fill=${colours.ink}>
    ${meeting}${figure.items.map((item) => item.children.map((child) => edge(item, child)))}${figure.items.map(board)}
    ${figure.roots.map(({ x }, at) => svg`<text x=${x * 100} y=${-height / 2 - 50} text-anchor="middle" font-weight="700">${at === 0 ? text.start : text.goal}</text>`)}
  </g>`;
}

/** The fewest CSS pixels to a cell at which a board can still be made out, and the most that it needs. */
const [MIN_FOR_BLOCK, MIN_FOR_ROW, MAX_SCALE] = [7, 5, 26];

/** Shows a figure in an `<svg>`, whose view box is the camera. */
export class DiagramPainter implements Painter {
  private figure?: Diagram;
  private text?: Messages;
  /** The inputs of the last layout and of the last drawing. While only the camera moves, neither is done again. */
  private laidOutFor?: { treeSnapshot: TreeSnapshot; aspect: number; figure?: Diagram };
  private drawnFor?: { figure: Diagram; text: Messages; chosen?: number };

  constructor(private readonly picture: SVGSVGElement) {}

  private layOut(treeSnapshot: TreeSnapshot): Diagram | undefined {
    const aspect = (this.picture.clientHeight - 28) / this.picture.clientWidth;
    if (this.laidOutFor?.treeSnapshot !== treeSnapshot || this.laidOutFor.aspect !== aspect)
      this.laidOutFor = { treeSnapshot, aspect, figure: layOutDiagram(treeSnapshot, aspect) };
    return this.laidOutFor.figure;
  }

  /** Whether this tree is small enough for the room there is, and will stay long enough to be read. If not, nothing is shown. */
  take(treeSnapshot: TreeSnapshot, text: Messages, isFast: boolean): boolean {
    this.figure = isFast ? undefined : this.layOut(treeSnapshot);
    this.text = text;
    const fits = this.fit().scale >= (isSingleRow(treeSnapshot.shape) ? MIN_FOR_ROW : MIN_FOR_BLOCK);
    if (!fits) {
      this.drawnFor = undefined;
      render(nothing, this.picture as unknown as HTMLElement);
    }
    return fits;
  }

  fit(): Camera {
    if (!this.figure) return { x: 0, y: 0, scale: 0 };
    const { left, right, top, bottom } = this.figure.box;
    const { clientWidth, clientHeight } = this.picture;
    // The legend takes a line at the foot.
    const scale = Math.min(
      (clientWidth - 12) / (right - left),
      (clientHeight - 28) / (bottom - top),
      MAX_SCALE,
    );
    return { x: (left + right) / 2, y: top + (clientHeight / 2 - 6) / scale, scale };
  }

  placeOf(_growth: TreeSnapshot, node: number): Point {
    const { x = 0, y = 0 } = this.figure?.items.find((item) => item.node === node) ?? {};
    return { x, y };
  }

  nodeAt(point: Point, { x, y, scale }: Camera): number | undefined {
    const { items = [], width = 0, height = 0 } = this.figure ?? {};
    const isUnder = (item: Item) =>
      Math.abs(x + point.x / scale - item.x) < width / 2 + 0.3 &&
      Math.abs(y + point.y / scale - item.y) < height / 2 + 0.6;
    return items.find(isUnder)?.node;
  }

  paint(treeSnapshot: TreeSnapshot, { x, y, scale }: Camera, chosen?: number): void {
    const { picture, figure, text } = this;
    if (!figure || !text) return;
    const [width, height] = [picture.clientWidth / scale, picture.clientHeight / scale];
    picture.setAttribute(
      "viewBox",
      [x - width / 2, y - height / 2, width, height].map((length) => length * 100).join(" "),
    );
    const drawn = this.drawnFor;
    if (drawn?.figure === figure && drawn.text === text && drawn.chosen === chosen) return;
    this.drawnFor = { figure, text, chosen };
    render(drawDiagram(figure, treeSnapshot, text, ON_SKY, chosen), picture as unknown as HTMLElement);
  }
}

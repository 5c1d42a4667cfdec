// Draws a search tree on a canvas: as boards, as dots or as single pixels, by how many nodes are in view.
// biome-ignore-all lint/style/noNonNullAssertion: hot loops over typed arrays, always within their length.

import { rendererFor } from "../../../core/drawing.js";
import { extentOf, isSingleRow } from "../../../core/geometry.js";
import type { Point } from "../../../core/renderer.js";
import type { TreeSnapshot } from "../recording.js";
import type { Camera, Painter } from "./camera.js";
import { CHOSEN, CURRENT, PATH, SHADE_COLOURS, SHADES, SKY } from "./colours.js";
import { PixelBuffer } from "./pixel-buffer.js";
import type { TreeLayout } from "./radial-layout.js";
import { MAX_RINGS, pathFromRoot } from "./radial-layout.js";

/** Each keeps a frame within a few milliseconds. */
const [MAX_CELLS, MAX_DOTS, MAX_EDGES] = [3500, 3000, 1800];
const [MAX_IN_DRAFT, LEAVES_OF_BOUGH] = [12_000, 128];
const BOARD_COLOURS = { tile: "#fff3d6", numeral: "#26332e", frame: "#6aa095" };
const TURN = 2 * Math.PI;

type Box = Record<"left" | "right" | "top" | "bottom", number>;

export class RadialPainter implements Painter {
  /** Nodes in view, and their places on the canvas, as of the last paint. */
  private inView = new Int32Array(0);
  private count = 0;
  /** A power of two: a draft has one node in so many. */
  private stride = 1;
  private left = new Float32Array(0);
  private top = new Float32Array(0);
  private pixelBuffer?: PixelBuffer;
  /** Two searches stand side by side, this far from the middle. */
  private shifts = [0, 0];
  private measured?: { layout: TreeLayout; first: number; end: number; boxes: [Box, Box] };

  /** `room` is the canvas's size in CSS pixels, for one that is in no page. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly room: { clientWidth: number; clientHeight: number } = canvas,
  ) {}

  /**
   * The box around each search's nodes. Nodes never move, so while the tree grows only the new ones are
   * measured, and while only the camera moves none is.
   */
  private boxesOf({ layout, first, end }: TreeSnapshot, isPair: boolean): [Box, Box] {
    if (this.measured?.layout !== layout || this.measured.first !== first || this.measured.end > end) {
      const empty = () => ({ left: 0, right: 0, top: 0, bottom: 0 });
      this.measured = { layout, first, end: first, boxes: [empty(), empty()] };
    }
    const { x, y, roots } = layout;
    const { boxes } = this.measured;
    for (let node = this.measured.end; node < end; node++) {
      const box = boxes[isPair && roots[node] === 1 ? 1 : 0];
      if (x[node]! < box.left) box.left = x[node]!;
      if (x[node]! > box.right) box.right = x[node]!;
      if (y[node]! < box.top) box.top = y[node]!;
      if (y[node]! > box.bottom) box.bottom = y[node]!;
    }
    this.measured.end = end;
    return boxes;
  }

  fit(treeSnapshot: TreeSnapshot): Camera {
    const isPair = treeSnapshot.tree.parents[1] === -1 && treeSnapshot.first === 0 && treeSnapshot.end > 1;
    const [one, two] = this.boxesOf(treeSnapshot, isPair);
    const apart = 1 + 0.05 * (one.right - two.left);
    this.shifts = isPair ? [-one.right - apart, apart - two.left] : [0, 0];
    const [left, right] = [one.left + this.shifts[0]!, (isPair ? two : one).right + this.shifts[1]!];
    const [top, bottom] = [Math.min(one.top, two.top), Math.max(one.bottom, two.bottom)];
    const { clientWidth, clientHeight } = this.room;
    const scale = Math.min(
      (clientWidth - 28) / (right - left + 1.2),
      (clientHeight - 36) / (bottom - top + 1.2),
      150,
    );
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale: Math.max(scale, 0.01) };
  }

  clear(): void {
    this.canvas.width = 0;
  }

  placeOf({ layout }: TreeSnapshot, node: number): Point {
    return {
      x: layout.x[node]! + this.shifts[layout.roots[node] === 1 ? 1 : 0]!,
      y: layout.y[node]!,
    };
  }

  nodeAt(point: Point, camera: Camera): number | undefined {
    const [x, y] = [point.x + this.room.clientWidth / 2, point.y + this.room.clientHeight / 2];
    let [nearest, least]: [number | undefined, number] = [undefined, Math.max(16, camera.scale * 0.65)];
    for (const node of this.inView.subarray(0, this.count)) {
      const distance = Math.hypot(this.left[node]! - x, this.top[node]! - y);
      if (distance < least) [nearest, least] = [node, distance];
    }
    return nearest;
  }

  paint(treeSnapshot: TreeSnapshot, camera: Camera, chosen?: number, isDraft = false): void {
    const { canvas } = this;
    const context = canvas.getContext("2d");
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [
      Math.round(this.room.clientWidth * density),
      Math.round(this.room.clientHeight * density),
    ];
    if (!context || width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(density, 0, 0, density, 0, 0);
    this.stride = isDraft
      ? 2 ** (32 - Math.clz32((treeSnapshot.end - treeSnapshot.first) / MAX_IN_DRAFT))
      : 1;
    this.project(treeSnapshot, camera);

    const { shape, tree, step } = treeSnapshot;
    const extent = extentOf(shape);
    const cellPixels = camera.scale / Math.max(extent.width, extent.height);
    const asBoards =
      cellPixels >= (isSingleRow(shape) ? 2.4 : 6.5) && this.count * shape.points.length <= MAX_CELLS;
    const asPixels = this.count > MAX_DOTS;
    const radius = Math.min(Math.max(camera.scale * 0.36, 1.1), 9);

    context.fillStyle = SKY;
    if (asPixels) this.paintPixels(context, treeSnapshot, camera.scale * density, density);
    else context.fillRect(0, 0, width, height);
    if (!asPixels) this.paintRings(context, treeSnapshot);
    this.paintEdges(context, treeSnapshot, camera.scale);
    if (!asPixels && !asBoards) this.paintDots(context, treeSnapshot, radius);
    if (this.stride > 1) return;

    const trails = treeSnapshot.isFound ? Array.from(tree.pathEnds, (tip) => pathFromRoot(tree, tip)) : [];
    const current = tree.expanded[step]!;
    const thickness = treeSnapshot.layout.deepest > MAX_RINGS ? Math.min(2.5, camera.scale * 0.9) : 3;
    if (!treeSnapshot.isFound)
      this.stroke(context, pathFromRoot(tree, current), "#ffffff99", thickness * 0.6);
    for (const trail of trails) this.stroke(context, trail, PATH, thickness);
    if (trails.length === 2) {
      context.setLineDash([3, 6]);
      this.stroke(context, Array.from(tree.pathEnds), PATH, 2);
      context.setLineDash([]);
    }
    if (chosen !== undefined) this.stroke(context, pathFromRoot(tree, chosen), CHOSEN, thickness * 0.8);

    const marks = new Map<number, string>(trails.flat().map((node) => [node, PATH]));
    if (!treeSnapshot.isFound) marks.set(current, CURRENT);
    if (!marks.has(treeSnapshot.first)) marks.set(treeSnapshot.first, CURRENT);
    if (chosen !== undefined) marks.set(chosen, CHOSEN);
    if (asBoards) this.paintBoards(context, treeSnapshot, camera.scale, marks);
    else
      for (const [node, colour] of marks.size > 300 ? [...marks].slice(-2) : marks)
        this.disc(context, node, Math.max(radius + 1, 3), colour);
  }

  private project(
    { tree: { parents }, layout: { x, y, roots, leaves, deepest }, first, end }: TreeSnapshot,
    camera: Camera,
  ): void {
    if (this.left.length !== x.length) {
      [this.inView, this.left, this.top] = [
        new Int32Array(x.length),
        new Float32Array(x.length),
        new Float32Array(x.length),
      ];
    }
    const { inView, left, top } = this;
    const { clientWidth, clientHeight } = this.room;
    const { scale } = camera;
    const [shiftOne = 0, shiftTwo = 0] = this.shifts.map(
      (shift) => (shift - camera.x) * scale + clientWidth / 2,
    );
    const shiftDown = clientHeight / 2 - camera.y * scale;
    const across = (node: number) => x[node]! * scale + (roots[node] === 1 ? shiftTwo : shiftOne);
    const { stride } = this;
    const bough = deepest > MAX_RINGS ? 2 ** 30 : LEAVES_OF_BOUGH;
    let count = 0;
    for (let node = first; node < end; node++) {
      if (stride > 1) {
        // The boughs stay, and one twig in every few stands for the others.
        if ((node & (stride - 1)) !== 0 && leaves[node]! < bough) continue;
        const parent = Math.max(parents[node]!, first);
        left[parent] = across(parent);
        top[parent] = y[parent]! * scale + shiftDown;
      }
      const atX = across(node);
      const atY = y[node]! * scale + shiftDown;
      left[node] = atX;
      top[node] = atY;
      if (atX > -scale && atX < clientWidth + scale && atY > -scale && atY < clientHeight + scale)
        inView[count++] = node;
    }
    this.count = count;
  }

  /** A shade of the depth ramp, or `SHADES` for a node that waits. */
  private shadeOf({ tree, layout, step }: TreeSnapshot, node: number): number {
    const expandedAt = layout.expandedAt[node]!;
    return expandedAt === 0 || expandedAt > step
      ? SHADES
      : Math.floor((tree.depths[node]! * SHADES) / (layout.deepest + 1));
  }

  private paintPixels(
    context: CanvasRenderingContext2D,
    treeSnapshot: TreeSnapshot,
    scale: number,
    density: number,
  ): void {
    const { width, height } = this.canvas;
    if (this.pixelBuffer?.image.width !== width || this.pixelBuffer.image.height !== height)
      this.pixelBuffer = new PixelBuffer(context.createImageData(width, height));
    const { pixelBuffer, left, top, inView, count } = this;
    const { tones } = treeSnapshot.layout;
    const { parents } = treeSnapshot.tree;
    pixelBuffer.clear();

    // A node smaller than a pixel tints it, so that crowded places glow brighter.
    const side = Math.max(count < 15_000 ? 2 : 1, Math.round(scale * 0.8));
    const strength = Math.min(1, Math.max(0.5, scale * scale * 1.6) * this.stride);
    for (let index = 0; index < count; index++) {
      const node = inView[index]!;
      const x = left[node]! * density;
      const y = top[node]! * density;
      const shade = this.shadeOf(treeSnapshot, node);
      const tone = tones[node]!;
      pixelBuffer.add(x - side / 2, y - side / 2, side, shade, strength * (0.25 + 0.75 * tone));
      // One speck somewhere along its edge: together they draw the threads between the rings.
      const parent = Math.max(parents[node]!, treeSnapshot.first);
      const along = (Math.imul(node, 0x9e3779b1) >>> 24) / 256;
      pixelBuffer.add(
        x + (left[parent]! * density - x) * along,
        y + (top[parent]! * density - y) * along,
        1,
        shade,
        0.45 * tone * tone,
      );
    }
    context.putImageData(pixelBuffer.image, 0, 0);
  }

  /** A faint circle for each of the first layers, which shows where the root is and what lies equally deep. */
  private paintRings(context: CanvasRenderingContext2D, { tree, layout, first, end }: TreeSnapshot): void {
    if (layout.deepest > MAX_RINGS) return;
    const drawn = new Set<string>();
    context.lineWidth = 1;
    context.strokeStyle = "#ffffff1f";
    for (let node = first; node < Math.min(end, first + 200); node++) {
      const [root, depth] = [layout.roots[node]!, tree.depths[node]!];
      if (drawn.has(`${root} ${depth}`)) continue;
      drawn.add(`${root} ${depth}`);
      const [x, y] = [this.left[root]!, this.top[root]!];
      context.beginPath();
      context.arc(x, y, Math.hypot(this.left[node]! - x, this.top[node]! - y), 0, TURN);
      context.stroke();
    }
  }

  /** When there are too many edges, those that bear the most leaves: the trunk and the boughs. */
  private paintEdges(
    context: CanvasRenderingContext2D,
    { tree: { parents }, layout: { leaves } }: TreeSnapshot,
    scale: number,
  ): void {
    const bearing = new Int32Array(33);
    for (let index = 0; index < this.count; index++) {
      const bits = 32 - Math.clz32(leaves[this.inView[index]!]!);
      bearing[bits] = bearing[bits]! + 1;
    }
    let [bits, edges] = [32, 0];
    while (bits > 0 && edges + bearing[bits]! <= (this.count > MAX_DOTS ? MAX_EDGES : MAX_DOTS))
      edges += bearing[bits--]!;

    context.beginPath();
    for (let index = 0; index < this.count; index++) {
      const node = this.inView[index]!;
      const parent = parents[node]!;
      if (parent < 0 || leaves[node]! < 2 ** bits) continue;
      context.moveTo(this.left[parent]!, this.top[parent]!);
      context.lineTo(this.left[node]!, this.top[node]!);
    }
    context.strokeStyle = edges > 300 ? "#bdf2dc55" : "#9fe0c599";
    context.lineWidth = edges > 300 ? 0.5 : Math.min(2, 0.5 + scale / 30);
    context.stroke();
  }

  private colourOf(treeSnapshot: TreeSnapshot, node: number): string {
    return `rgb(${SHADE_COLOURS[this.shadeOf(treeSnapshot, node)]})`;
  }

  private paintDots(context: CanvasRenderingContext2D, treeSnapshot: TreeSnapshot, radius: number): void {
    for (const node of this.inView.subarray(0, this.count))
      this.disc(context, node, radius, this.colourOf(treeSnapshot, node));
  }

  private paintBoards(
    context: CanvasRenderingContext2D,
    treeSnapshot: TreeSnapshot,
    scale: number,
    marks: Map<number, string>,
  ): void {
    const [{ points }, renderer] = [treeSnapshot.shape, rendererFor(treeSnapshot.shape)];
    const { width: columns, height: rows } = extentOf(treeSnapshot.shape);
    const style = getComputedStyle(this.canvas);
    const colours = Object.fromEntries(
      Object.entries(BOARD_COLOURS).map(([name, usual]) => [
        name,
        style.getPropertyValue(`--${name}`) || usual,
      ]),
    );
    const unit = (scale * 0.94) / Math.max(rows, columns) / 100;
    const [width, height, rim] = [columns * 100, rows * 100, 1.5 / unit];
    context.lineJoin = "round";
    for (const node of this.inView.subarray(0, this.count)) {
      context.save();
      context.transform(
        unit,
        0,
        0,
        unit,
        this.left[node]! - (width * unit) / 2,
        this.top[node]! - (height * unit) / 2,
      );
      context.strokeStyle = marks.get(node) ?? this.colourOf(treeSnapshot, node);
      context.lineWidth = rim * (marks.has(node) ? 5 : 3);
      context.strokeRect(-rim / 2, -rim / 2, width + rim, height + rim);
      context.fillStyle = colours.frame ?? SKY;
      context.fillRect(-rim / 2, -rim / 2, width + rim, height + rim);
      for (const [cell, { x, y }] of points.entries()) {
        context.translate(x * 100, y * 100);
        renderer.paint(
          context,
          treeSnapshot.tree.cells[node * points.length + cell]!,
          (name) => colours[name] ?? SKY,
        );
        context.translate(-x * 100, -y * 100);
      }
      context.restore();
    }
  }

  private disc(context: CanvasRenderingContext2D, node: number, radius: number, colour: string): void {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(this.left[node]!, this.top[node]!, radius, 0, TURN);
    context.fill();
  }

  /** Leaves out steps too short to see: a path from DFS has a hundred thousand. */
  private stroke(context: CanvasRenderingContext2D, nodes: number[], colour: string, width: number): void {
    const least = nodes.length > 2000 ? 12 : 0;
    let [x, y] = [Number.NEGATIVE_INFINITY, 0];
    context.beginPath();
    for (const node of nodes) {
      if (Math.abs(this.left[node]! - x) + Math.abs(this.top[node]! - y) < least) continue;
      [x, y] = [this.left[node]!, this.top[node]!];
      context.lineTo(x, y);
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round", lineCap: "round" });
    context.stroke();
  }
}

// Where a search tree's nodes go. The whole tree is laid out once, so that no node moves as it grows.
// Lengths are in node widths, and every root is at the origin.
// biome-ignore-all lint/style/noNonNullAssertion: hot loops over typed arrays, always within their length.

import { clamp } from "../../../core/path.js";
import type { Tree } from "../../../engine/types/lesson.js";

export interface TreeLayout {
  x: Float32Array;
  y: Float32Array;
  /** The root above each node. */
  roots: Int32Array;
  /** The leaves below each node. */
  leaves: Int32Array;
  /** The step that expands each node, or 0 if none does. */
  expandedAt: Int32Array;
  /** For each step, the total number of moves that have been tried when it ends. */
  triedAfter: Int32Array;
  /**
   * From 0 to 1, and close to the parent's value. A branch then shows as a streak even where its edges are too
   * thin to draw.
   */
  brightness: Float32Array;
  deepest: number;
}

export const FULL_TURN = 2 * Math.PI;
/** The distance between the centres of neighbouring nodes. */
const SPACING = 1.3;
/** A tree that is deeper than this, as in DFS, is laid out as a spiral and not as rings. */
export const MAX_RINGS = 250;
/** A layer with up to this many nodes gets a ring that is wide enough to hold them in one row. */
const MAX_IN_ONE_ROW = 130;

/**
 * Each node gets a sector of the circle in proportion to its leaves. Returns the angle at the middle of each
 * sector.
 */
function idealAnglesOf(parents: Int32Array, roots: Int32Array, leaves: Int32Array): Float64Array {
  const idealAngles = new Float64Array(parents.length);
  const nextLeaf = new Int32Array(parents.length);
  for (let node = 0; node < parents.length; node++) {
    const parent = parents[node]!;
    const first = parent < 0 ? 0 : nextLeaf[parent]!;
    if (parent >= 0) nextLeaf[parent] = first + leaves[node]!;
    nextLeaf[node] = first;
    idealAngles[node] = (FULL_TURN * (first + leaves[node]! / 2)) / leaves[roots[node]!]!;
  }
  return idealAngles;
}

/**
 * Yields a tree's layers from the root down, each in order of angle. It relies on a node's children having
 * consecutive numbers.
 */
function* layersOf(parents: Int32Array, root: number, firstChild: Int32Array): Generator<number[]> {
  for (let layer = [root]; layer.length > 0; ) {
    yield layer;
    const next: number[] = [];
    for (const node of layer) {
      for (let child = firstChild[node]!; child > 0 && parents[child] === node; child++) next.push(child);
    }
    layer = next;
  }
}

/**
 * Moves angles until they are at least `gap` apart. It pushes them all one way, then all the other way, and
 * takes the mean.
 */
function spread(angles: number[], gap: number): number[] {
  let [low, high] = [-gap / 2, FULL_TURN + gap / 2];
  const pushed = angles.map((angle, rank) => {
    low = Math.min(Math.max(angle, low + gap), FULL_TURN - gap * (angles.length - rank - 0.5));
    return low;
  });
  for (let rank = angles.length - 1; rank >= 0; rank--) {
    high = Math.max(Math.min(angles[rank]!, high - gap), gap * (rank + 0.5));
    pushed[rank] = (pushed[rank]! + high) / 2;
  }
  return pushed;
}

function brightnessOf(parents: Int32Array, depths: Int32Array): Float32Array {
  const brightness = new Float32Array(parents.length).fill(0.65);
  for (let node = 0; node < parents.length; node++) {
    const drift = ((Math.imul(node, 0x9e3779b1) >>> 24) / 256 - 0.5) * (depths[node]! < 12 ? 0.5 : 0.2);
    brightness[node] = clamp(brightness[Math.max(parents[node]!, 0)]! + drift, 0.15, 1);
  }
  return brightness;
}

type Place = (node: number, radius: number, angle: number) => void;

/** A ring for each layer. A crowded ring is several rows thick, so that no two nodes overlap. */
function inRings(layers: Iterable<number[]>, idealAngles: Float64Array, place: Place): void {
  let radius = 0;
  for (const layer of layers) {
    const needed = (layer.length * SPACING * 1.15) / FULL_TURN;
    if (radius > 0 && layer.length <= MAX_IN_ONE_ROW) radius = Math.max(radius, needed);
    const rows = radius === 0 ? 1 : Math.ceil(needed / radius - 1e-9);
    const angles = spread(
      layer.map((node) => idealAngles[node]!),
      radius === 0 ? 0 : SPACING / (radius * rows),
    );
    for (let rank = 0; rank < layer.length; rank++)
      place(layer[rank]!, radius + (rank % rows) * SPACING, angles[rank]!);
    radius += (rows - 1) * SPACING * 1.7 + 1.55 + radius * 0.07 * Math.min(1, layer.length / 60);
  }
}

function inSpiral(layers: Iterable<number[]>, place: Place): void {
  const armSpacing = 5 * SPACING;
  let length = 2 * armSpacing;
  for (const layer of layers) {
    const radius = Math.sqrt((length * armSpacing) / Math.PI);
    const separation = Math.min(SPACING, (armSpacing - 2 * SPACING) / layer.length);
    for (const [rank, node] of layer.entries())
      place(node, radius + rank * separation, (FULL_TURN * radius) / armSpacing);
    length += 1.7;
  }
}

export function layOut({ parents, depths, expanded, movesTried }: Tree): TreeLayout {
  const count = parents.length;
  const [x, y] = [new Float32Array(count), new Float32Array(count)];
  const roots = new Int32Array(count);
  const leaves = new Int32Array(count);
  const firstChild = new Int32Array(count);
  const expandedAt = new Int32Array(count);
  let deepest = 0;
  for (let node = count - 1; node >= 0; node--) {
    const parent = parents[node]!;
    leaves[node] ||= 1;
    deepest = Math.max(deepest, depths[node]!);
    if (parent < 0) continue;
    leaves[parent] = leaves[parent]! + leaves[node]!;
    firstChild[parent] = node;
  }
  for (let node = 0; node < count; node++) roots[node] = parents[node]! < 0 ? node : roots[parents[node]!]!;
  const triedAfter = new Int32Array(expanded.length);
  for (let step = 1; step < expanded.length; step++) {
    expandedAt[expanded[step]!] = step;
    triedAfter[step] = triedAfter[step - 1]! + movesTried[step]!;
  }

  const idealAngles = idealAnglesOf(parents, roots, leaves);
  const place: Place = (node, radius, angle) => {
    x[node] = -radius * Math.sin(angle);
    y[node] = -radius * Math.cos(angle);
  };
  for (let root = parents.indexOf(-1); root >= 0; root = parents.indexOf(-1, root + 1)) {
    const layers = layersOf(parents, root, firstChild);
    if (deepest > MAX_RINGS) inSpiral(layers, place);
    else inRings(layers, idealAngles, place);
  }
  return { x, y, roots, leaves, expandedAt, triedAfter, brightness: brightnessOf(parents, depths), deepest };
}

/** The nodes from a root down to `node`. */
export function pathFromRoot({ parents }: Tree, node: number): number[] {
  const nodes: number[] = [];
  for (let ancestor = node; ancestor >= 0; ancestor = parents[ancestor]!) nodes.push(ancestor);
  return nodes.reverse();
}

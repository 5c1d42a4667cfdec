// A small search tree as a textbook draws it: top-down, with the skipped moves hanging from it. A cell is 1 wide.
// biome-ignore-all lint/style/noNonNullAssertion: arrays are always read within their length.

import { extentOf, isSingleRow } from "../../../core/geometry.js";
import { clamp, gapOf, swapCells } from "../../../core/path.js";
import type { Cells } from "../../../engine/types/puzzle.js";
import { cellsOf, endingOf, hasStack, isInformed, movesTriedIn, type TreeSnapshot } from "../recording.js";
import { pathFromRoot } from "./radial-layout.js";

export interface Item {
  /** Absent for a skipped move. */
  node?: number;
  cells: Cells;
  depth: number;
  estimate: number;
  /** A stale one waited until the same position was expanded by another path. */
  state: "expanded" | "current" | "waiting" | "stale" | "seen" | "tooFar";
  /** When it was taken, from 1. */
  order?: number;
  isOnPath: boolean;
  children: Item[];
  /** Of the middle of its board. */
  x: number;
  y: number;
}

export interface Diagram {
  roots: Item[];
  items: Item[];
  /** The size of a board. */
  width: number;
  height: number;
  box: { left: number; right: number; top: number; bottom: number };
}

const MAX_ITEMS = 150;
export const SKIPPED_SCALE = 0.62;
export const LABEL_WIDTH = 2.3;

/** A subtree's left and right edges at each level, from its root's middle. */
type Outline = [left: number, right: number][];

/** Puts subtrees side by side, as close as their outlines allow, about their common middle. */
function pack(items: Item[], outlineOf: (item: Item) => Outline): Outline {
  const all: Outline = [];
  for (const item of items) {
    const outline = outlineOf(item);
    item.x = Math.max(0, ...outline.slice(0, all.length).map(([left], level) => all[level]![1] - left));
    for (const [level, [left, right]] of outline.entries())
      all[level] = [all[level]?.[0] ?? left + item.x, right + item.x];
  }
  const middle = (items[items.length - 1]?.x ?? 0) / 2;
  for (const item of items) item.x -= middle;
  return all.map(([left, right]) => [left - middle, right - middle]);
}

function rootsOf(treeSnapshot: TreeSnapshot): Item[] {
  const { algorithm, tree, layout, step, tried, first, end, isFound } = treeSnapshot;
  const path = isFound ? Array.from(tree.pathEnds).flatMap((tip) => pathFromRoot(tree, tip)) : [];
  const takesGoal = isFound && endingOf(treeSnapshot, step) === "goalTaken";
  const isTaken = (node: number) => layout.expandedAt[node]! > 0 && layout.expandedAt[node]! <= step;
  const nodes = Array.from({ length: end - first }, (_, at) => first + at);
  const done = new Set(
    hasStack(algorithm) || algorithm === "bidirectional"
      ? []
      : nodes.filter(isTaken).map((node) => String(cellsOf(treeSnapshot, node))),
  );
  const itemOf = (node: number): Item => {
    const [cells, order] = [cellsOf(treeSnapshot, node), isTaken(node) ? layout.expandedAt[node] : undefined];
    const moves = order ? movesTriedIn(treeSnapshot, order).slice(0, order === step ? tried : undefined) : [];
    const place = { depth: tree.depths[node]!, children: [], x: 0, y: 0 };
    const children = moves.map(
      ({ node: child, gap, fate, estimate }): Item =>
        child === undefined
          ? {
              ...place,
              cells: swapCells(cells, gapOf(cells), gap),
              depth: place.depth + 1,
              estimate,
              state: fate === "seen" ? fate : "tooFar",
              isOnPath: false,
            }
          : itemOf(child),
    );
    // The matches of an open goal hang from it, though no move leads there.
    if (!order && node === 1 && tree.parents[node]! < 0)
      children.push(...nodes.filter((one) => tree.parents[one] === node).map(itemOf));
    const state = order
      ? order === step && !isFound
        ? "current"
        : "expanded"
      : done.has(String(cells))
        ? "stale"
        : "waiting";
    // A stack is filled last move first, so that the first, on the left, is taken first.
    return {
      ...place,
      node,
      cells,
      estimate: tree.estimates[node]!,
      state,
      order: order ?? (takesGoal && tree.pathEnds.includes(node) ? step + 1 : undefined),
      isOnPath: path.includes(node),
      children: hasStack(algorithm) ? children.reverse() : children,
    };
  };
  return nodes.filter((node) => tree.parents[node]! < 0).map(itemOf);
}

/** Nothing if the tree is too large to draw in this way. A wide one is stretched towards `aspect`, height over width. */
export function layOutDiagram(treeSnapshot: TreeSnapshot, aspect = 0.5): Diagram | undefined {
  const { algorithm, shape, layout, step, first, end } = treeSnapshot;
  const begun = Math.max((layout.expandedAt[first] ?? 0) - 1, 0);
  if (Math.max(end - first, layout.triedAfter[step]! - layout.triedAfter[begun]!) > MAX_ITEMS)
    return undefined;

  const extent = extentOf(shape);
  const [width, height] = [extent.width + 0.36, extent.height + 0.36];
  const [hasLabels, isFlat] = [isInformed(algorithm), isSingleRow(shape)];
  const outlineOf = (item: Item): Outline => {
    const half = (width * (item.node === undefined ? SKIPPED_SCALE : 1)) / 2 + 0.3;
    const label = hasLabels && !isFlat && item.state !== "seen" ? LABEL_WIDTH : 0;
    return [[-half - (item.order ? 0.55 : 0), half + label], ...pack(item.children, outlineOf)];
  };
  const roots = rootsOf(treeSnapshot);
  const outline = pack(roots, (root) => outlineOf(root).map(([left, right]) => [left - 1, right + 1]));
  const [left, right] = [
    Math.min(...outline.map(([edge]) => edge)) + 0.7,
    Math.max(...outline.map(([, edge]) => edge)) - 0.7,
  ];
  const least = height + (isFlat ? (hasLabels ? 2.6 : 1.9) : 1.25);
  const pitch = clamp(((right - left) * aspect - 2) / outline.length, least, least + (isFlat ? 6 : 2.5));
  const items: Item[] = [];
  const place = (item: Item, x: number, y: number) => {
    items.push(Object.assign(item, { x: x + item.x, y }));
    for (const child of item.children) place(child, item.x, y + pitch);
  };
  for (const root of roots) place(root, 0, 0);
  const box = {
    left,
    right,
    top: -height / 2 - 1.5,
    bottom: (outline.length - 1) * pitch + height / 2 + (isFlat && hasLabels ? 1.3 : 0.4),
  };
  return { roots, items, width, height, box };
}

// The graph that the C++ has laid out, as nodes and lines that are ready to be drawn.
import { call } from "../../engine/client.js";
import { edgesOf } from "../../engine/edges.js";
import type { OptionValues } from "../../engine/options.js";
import type { Progress } from "../../engine/service.js";
import type { Component, GraphPicture } from "../../engine/types/graph.js";
import type { Cells, Shape } from "../../engine/types/puzzle.js";
import type { SolveResult } from "../../engine/types/solve.js";
import { argumentsFor, type ParsedPuzzle } from "../../widget/state/request.js";
import { printCursorOf } from "../../widget/state/state.js";

export interface GraphNode {
  index: number;
  cells: Cells;
  /** 0 for the start's component, and 1 for the goal's. */
  component: number;
  /** The step at which BFS reaches it, which is never in the goal's component. */
  depth: number;
  x: number;
  y: number;
  z: number;
  isGoal: boolean;
  isOnPath: boolean;
}

/** A move and the move that undoes it share one line. */
export interface Line {
  from: GraphNode;
  to: GraphNode;
  isOneWay: boolean;
  isOnPath: boolean;
}

export interface Graph extends GraphPicture {
  shape: Shape;
  nodes: GraphNode[];
  lines: Line[];
  nodeOf(cells: Cells): GraphNode | undefined;
  /** The depth at which BFS meets the goal, which is infinite if it never does. */
  goalDepth: number;
  /** The greatest depth in the start's component. */
  lastDepth: number;
}

function linesOf({ edges }: Component, nodes: GraphNode[], pathEdges: Int32Array): Line[] {
  const moves = edgesOf(edges);
  const [allMoves, pathMoves] = [new Set(moves.map(String)), new Set(edgesOf(pathEdges).map(String))];
  return moves.flatMap(([a, b]) => {
    const [from, to, isOneWay] = [nodes[a], nodes[b], !allMoves.has(`${b},${a}`)];
    const isOnPath = pathMoves.has(`${a},${b}`) || pathMoves.has(`${b},${a}`);
    return from && to && (isOneWay || a < b) ? { from, to, isOneWay, isOnPath } : [];
  });
}

/** Without an `answer` the graph is drawn as if there were no goal, so that it gives nothing away. */
export async function loadGraph(
  parsed: ParsedPuzzle,
  answer: SolveResult | undefined,
  controls: { signal?: AbortSignal; onProgress?(progress: Progress): void } = {},
): Promise<Graph> {
  const route = Uint8Array.from(answer?.route ?? []);
  const picture = await call("layOutGraph", [...argumentsFor(parsed), route, answer?.moves === -1], controls);
  const nodes: GraphNode[] = [];
  const lines = picture.components.flatMap((component, which) => {
    const pathEdges = which === 0 ? picture.pathEdges : new Int32Array();
    const [onPath, goals] = [new Set(pathEdges), new Set(answer ? component.goals : [])];
    const own = component.positions.map((cells, at) => ({
      index: nodes.length + at,
      cells,
      component: which,
      depth: which === 0 ? (component.depths[at] ?? 0) : Number.POSITIVE_INFINITY,
      x: component.x[at] ?? 0,
      y: component.y[at] ?? 0,
      z: component.z[at] ?? 0,
      isGoal: goals.has(at),
      isOnPath: onPath.has(at),
    }));
    nodes.push(...own);
    return linesOf(component, own, pathEdges);
  });

  const byCells = new Map(nodes.map((node) => [node.cells.join(), node]));
  return {
    ...picture,
    shape: parsed.puzzle.shape,
    nodes,
    lines,
    nodeOf: (cells) => byCells.get(cells.join()),
    goalDepth: Math.min(...nodes.filter(({ isGoal }) => isGoal).map(({ depth }) => depth)),
    lastDepth: Math.max(...picture.components[0].depths),
  };
}

/** The step at which the graph is printed or exported. If none was chosen, it is where BFS ends. */
export function stepOnPaper({ goalDepth, lastDepth }: Graph, values: OptionValues): number {
  const { step } = printCursorOf(values);
  return Math.min(Number.isFinite(step) ? step : goalDepth, lastDepth);
}

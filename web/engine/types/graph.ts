// The state graph, as cpp/graph gives it. Edges are listed flat, as from, to, from, to and so on.
import type { Cells, Endpoints } from "./puzzle.js";

export interface ListedGraph extends Endpoints {
  positions: string[];
  depths: Int32Array;
  edges: Int32Array;
}

/** The positions around the start or around the goal, laid out with edges of about length 1. */
export interface Component {
  positions: Cells[];
  /** They count from the start or, in the goal's component, to the goal. */
  depths: Int32Array;
  edges: Int32Array;
  /** The nodes that match the goal. */
  goals: Int32Array;
  /** If it is too large to draw whole, the depth of the last layer that is complete. */
  radius?: number;
  x: Float32Array;
  y: Float32Array;
  z: Float32Array;
  isFlat: boolean;
}

export interface GraphPicture {
  /** The start's component and, if there is no route, the goal's. */
  components: [Component, ...Component[]];
  /** The moves on the paths that are drawn, between nodes of the start's component. */
  pathEdges: Int32Array;
  /** The number of shortest paths, or 0 if that is not known. */
  shortestPaths: number;
  /** Whether `pathEdges` has every shortest path. Otherwise it has the route that was given, if that fits. */
  hasAllPaths: boolean;
  /** How many positions the start can reach. Unless `isTotalExact`, it is an upper bound. */
  total: number;
  isTotalExact: boolean;
}

import type { ErrorData } from "./errors.js";
import type { Endpoints } from "./puzzle.js";

/** What `explore` learnt. With a `limit`, the layers stop short or the paths are not counted. */
export interface LayerCounts extends Endpoints {
  layers: Float64Array;
  moves?: number;
  shortestPaths?: number;
  limit?: ErrorData;
}

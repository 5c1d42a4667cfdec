// The sentences about the graph.
import { HopslideError } from "../../engine/error.js";
import { count } from "../../engine/format.js";
import type { SolveResult } from "../../engine/types/solve.js";
import type { Graph } from "./model.js";
import type { Messages } from "./wording.js";

/** A count that is too large to be exact is written as a power of ten. */
function largeCount(value: number): string {
  if (value <= Number.MAX_SAFE_INTEGER) return count(value);
  const [digits, exponent = ""] = value.toExponential(1).split("e+");
  return `${digits} × 10${exponent.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;
}

/** Says what is drawn, and how much of the whole graph that is. */
export function sizeSentence(graph: Graph, { graph: text }: Messages): string {
  const [{ positions, radius }, ofGoal] = graph.components;
  const percent = (100 * positions.length) / graph.total;
  const share = graph.isTotalExact && percent >= 0.01 ? `${Number(percent.toPrecision(2))}%` : undefined;
  const ofStart =
    radius === undefined
      ? text.whole(positions.length)
      : text.layers(radius, graph.lastDepth > radius) +
        text.share(positions.length, largeCount(graph.total), graph.isTotalExact, share);
  const beside = ofGoal ? text.goalSide(ofGoal.positions.length, ofGoal.radius) : "";
  return ofStart + beside + (graph.lines.some(({ isOneWay }) => isOneWay) ? text.arrows : "");
}

/** Says where BFS has got to. */
export function waveSentence(graph: Graph, step: number, { graph: text }: Messages): string {
  const { components, nodes, goalDepth, lastDepth, shortestPaths, hasAllPaths } = graph;
  const [{ radius }, ofGoal] = components;
  if (step >= goalDepth) {
    if (goalDepth === 0) return text.startsAtGoal;
    if (shortestPaths === 0) return text.onePath(goalDepth);
    const paths = shortestPaths === 1 ? undefined : largeCount(shortestPaths);
    return text.found(goalDepth, paths, hasAllPaths) + (step > goalDepth ? text.goesOn(step) : "");
  }
  if (radius !== undefined && step > radius) return text.beyond(step);
  const reached = nodes.filter(({ depth }) => depth <= step);
  if (radius === undefined && step === lastDepth) return text.exhausted(reached.length, Boolean(ofGoal));
  if (step === radius && ofGoal) return text.neverReachesGoal(step);
  const layer = reached.filter(({ depth }) => depth === step).length;
  return step === 0 ? text.atStart : text.layer(step, layer, reached.length);
}

/** Says how far the board's position is from the goal. `result` is absent while that is being worked out. */
export function distanceSentence(result: SolveResult | HopslideError | undefined, text: Messages): string {
  if (!result) return text.answer.searching;
  if (result instanceof HopslideError) return text.answer.noPathYet;
  return text.graph.distance(result.moves, result.optimal);
}

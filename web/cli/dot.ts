import { type Input, type Options, type StateGraph, stateGraph } from "../engine/index.js";
import { warn } from "./answers.js";
import { print } from "./status-line.js";

/** DOT gives a meaning to a backslash, to a quotation mark and to an entity such as `&lt;`. */
const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;

/** The lines of the graph in Graphviz's DOT language. A node's name is its index, and the start is 0. */
const dotOf = ({ positions, depths, edges }: StateGraph): string[] => [
  "digraph {",
  '  node [shape=box, fontname="monospace"];',
  ...positions.map((position, node) => `  ${node} [label=${quoted(position)}, depth=${depths[node]}];`),
  ...edges.map(([from, to]) => `  ${from} -> ${to};`),
  "}",
];

export async function printDot(input: Input, options: Options): Promise<void> {
  const graph = await stateGraph(input, options);
  print(dotOf(graph));
  for (const { message } of graph.notes) warn(message);
}

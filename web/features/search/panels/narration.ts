// One sentence for each thing that a search can do.

import { moveName } from "../../../core/drawing.js";
import type { LessonFrame } from "../lesson-frame.js";
import { isDeepening } from "../recording.js";
import type { Messages } from "../wording.js";

function found({ algorithm, tree }: LessonFrame, { says }: Messages["lesson"]): string {
  const moves = tree.pathEnds.reduce((sum, tip) => sum + (tree.depths[tip] ?? 0), 0);
  if (algorithm === "dfs" || algorithm === "greedy") return says.stumbled(moves);
  return algorithm === "bidirectional" ? says.met(moves) : says.found(moves);
}

function layerEnd(
  { algorithm, current, detail, snapshot, isGoalSide }: LessonFrame,
  { says }: Messages["lesson"],
): string {
  if (isDeepening(algorithm)) return says.raise(detail.snapshots[0].atLeast, snapshot.atLeast);
  const done =
    algorithm === "astar"
      ? says.totalRises(snapshot.atLeast)
      : algorithm === "bfs"
        ? says.checked(snapshot.atLeast - 1)
        : says.layerDone(current.depth);
  const turn = isGoalSide === current.fromGoal ? "" : says.turn(isGoalSide);
  return `${done} ${says.rulesOut(snapshot.atLeast)} ${turn}`.trim();
}

/** `budget` is the option's value, and `choices` how many moves the current position has. */
export function narrate(frame: LessonFrame, text: Messages, choices: number, budget?: number): string {
  const { algorithm, shape, tree, step, event, current, moves, snapshot } = frame;
  const { says } = text.lesson;
  const { gap = 0, estimate = 0 } = moves[moves.length - 1] ?? {};
  const move = () => moveName(shape, current.cells, gap, text);
  const kept = moves.filter(({ node }) => node !== undefined).length;
  const { depth, estimate: guess } = current;
  const why =
    algorithm === "astar"
      ? ` ${says.least("f", `${depth} + ${guess} = ${depth + guess}`)}`
      : algorithm === "greedy"
        ? ` ${says.least("h", String(guess))}`
        : "";
  const summary = says.expanded(current.depth, kept, moves.length - kept);
  const after = (ending: string) => (frame.isByMove ? ending : `${summary} ${ending}`);
  const dropped = tree.dropped[step] ? says.dropped(tree.dropped[step]) : "";
  switch (event) {
    case "begin":
      return says.begin[algorithm];
    case "take":
      return says.take(current.depth, choices) + why;
    case "new":
      return isDeepening(algorithm) ? says.within(move()) : says.new(move());
    case "again":
      return says.again(move());
    case "seen":
      return isDeepening(algorithm) ? says.undoes(move()) : says.seen(move());
    case "tooFar":
      return says.tooFar(move(), current.depth + 1 + estimate, snapshot.atLeast);
    case "expanded":
      return summary + why;
    case "drop":
      return after(dropped);
    case "layer":
      return after(layerEnd(frame, text.lesson));
    case "goal":
    case "goalTaken":
      return `${dropped} ${found(frame, text.lesson)}`.trim();
    case "exhausted":
      return says.exhausted(algorithm === "bfs" || algorithm === "dfs" ? snapshot.expanded : undefined);
    case "stopped":
      return tree.ending === "memory"
        ? says.memory
        : step === budget
          ? says.budget(step)
          : says.horizon(tree.parents.length);
  }
}

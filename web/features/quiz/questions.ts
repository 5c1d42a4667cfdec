// Questions about what a search will do next, made from its record.

import { gapOf, swapped } from "../../core/path.js";
import type { Cells, Fate, Standing, Step } from "../../engine/core.js";
import { nextIn } from "../search/lesson-frame.js";
import {
  cellsOf,
  type Growth,
  growthAt,
  hasStack,
  isDeepening,
  isInformed,
  lastOf,
  type Recording,
  triedIn,
} from "../search/recording.js";

export const QUESTIONS = 10;
const [MOST_CANDIDATES, MOST_STEPS] = [4, 40];

/** A waiting position, and when it was added, from 1. */
export type Candidate = Standing & { cells: Cells; node: number; added: number };

export type Question = {
  /** The place of the right choice. */
  right: number;
  /** The tree while it is asked, and once it is answered, with the node that shows why. */
  before: Growth;
  after: Growth;
  proof?: number;
} & (
  | { kind: "take"; choices: Candidate[] }
  | {
      kind: "fate";
      choices: Fate[];
      from: Cells;
      cells: Cells;
      depth: number;
      estimate: number;
      bound: number;
    }
);

/** The newest node with these cells that passes `test`. */
function nodeOf(growth: Growth, cells: Cells, test: (node: number) => boolean): number | undefined {
  for (let node = growth.end - 1; node >= growth.first; node--)
    if (test(node) && cellsOf(growth, node).every((piece, cell) => piece === cells[cell])) return node;
  return undefined;
}

function takeQuestion(recording: Recording, step: number, previous: Step): Question[] {
  const { tree, layout } = recording;
  const before = growthAt(recording, { step: step - 1 });
  const moment = previous.moments[previous.moments.length - 1] ?? previous.moments[0];
  const waiting = moment.head.slice(nextIn(moment)).filter(({ isStale }) => !isStale);
  const candidates: Candidate[] = [];
  // The first, which is right, the last and those after the first: whichever rule the reader has in mind, it picks one.
  for (const entry of new Set([...waiting.slice(0, MOST_CANDIDATES - 1), ...waiting.slice(-1)])) {
    const isWaiting = (node: number) =>
      tree.depths[node] === entry.depth &&
      ((layout.expandedAt[node] ?? 0) >= step || !layout.expandedAt[node]);
    const node = nodeOf(before, entry.cells, isWaiting);
    const isTwin = candidates.some(({ cells }) => String(cells) === String(entry.cells));
    if (node !== undefined && !isTwin) candidates.push({ ...entry, node, added: node - before.first + 1 });
  }
  // The order is fixed by the step, so that a link gives everyone the same quiz.
  const rank = ({ node }: Candidate) => Math.imul(node + 1, 0x9e3779b1 + 2 * step * 7919) >>> 8;
  const choices = [...candidates].sort((a, b) => rank(a) - rank(b));
  const right = choices.findIndex(({ node }) => node === tree.expanded[step]);
  return choices.length < 2 || right < 0
    ? []
    : [{ kind: "take", choices, right, before, after: growthAt(recording, { step, move: 0 }) }];
}

function fateQuestions(recording: Recording, step: number, { current, moments }: Step): Question[] {
  const { algorithm, layout } = recording;
  const choices: Fate[] = [
    "new",
    "seen",
    ...(isDeepening(algorithm)
      ? ["tooFar" as const]
      : isInformed(algorithm) && !hasStack(algorithm)
        ? ["again" as const]
        : []),
  ];
  const moves = triedIn(recording, step);
  // One move of each fate at most, so that no answer is always right.
  const isFirstOfFate = (fate: Fate, move: number) =>
    choices.includes(fate) && moves.findIndex((one) => one.fate === fate) === move;
  return moves.flatMap(({ gap, fate, estimate, node }, move): Question[] => {
    if (!isFirstOfFate(fate, move)) return [];
    const [before, after] = [
      growthAt(recording, { step, move }),
      growthAt(recording, { step, move: move + 1 }),
    ];
    const cells = swapped(current.cells, gapOf(current.cells), gap);
    const isSameSide = (one: number) =>
      layout.roots[one] === layout.roots[recording.tree.expanded[step] ?? 0];
    const proof = fate === "seen" || fate === "again" ? nodeOf(before, cells, isSameSide) : node;
    return [
      {
        kind: "fate",
        choices,
        right: choices.indexOf(fate),
        before,
        after: { ...after, isFound: false },
        proof,
        from: current.cells,
        cells,
        depth: current.depth + 1,
        estimate,
        bound: moments[0].atLeast,
      },
    ];
  });
}

/** The questions that follow step `from`. They stop short of the last step, which would give the answer away. */
export async function questionsOf(
  recording: Recording,
  from: number,
  stepAt: (step: number) => Promise<Step>,
): Promise<Question[]> {
  const questions: Question[] = [];
  const last = Math.min(lastOf(recording.tree) - 1, from + MOST_STEPS);
  let previous = from < last ? await stepAt(from) : undefined;
  for (let step = from + 1; previous && step <= last && questions.length < QUESTIONS; step++) {
    const detail = await stepAt(step);
    questions.push(...takeQuestion(recording, step, previous), ...fateQuestions(recording, step, detail));
    previous = detail;
  }
  return questions.slice(0, QUESTIONS);
}

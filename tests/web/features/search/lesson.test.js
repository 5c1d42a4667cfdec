// The lesson's panels must agree with each other for every algorithm, unit and goal test.
import { describe, expect, test } from "vitest";
import { ALGORITHMS } from "../../../../web/engine/types/solve.ts";
import { questionsOf } from "../../../../web/features/quiz/questions.ts";
import { recordSearch, stepOf } from "../../../../web/features/search/lesson.ts";
import { frameAt, nextIndexIn } from "../../../../web/features/search/lesson-frame.ts";
import { narrate } from "../../../../web/features/search/panels/narration.ts";
import { programOf } from "../../../../web/features/search/panels/pseudocode.ts";
import {
  cursorAfter,
  hasStack,
  isDeepening,
  isInformed,
  lastStepOf,
  treeSnapshotAt,
} from "../../../../web/features/search/recording.ts";
import { layOutDiagram } from "../../../../web/features/search/tree/diagram-layout.ts";
import { WORDING } from "../../../../web/features/search/wording.ts";
import { parseRequest } from "../../../../web/widget/state/request.ts";
import "../../../../web/features/custom-boards/index.ts";

const { signal } = new AbortController();
const BOARDS = [
  { start: "2831647.5", goal: "1238.4765" },
  { start: "WWW*BBB" },
  { start: "4 5 ./1 2 3" },
  { start: "2 1/3 ." },
  { start: "W*B", goal: "W*B" },
  { start: "s.A/ssB", goal: "??B/??A", rules: "grid" },
  { start: "WW.BB", goal: "BB.WW", rules: "row 2; W right; B left" },
];

async function lessonOf(values) {
  const request = { ...values, budget: "90" };
  const parsed = { request, puzzle: await parseRequest(request) };
  const recording = await recordSearch(parsed, signal);
  const steps = [];
  for (let step = 0; step <= lastStepOf(recording.tree); step++)
    steps.push(await stepOf(parsed, step, signal));
  return { recording, steps };
}

/** Each place that Next stops at, from the first. */
function walk({ recording, steps }, unit) {
  const stops = [{ step: 0 }];
  for (;;) {
    const next = cursorAfter(recording, stops.at(-1), unit, 1);
    if (JSON.stringify(next) === JSON.stringify(stops.at(-1))) break;
    stops.push(next);
  }
  return stops.map((cursor) => ({
    cursor,
    frame: frameAt(recording, cursor, steps[cursor.step], unit === "move"),
  }));
}

/** Pairs each line of pseudocode with what the sentence must say while that line is highlighted. */
const EXPECTED_SENTENCES = [
  [
    /← \[start\]|at each end|bound ← (0|estimate)/,
    /Press Next|The goal, in 0|halves join into a shortest path of 0/,
  ],
  [/^current ←/, /^Took the next/],
  [/is the goal: stop|other side saw it/, /The goal, in|The two searches meet/],
  [/^for each move/, /^Expanded a position[^.]*\.( Its [fh] was the least[^.]*\.)?$/],
  [/is in (seen|done)/, /seen before/],
  [/undoes/, /only undoes/],
  [/> bound/, /over the bound/],
  [/^add next to the queue|^push next/, /a new position|already waiting|goes on the stack/],
  [/^drop/, /and dropped\.$/],
  [/^while|^for each layer/, /rules out every path|stops here/],
  [/^bound ← (least|bound)/, /rises to \d+, and the search starts again/],
  [/no route/, /the answer is -1/],
];

const textOf = (cells) => String(cells);

describe.for(
  ALGORITHMS.flatMap((algorithm) => ["generate", "expand"].map((goalTest) => ({ algorithm, goalTest }))),
)("$algorithm, testing on $goalTest", (method) => {
  test.for(BOARDS)("agrees with itself on $start", async (board) => {
    const lesson = await lessonOf({ ...board, ...method });
    const { recording, steps } = lesson;
    const { algorithm } = method;
    for (const unit of ["move", "expansion", "layer"]) {
      const stops = walk(lesson, unit);
      expect(stops.at(-1).frame).toMatchObject({ step: lastStepOf(recording.tree), isStepComplete: true });
      for (const [at, { cursor, frame }] of stops.entries()) {
        const { step, searchState, current, event, isStepComplete } = frame;
        const place = JSON.stringify({ unit, cursor, event });
        if (at > 0) expect(cursorAfter(recording, cursor, unit, -1), place).toEqual(stops[at - 1].cursor);

        const sentence = narrate(frame, WORDING.en, 0, 90);
        const line =
          WORDING.en.lesson.code[
            programOf(algorithm, method.goalTest === "expand", event).find(
              ({ isHighlighted }) => isHighlighted,
            ).phrase
          ];
        expect(sentence, `${place} ${line}`).toMatch(EXPECTED_SENTENCES.find(([code]) => code.test(line))[1]);

        const after = stops[at + 1]?.frame;
        const takesNext =
          unit !== "layer" &&
          after &&
          (after.step > step || after.event === "goalTaken") &&
          (isStepComplete || after.event === "goalTaken");
        if (takesNext && !(after.event === "goalTaken" && after.step === step && frame.tried < after.tried))
          expect(textOf(searchState.head[nextIndexIn(searchState)].cells), place).toBe(
            textOf(after.current.cells),
          );
        if (event === "goalTaken" && algorithm !== "bidirectional")
          expect(searchState.waiting, place).toBe(
            steps[step].snapshots.at(-2).waiting - 1 - recording.tree.dropped[step],
          );
        if (event === "layer" && isDeepening(algorithm))
          expect(sentence).toContain(`rises to ${searchState.atLeast},`);
        if (event === "layer" && algorithm === "bidirectional")
          expect(sentence.includes("goes next"), place).toBe(frame.isGoalSide !== current.fromGoal);

        expect(searchState.expanded, place).toBe(step);
        expect(searchState.generated, place).toBe(
          recording.layout.triedAfter[step] - recording.tree.movesTried[step] + frame.tried,
        );
        if (algorithm !== "bidirectional" && !(isDeepening(algorithm) && event === "layer")) {
          const rounds = isDeepening(algorithm)
            ? Math.max(recording.layout.expandedAt[frame.first] - 1, 0)
            : 0;
          const dropped = recording.tree.dropped
            .subarray(0, step + Number(isStepComplete))
            .reduce((a, b) => a + b, 0);
          const goals = Number(event === "goal" || event === "goalTaken");
          expect(frame.end - frame.first, place).toBe(step - rounds + searchState.waiting + dropped + goals);
        }
        if (isInformed(algorithm) && board.start !== "s.A/ssB")
          expect(Math.ceil(current.terms.reduce((a, b) => a + b) / (frame.detail.divisor || 1)), place).toBe(
            current.estimate,
          );

        const isWaiting = (cells) =>
          steps[step].snapshots[frame.tried - 1].head.some((one) => textOf(one.cells) === textOf(cells));
        if (event === "new" && !hasStack(algorithm))
          expect(
            isWaiting(
              recording.tree.cells.subarray(
                (frame.end - 1) * current.cells.length,
                frame.end * current.cells.length,
              ),
            ),
            place,
          ).toBe(false);
      }
    }
  });

  test("makes a quiz whose right answers are what the search does", async () => {
    const { recording, steps } = await lessonOf({ start: "WWW*BBB", ...method });
    const questions = await questionsOf(recording, 0, async (step) => steps[step]);
    expect(questions).toHaveLength(10);
    expect(new Set(questions.map(({ kind }) => kind)).size).toBe(2);
    for (const { kind, choices, right, after } of questions) {
      const frame = frameAt(recording, { step: after.step, move: after.tried }, steps[after.step], true);
      if (kind === "take") expect(choices[right].cells).toEqual(frame.current.cells);
      else expect(choices[right]).toBe(frame.moves.at(-1).outcome);
    }
  });
});

test("the diagram of Nilsson's example has the root on top, the path in order, and no board over another", async () => {
  const { recording } = await lessonOf({ ...BOARDS[0], algorithm: "astar", goalTest: "expand" });
  const { roots, vertices, width } = layOutDiagram(treeSnapshotAt(recording, { step: 5 }));
  expect(roots).toMatchObject([{ y: 0, order: 1, depth: 0, estimate: 5 }]);
  expect(
    vertices
      .filter(({ isOnPath }) => isOnPath)
      .map(({ order, depth, estimate }) => [order, depth + estimate]),
  ).toEqual([1, 2, 3, 4, 5, 6].map((order) => [order, 5]));
  expect(vertices.filter(({ state }) => state === "seen")).toHaveLength(4);
  for (const one of vertices) {
    for (const child of one.children) expect(child.y).toBeGreaterThan(one.y);
    for (const other of vertices)
      if (other !== one && other.y === one.y) expect(Math.abs(other.x - one.x)).toBeGreaterThan(width * 0.8);
  }
});

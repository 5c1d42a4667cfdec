import { html, nothing } from "lit";
import type { Algorithm, Attempt } from "../../engine/core.js";
import type { Messages } from "../../messages/en.js";

/** What the search has just done, which decides the line that is lit. */
export type Deed = "begin" | "take" | Attempt["outcome"] | "goalTaken" | "raise" | "exhausted";

type Line = [indent: number, phrase: keyof Messages["lesson"]["code"], deed?: Deed];

const MOVE: Line[] = [
  [1, "eachMove"],
  [2, "makeNext"],
];
const TEST_CURRENT: Line = [1, "testCurrent", "goalTaken"];
const TEST_NEXT: Line = [2, "testNext", "goal"];
const SKIP_SEEN: Line[] = [
  [2, "skipSeen", "seen"],
  [2, "markSeen"],
];
const ENQUEUE: Line[] = [
  [2, "enqueue", "new"],
  [0, "fail", "exhausted"],
];

/** With both goal tests; the one that is not in use is left out. */
const PROGRAMS: Record<Algorithm, Line[]> = {
  bfs: [
    [0, "beginQueue", "begin"],
    [0, "whileQueue"],
    [1, "takeFront", "take"],
    TEST_CURRENT,
    ...MOVE,
    ...SKIP_SEEN,
    TEST_NEXT,
    ...ENQUEUE,
  ],
  bidirectional: [
    [0, "beginSides", "begin"],
    [0, "eachLayer"],
    [1, "takeFront", "take"],
    ...MOVE,
    ...SKIP_SEEN,
    [2, "testMeeting", "goal"],
    ...ENQUEUE,
  ],
  astar: [
    [0, "beginHeap", "begin"],
    [0, "whileQueue"],
    [1, "takeBest", "take"],
    TEST_CURRENT,
    [1, "markDone"],
    ...MOVE,
    [2, "skipDone", "seen"],
    TEST_NEXT,
    ...ENQUEUE,
  ],
  dfs: [
    [0, "beginStack", "begin"],
    [0, "whileStack"],
    [1, "takeTop", "take"],
    TEST_CURRENT,
    [1, "eachMoveBackwards"],
    [2, "makeNext"],
    ...SKIP_SEEN,
    TEST_NEXT,
    [2, "push", "new"],
    [0, "fail", "exhausted"],
  ],
  idastar: [
    [0, "beginBound", "begin"],
    [0, "eachRound"],
    [1, "whileStack"],
    [2, "takeTop", "take"],
    [2, "testCurrent", "goalTaken"],
    [2, "eachMoveBackwards"],
    [3, "skipUndo", "seen"],
    [3, "skipFar", "tooFar"],
    [3, "testNext", "goal"],
    [3, "push", "new"],
    [1, "raise", "raise"],
  ],
};

export function pseudocode(algorithm: Algorithm, testsOnExpand: boolean, deed: Deed, { lesson }: Messages) {
  const lines = PROGRAMS[algorithm].filter(
    ([, phrase]) => phrase !== (testsOnExpand ? "testNext" : "testCurrent"),
  );
  return html`<ol class="code" aria-label=${lesson.pseudocode}>${lines.map(
    ([indent, phrase, lit]) =>
      html`<li .style=${`--indent:${indent}`} aria-current=${lit === deed ? "step" : nothing}>${lesson.code[phrase]}</li>`,
  )}</ol>`;
}

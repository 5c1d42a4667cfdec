// A suggested fix for each mistake. The code uses the same names as the programs in textbook/.

import type { MistakeId } from "../../engine/types/diagnose.js";
import type { ContestKind } from "../../engine/types/puzzle.js";
import type { Code } from "../contest/programs.js";

type Fix = Record<Code, string>;

const sameInCppAndJava = (text: string, python: string): Fix => ({ cpp: text, java: text, python });

const BY_ROW_AND_COLUMN = sameInCppAndJava(
  `int row = gap / 3 + dr[i], column = gap % 3 + dc[i];
if (row < 0 || row > 2 || column < 0 || column > 2) continue;
int cell = row * 3 + column;`,
  `row, column = gap // 3 + dr, gap % 3 + dc
if 0 <= row < 3 and 0 <= column < 3:
    cell = row * 3 + column`,
);

const BOTH_WAYS = sameInCppAndJava(
  `for (int cell = gap - 3; cell <= gap + 3; cell++) {
  if (cell == gap || cell < 0 || cell >= cups) continue;
  ...
}`,
  `for step in (-3, -2, -1, 1, 2, 3):
    cell = gap + step
    if 0 <= cell < len(position):
        ...`,
);

const SUGGESTED_FIXES: Record<Exclude<MistakeId, "negative-index">, Fix> = {
  "row-wrap": BY_ROW_AND_COLUMN,
  "short-reach": BOTH_WAYS,
  "long-reach": BOTH_WAYS,
  "forwards-only": BOTH_WAYS,
  "no-start-check": {
    cpp: "if (start == goal) return 0;\nwaiting.push(make_pair(start, 0));",
    java: "if (start.equals(goal)) return 0;\nwaiting.add(start);",
    python: "if start == goal:\n    return 0\nwaiting = deque([(start, 0)])",
  },
  "counts-positions": {
    cpp: "waiting.push(make_pair(start, 0));\n...\nif (next == goal) return moves + 1;",
    java: "seen.put(start, 0);\n...\nif (next.equals(goal)) return moves + 1;",
    python: "waiting = deque([(start, 0)])\n...\nif after == goal:\n    return moves + 1",
  },
  "no-route-output": {
    cpp: "while (!waiting.empty()) {\n  ...\n}\nreturn -1;",
    java: "while (!waiting.isEmpty()) {\n  ...\n}\nreturn -1;",
    python: "while waiting:\n    ...\nreturn -1",
  },
  "fixed-goal": {
    cpp: "string start, goal;\ncin >> start >> goal;",
    java: "String start = in.next();\nString goal = in.next();",
    python: "start = input().strip()\ngoal = input().strip()",
  },
  "too-small": {
    cpp: "queue<pair<string, int> > waiting;\nset<string> seen;\nwhile (!waiting.empty()) { ... }",
    java: "Queue<String> waiting = new ArrayDeque<String>();\nMap<String, Integer> seen = new HashMap<String, Integer>();\nwhile (!waiting.isEmpty()) { ... }",
    python: "waiting = deque([(start, 0)])\nseen = {start}\nwhile waiting:\n    ...",
  },
  "not-shortest": {
    cpp: "queue<pair<string, int> > waiting;\nstring position = waiting.front().first;\nwaiting.pop();",
    java: "Queue<String> waiting = new ArrayDeque<String>();\nString position = waiting.remove();",
    python: "waiting = deque([(start, 0)])\nposition, moves = waiting.popleft()",
  },
  "too-slow": {
    cpp: "set<string> seen;\nif (seen.insert(next).second) waiting.push(make_pair(next, moves + 1));",
    java: "if (!seen.containsKey(next)) {\n  seen.put(next, moves + 1);\n  waiting.add(next);\n}",
    python:
      "seen = {start}\nif after not in seen:\n    seen.add(after)\n    waiting.append((after, moves + 1))",
  },
};

export function suggestedFixFor(mistake: MistakeId, kind: ContestKind, code: Code): string {
  if (mistake !== "negative-index") return SUGGESTED_FIXES[mistake][code];
  return kind === "tiles" ? BY_ROW_AND_COLUMN[code] : BOTH_WAYS[code];
}

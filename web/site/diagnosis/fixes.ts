// A suggested fix for each mistake. The code uses the same names as the programs in textbook/.

import type { MistakeId } from "../../engine/types/diagnose.js";
import type { Problem } from "../../engine/types/problems.js";
import type { Code } from "../contest/programs.js";

type Fix = Record<Code, string>;

const sameInCppAndJava = (text: string, python: string): Fix => ({ cpp: text, java: text, python });

const BY_ROW_AND_COLUMN = sameInCppAndJava(
  `int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
for (int i = 0; i < 4; i++) {
  int row = gap / 3 + dr[i], column = gap % 3 + dc[i];
  if (row < 0 || row > 2 || column < 0 || column > 2) continue;
  int cell = row * 3 + column;
  ...
}`,
  `for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
    row, column = gap // 3 + dr, gap % 3 + dc
    if 0 <= row < 3 and 0 <= column < 3:
        cell = row * 3 + column
        ...`,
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

const PRINT_ANSWER: Fix = {
  cpp: "cout << answer << '\\n';",
  java: "System.out.println(answer);",
  python: "print(answer)",
};

const returnIfSolved = (noMoves: string): Fix => ({
  cpp: `if (start == goal) return ${noMoves};\nwaiting.push(make_pair(start, ${noMoves}));`,
  java: `if (start.equals(goal)) return ${noMoves};\nwaiting.add(start);`,
  python: `if start == goal:\n    return ${noMoves}\nwaiting = deque([(start, ${noMoves})])`,
});

function parityTest(noRoute: string): Fix {
  const inCppOrJava = (declaration: string, at: (index: string) => string) => `${declaration} {
  int pairs = 0;
  for (int j = 0; j < 9; j++)
    for (int i = 0; i < j; i++)
      if ('1' <= ${at("j")} && ${at("j")} < ${at("i")} && ${at("i")} <= '8') pairs++;
  return pairs % 2;
}
...
if (parity(start) != parity(goal)) return ${noRoute};`;
  return {
    cpp: inCppOrJava("int parity(const string& s)", (index) => `s[${index}]`),
    java: inCppOrJava("static int parity(String s)", (index) => `s.charAt(${index})`),
    python: `def parity(s):
    tiles = [c for c in s if c in "12345678"]
    return sum(a > b for i, a in enumerate(tiles) for b in tiles[i:]) % 2
...
if parity(start) != parity(goal):
    return ${noRoute}`,
  };
}

/** `moves` is the right loop over a position's moves. The other two are the judge's answers, as literals. */
const fixesWith = (moves: Fix, noMoves: string, noRoute: string): Record<MistakeId, Fix> => ({
  "row-wrap": moves,
  "negative-index": moves,
  "bound-off-by-one": moves,
  "missing-move": moves,
  "short-reach": moves,
  "long-reach": moves,
  "forwards-only": moves,
  "no-start-check": returnIfSolved(noMoves),
  "two-answers": returnIfSolved(noMoves),
  "no-parity-test": parityTest(noRoute),
  "tile-directions": sameInCppAndJava(
    "int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};\nchar letters[] = {'u', 'd', 'l', 'r'};",
    'for letter, dr, dc in (("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1)):\n    ...',
  ),
  "path-reversed": {
    cpp: "reverse(path.begin(), path.end());",
    java: "path = new StringBuilder(path).reverse().toString();",
    python: "path = path[::-1]",
  },
  "first-board-only": {
    cpp: "string start;\nfor (char cell; cin >> cell;) {\n  start += cell;\n  if (start.size() < 9) continue;\n  ...\n  start.clear();\n}",
    java: 'while (in.hasNext()) {\n  String start = "";\n  while (start.length() < 9) start += in.next();\n  ...\n}',
    python: 'for line in sys.stdin:\n    start = "".join(line.split())\n    ...',
  },
  "not-reset": {
    cpp: "seen.clear();\nwhile (!waiting.empty()) waiting.pop();",
    java: "seen.clear();\nwaiting.clear();",
    python: "seen.clear()\nwaiting.clear()",
  },
  "debug-output": {
    cpp: "cerr << position << '\\n';",
    java: "System.err.println(position);",
    python: "print(position, file=sys.stderr)",
  },
  "extra-words": PRINT_ANSWER,
  "no-output": {
    cpp: `// freopen("out.txt", "w", stdout);\n${PRINT_ANSWER.cpp}`,
    java: `// System.setOut(new PrintStream("out.txt"));\n${PRINT_ANSWER.java}`,
    python: `# sys.stdout = open("out.txt", "w")\n${PRINT_ANSWER.python}`,
  },
  "counts-positions": {
    cpp: "waiting.push(make_pair(start, 0));\n...\nif (next == goal) return moves + 1;",
    java: "seen.put(start, 0);\n...\nif (next.equals(goal)) return moves + 1;",
    python: "waiting = deque([(start, 0)])\n...\nif after == goal:\n    return moves + 1",
  },
  "no-route-output": {
    cpp: `while (!waiting.empty()) {\n  ...\n}\nreturn ${noRoute};`,
    java: `while (!waiting.isEmpty()) {\n  ...\n}\nreturn ${noRoute};`,
    python: `while waiting:\n    ...\nreturn ${noRoute}`,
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
});

export function suggestedFixFor(mistake: MistakeId, { kind, answer, noRoute }: Problem, code: Code): string {
  const moves = kind === "tiles" ? BY_ROW_AND_COLUMN : BOTH_WAYS;
  const fixes = answer === "count" ? fixesWith(moves, "0", noRoute) : fixesWith(moves, '""', `"${noRoute}"`);
  return fixes[mistake][code];
}

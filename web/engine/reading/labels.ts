// What the words beside a board say about it.

export type Role = "start" | "goal" | "case" | "input" | "output" | "step";

export interface Label {
  text: string;
  line: number;
  /** Whether it is on the same line as some cells. */
  isInline: boolean;
  /** Whether it comes after the cells that it belongs to. */
  isAfter?: boolean;
  isComment?: boolean;
  /** The roles that it states, in the order of its words. A sentence that only mentions a role states none. */
  roles: Role[];
  /** Whether its words suggest the start or the goal. That is too little to go by alone. */
  hint?: "start" | "goal";
  /** Whether words stand where its board or its number would, as in "Goal: none". */
  hasValue?: boolean;
}

export const wholeWord = (words: string): RegExp => new RegExp(`^(?:${words})$`, "i");

/** Chinese has no spaces, so its words are found by this list. */
const CHINESE = {
  start: "初始|初态|初態|初状态|初狀態|起始|起点|起點|开始|開始",
  goal: "目标|目標|最终|最終|终止|終止|终点|終點|终态|終態|结束|結束",
  case: "用例|样例|樣例|示例|范例|範例",
  input: "输入|輸入",
  output: "输出|輸出",
  step: "步",
  filler: "状态|狀態|局面|盘面|盤面|棋盘|棋盤|布局|位置|如下|测试|測試|[请請的是为為和与與第]",
};

const ROLES: [Role, RegExp][] = [
  ["start", wholeWord(`start(ing)?|initial|init|scrambled|shuffled|${CHINESE.start}`)],
  ["goal", wholeWord(`goal|target|final|end|finish|${CHINESE.goal}`)],
  ["case", wholeWord(`case|testcase|example|sample|${CHINESE.case}`)],
  ["input", wholeWord(`input|${CHINESE.input}`)],
  ["output", wholeWord(`output|solution|answer|${CHINESE.output}`)],
  ["step", wholeWord(`step|move|path|${CHINESE.step}`)],
];
const FILLER = wholeWord(
  `(state|board|position|configuration|grid|puzzle)s?|test|the|is|and|of|here|my|our|next|enter|${CHINESE.filler}`,
);
const START_HINT = wholeWord("source|src|before|given|current|begin|puzzle|input|从|從");
const GOAL_HINT = wholeWord("destination|dest|dst|after|desired|wanted|expected|solved|solution|output|到");
const WORD = new RegExp(
  `${Object.values(CHINESE).join("|")}|[a-z]+?(?=state|board|[^a-z]|$)|\\p{L}|\uFFFD`,
  "gu",
);

/** A longer text is a paragraph, of which only the end can be a label. */
const MAX_LENGTH = 200;

const wordsOf = (text: string): string[] =>
  text
    .slice(-MAX_LENGTH)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/\dx\d|^the end\W*$/g, "")
    .match(WORD) ?? [];

const roleOf = (word = ""): Role | undefined => ROLES.find(([, pattern]) => pattern.test(word))?.[0];

function hintOf(word: string): Label["hint"] {
  const role = roleOf(word);
  if (role === "start" || role === "goal") return role;
  return START_HINT.test(word) ? "start" : GOAL_HINT.test(word) ? "goal" : undefined;
}

/** `leadsToCells` says that cells follow on the same line. The last word then counts even in a sentence. */
export function labelOf(text: string, line: number, isInline = false, leadsToCells = false): Label {
  const [, head = "", value = ""] = (!isInline && /^([^:]{1,40}):([^:]*\p{L}[^:]*)$/u.exec(text)) || [];
  const roles = head && labelOf(value, line).roles.length === 0 ? labelOf(head, line).roles : [];
  if (roles.length > 0 && !wordsOf(value).every((word) => FILLER.test(word)))
    return { text, line, isInline, roles, hasValue: true };

  const all = wordsOf(text);
  const words = all.filter((word) => !FILLER.test(word));
  const last = words[words.length - 1];
  const stated = words.every(roleOf) ? words : leadsToCells ? [last] : [];
  if (all[all.length - 1] === "from") return { text, line, isInline, roles: ["start"] };
  const hint = last === "to" ? "goal" : [...words, ...all].map(hintOf).find(Boolean);
  return { text, line, isInline, roles: stated.flatMap((word) => roleOf(word) ?? []), hint };
}

/** The roles that any of a text's words have. */
export const rolesMentionedIn = (text: string): Role[] => wordsOf(text).flatMap((word) => roleOf(word) ?? []);

export const hasRole = (labels: readonly Label[], ...wanted: Role[]): boolean =>
  labels.some(({ roles }) => roles.some((role) => wanted.includes(role)));

/** A heading, such as "Goal Start", is about two boards and belongs to neither. */
export const isHeading = ({ roles }: Label): boolean => roles.includes("start") && roles.includes("goal");

/** Whether the word labels a board or joins two, so that it cannot be a cell. */
export const isKnownWord = (word: string): boolean =>
  /^(to|into|from|and|then|is)$/i.test(word) || wordsOf(word).some((one) => roleOf(one) ?? hintOf(one));

/** A label without its number, so that those of "Test 1:" and "Test 2:" are equal. Other labels have none. */
export function patternOf({ text }: Label): string | undefined {
  const pattern = text.replace(/\d+|^[a-z]$|第[一二三四五六七八九十]+/gi, "#");
  return pattern === text ? undefined : pattern.toLowerCase().replace(/[\s:.]/g, "");
}

export const isGoalName = (text: string): boolean => /^(blank-last|blank-first|snail|mirror)$/i.test(text);

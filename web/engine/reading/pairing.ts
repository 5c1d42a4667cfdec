// Groups a text's boards into puzzles, and says which of two is the start.
import { HopslideError } from "../error.js";
import type { NoteData } from "../types/errors.js";
import { errorOf, noteOf, sizeText, symbolsOf } from "./board.js";
import { type FoundBoards, lineOf, sizeLineError, typedRow } from "./boards.js";
import type { Entry } from "./join.js";
import { hasRole, type Label, patternOf } from "./labels.js";

export type Each = "start" | "pair";

export interface Pairing {
  each?: Each;
  /** Set if a goal is given separately. Two boards without labels are then two starts, unless `keepsPair` is set. */
  hasGoal: boolean;
  keepsPair: boolean;
  /** Set where a goal alone is enough, as it is for `generate`. */
  acceptsGoalOnly?: boolean;
}

export interface Pair {
  start: Entry;
  goal?: Entry;
  notes: NoteData[];
}

type End = "start" | "goal";

const isHeading = ({ roles }: Label) => roles.includes("start") && roles.includes("goal");
const ownLabels = ({ labels }: Entry) => labels.filter((label) => !isHeading(label));
const is = (entry: Entry, end: End) =>
  (end === "goal" && entry.goalName !== undefined) || hasRole(ownLabels(entry), end);
const nearestLabel = ({ labels }: Entry): Label | undefined => labels[labels.length - 1];
const hintOf = (entry: Entry) =>
  ownLabels(entry).reduce<Label["hint"]>((hint, label) => label.hint ?? hint, undefined);
const isGarbled = ({ text }: Label) => text.includes("\uFFFD");

function refuse(reason: string, entry: Entry, details = {}): never {
  throw new HopslideError(errorOf("bad-shape", reason, { line: lineOf(entry), ...details }));
}

/** Whether the first of two boards is the goal, and a note if nothing says so for certain. */
function pairOf(first: Entry, second: Entry, heading?: Label): Pair {
  const inOrder = (notes: NoteData[] = []) => ({ start: first, goal: second, notes });
  const swapped = (notes: NoteData[] = []) => ({ start: second, goal: first, notes });
  const assumed = (reason: string, entry: Entry) => [
    noteOf("order-assumed", reason, {
      line: lineOf(entry),
      value: nearestLabel(entry)?.text.replace(/ ?[:=]$/, ""),
    }),
  ];
  /** Beside a Start, an unknown label is most likely the goal's. It could also be "Start" mistyped. */
  const asGoal = (entry: Entry) =>
    ownLabels(entry).length > 0 && hintOf(entry) !== "goal" ? assumed("goal-assumed", entry) : [];

  if (is(first, "goal") !== is(second, "goal")) return is(first, "goal") ? swapped() : inOrder();
  if (is(first, "goal") || (is(first, "start") && is(second, "start"))) refuse("labels-clash", second);
  if (is(first, "start")) return inOrder(asGoal(second));
  if (is(second, "start")) return swapped(asGoal(first));
  if (heading) return heading.roles.indexOf("goal") < heading.roles.indexOf("start") ? swapped() : inOrder();
  const hints = [hintOf(first), hintOf(second)];
  if (hints[0] && hints[1] && hints[0] !== hints[1]) return hints[0] === "goal" ? swapped() : inOrder();
  const isInDoubt =
    first.labels.some(({ hint }) => hint === "goal") ||
    (first.labels.length === 0 && second.labels.some(patternOf)) ||
    hints[1] === "start" ||
    (hints[1] !== "goal" &&
      (second.labels.length > 0
        ? first.labels.length > 0
        : first.labels.some(
            ({ isInline, isAfter }) => isInline && (isAfter ? first.rows.length > 1 : !hints[0]),
          )));
  return inOrder(isInDoubt ? assumed("order-assumed", first) : []);
}

function differences(a: Entry, b: Entry): number {
  const [before, after] = [a, b].map(({ board }) => board && symbolsOf(board.position));
  if (!before || before.length !== after?.length) return Number.POSITIVE_INFINITY;
  return before.filter((symbol, cell) => symbol !== after[cell]).length;
}

/** Leaves out a sample's solution: boards under Output or Step, each of which is one swap from the last. */
function withoutPaths(entries: Entry[]): Entry[] {
  const kept: Entry[] = [];
  const isOnPath = (entry?: Entry, last?: Entry) =>
    entry &&
    last &&
    differences(last, entry) <= 2 &&
    entry.labels.every(({ roles }) => roles.length === 0 || hasRole([{ ...EMPTY, roles }], "output", "step"));
  for (let at = 0, entry = entries[0]; entry; entry = entries[++at]) {
    const start = hasRole(entry.labels, "output", "step")
      ? kept.slice(-2).find((one) => isOnPath(entry, one))
      : undefined;
    let last = at;
    while (
      start &&
      isOnPath(entries[last + 1], entries[last]) &&
      !hasRole(entries[last + 1]?.labels ?? [], "output")
    )
      last++;
    if (!start || (last === at && !hasRole(entry.labels, "step"))) kept.push(entry);
    else {
      start.board?.notes.push(noteOf("board-ignored", "path-ignored", { line: lineOf(entry) }));
      at = last;
      // A text that is nothing but steps goes from the first to the last.
      const end = entries[last];
      if (end && hasRole(start.labels, "step"))
        kept.push({ ...end, labels: [{ ...EMPTY, roles: ["goal"] }] });
    }
  }
  return kept;
}
const EMPTY: Label = { text: "", line: 0, isInline: false, roles: [] };

/** Whether a sample's answer stands between this board and the one before it. */
const followsAnswer = (entry: Entry) =>
  entry.labels.some(
    (label) => hasRole([label], "output") && (label.hasValue || label !== nearestLabel(entry)),
  );

/** Splits the boards where a case begins: at Case or Input, after an answer, or at labels that are numbered alike. */
function casesOf(entries: Entry[]): Entry[][] {
  const patterns = entries
    .slice(0, 1)
    .flatMap(({ labels }) => labels.flatMap((label) => patternOf(label) ?? []));
  const cases: Entry[][] = [];
  for (const entry of entries) {
    const isNumbered = entry.labels.some((label) => patterns.includes(patternOf(label) ?? ""));
    const isNamed = entry.labels.some(
      (label) => hasRole([label], "case", "input") && !hasRole([label], "output"),
    );
    if (cases.length === 0 || isNumbered || isNamed || followsAnswer(entry)) cases.push([entry]);
    else cases[cases.length - 1]?.push(entry);
  }
  return cases;
}

/** What the boards themselves say, when they have no labels that settle it. */
function eachOf(entries: Entry[], { hasGoal, keepsPair }: Pairing): Each | undefined {
  const starts = entries.filter((entry) => is(entry, "start")).length;
  if (entries.length === 1 || starts === entries.length) return "start";
  if (entries.length === 2) return hasGoal && !keepsPair && starts === 0 ? "start" : "pair";
  if (starts > 1 || (starts === 1 && entries.slice(1).some(({ labels }) => labels.length > 0)))
    return 2 * starts === entries.length ? "pair" : undefined;
  if (
    entries.some(
      (entry, at) => at > 0 && hintOf(entry) !== hintOf(entries[1] ?? entry) && hintOf(entry) === "goal",
    )
  )
    return undefined;
  if (hasGoal) return "start";
  const lines = entries.map(lineOf);
  const isPair = (at: number) => {
    const [before = -1, first = 0, second = 0, after = Number.POSITIVE_INFINITY] = [-1, 0, 1, 2].map(
      (offset) => lines[at + offset],
    );
    // `generate` prints each puzzle as two lines, with an empty line between puzzles.
    const fillsParagraph =
      first + 1 === second &&
      before + 1 < first &&
      second + 1 < after &&
      entries[at]?.labels.every(({ isInline }) => !isInline && at === 0);
    return (first === second && before < first && second < after) || fillsParagraph;
  };
  const pairs = lines.filter((_, at) => isPair(at)).length;
  const isCutUp =
    new Set(lines).size < lines.length && new Set(entries.map(({ board }) => board?.cells.length)).size > 1;
  if (entries.length % 2 === 1) return pairs > 0 || isCutUp ? undefined : "start";
  return 2 * pairs === entries.length || entries.every(({ board }) => board?.kind !== "tiles")
    ? "pair"
    : undefined;
}

function grouped(entries: Entry[], each: Each | undefined, heading?: Label): Pair[] {
  const [first] = entries;
  if (!first) return [];
  if (!each) refuse("which-cases", first, { boards: entries.length });
  if (each === "start") return entries.map((start) => ({ start, notes: [] }));
  return entries.flatMap((entry, at) =>
    at % 2 === 1 ? [] : pairOf(entry, entries[at + 1] ?? refuse("unpaired", entry), heading),
  );
}

/** One board labelled Goal, above or below others that are labelled alike, is the goal of them all. */
function withSharedGoal(entries: Entry[]): Pair[] | undefined {
  const [goal, ...others] = entries.filter((entry) => is(entry, "goal"));
  const starts = entries.filter((entry) => entry !== goal);
  const kinds = new Set(
    starts.map(
      (entry, at) =>
        `${is(entry, "start")} ${hasRole((at > 0 ? entry : (starts[1] ?? entry)).labels, "case")}`,
    ),
  );
  if (
    !goal ||
    others.length > 0 ||
    kinds.size > 1 ||
    (goal !== entries[0] && goal !== entries[entries.length - 1])
  )
    return undefined;
  return starts.map((start) => ({ start, goal, notes: [] }));
}

function pairsOf(entries: Entry[], count: number | undefined, pairing: Pairing): Pair[] {
  const heading = entries[0]?.labels.find(isHeading);
  if (entries.some((entry) => is(entry, "goal")) && (entries.length > 1 || !pairing.acceptsGoalOnly)) {
    const shared = pairing.each === "pair" ? undefined : withSharedGoal(entries);
    const arePairs = entries.every(
      (entry, at) =>
        at % 2 === 1 ||
        is(entry, "goal") !== (entries[at + 1] ? is(entries[at + 1] as Entry, "goal") : true) ||
        is(entry, "start"),
    );
    return shared ?? grouped(entries, pairing.each ?? (arePairs ? "pair" : undefined));
  }
  if (pairing.each) return grouped(entries, pairing.each, heading);
  const cases = casesOf(entries);
  if (cases.length > 1) {
    // A mistyped label makes one case longer than the others.
    const sizes = new Set(cases.map(({ length }) => length));
    const isPlain = (group: Entry[]) =>
      group.length <= 2 &&
      (sizes.size === 1 || group.every((entry) => lineOf(entry) === lineOf(group[0] ?? entry)));
    const isFirstLabelled =
      entries.some(followsAnswer) ||
      entries[0]?.labels.some((label) => patternOf(label) || hasRole([label], "case", "input"));
    if (!isFirstLabelled || !cases.every(isPlain)) return grouped(entries, undefined);
    return cases.flatMap((group) => grouped(group, group.length === 2 ? "pair" : "start", heading));
  }
  if (count === entries.length) return grouped(entries, "start");
  if (heading || 2 * (count ?? 0) === entries.length)
    return grouped(entries, entries.length > 1 ? "pair" : "start", heading);
  return grouped(entries, eachOf(entries, pairing), heading);
}

/** A data frame prints "0,1,2,3,4,5,6,7,8" above its columns, which is also a board. */
function isColumnNumbers({ board, labels, rows }: Entry): boolean {
  const isDelimited = rows.length === 1 && rows[0].fields[1] > 0 && labels.length === 0;
  return isDelimited && Boolean(board?.cells.every(({ text }, at) => text === String(at)));
}

function checkHeader({ header, entries }: FoundBoards, puzzles: Pair[]): void {
  const board = entries[0]?.board;
  if (!header || !board || header.isSize || header.count === puzzles.length) return;
  const { count, row } = header;
  const [line, value] = [row.line.number, typedRow(row)];
  if (board.kind === "tiles" && count === board.cells.length - 1) {
    puzzles[0]?.notes.push(noteOf("number-ignored", "number-ignored", { line, value }));
  } else if (entries.length <= 2 && count > 1 && count <= 31) {
    throw sizeLineError(row, board);
  } else {
    const details = { line, stated: value, found: sizeText(board), boards: entries.length };
    throw new HopslideError(errorOf("bad-shape", "odd-header", details));
  }
}

export function pairsIn(found: FoundBoards, pairing: Pairing): Pair[] {
  const entries = withoutPaths(found.entries);
  const [first] = entries;
  const hasHeader = first && entries.length > 2 && !pairing.each && !found.header && isColumnNumbers(first);
  const garbled = entries.find(
    (entry) =>
      !is(entry, "start") &&
      !is(entry, "goal") &&
      entry.labels.some((label) => isGarbled(label) && (entry !== first || label.isInline)),
  );
  if (garbled && entries.length > 1 && !entries.some((entry) => is(entry, "goal")))
    refuse("label-not-utf8", garbled);
  const clash = entries.find((entry) => is(entry, "start") && is(entry, "goal"));
  if (clash) refuse("labels-clash", clash);

  const { header } = found;
  const count = header && !(header.isSize && entries.length <= 2) ? header.count : undefined;
  const puzzles = hasHeader
    ? pairsOf(entries.slice(1), undefined, { ...pairing, each: "start" })
    : pairsOf(entries, count, pairing);
  if (puzzles.length === 0 && first) refuse("goal-alone", first);
  if (hasHeader) puzzles[0]?.notes.push(noteOf("number-ignored", "header-ignored", { line: lineOf(first) }));
  checkHeader(found, puzzles);
  puzzles[0]?.notes.push(...found.notes);
  return puzzles;
}

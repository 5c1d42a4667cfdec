// Splits a text into lines, and folds the many ways to type a character into one.

export interface Line {
  /** Counted from 1. */
  number: number;
  /** Where the line begins in the whole text. */
  offset: number;
  typed: string;
  /** The line after `fold`. */
  text: string;
}

/** The most text that one puzzle may take, and the most that a list or a list of moves may take. */
export const [MAX_BYTES, MAX_LIST_BYTES] = [64 * 1024, 4 * 1024 * 1024];

const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;
const INVISIBLE = /[^\P{Cc}\t\n]|\p{Default_Ignorable_Code_Point}|\u20E3/gu;

/** Characters that NFKC leaves alone, by the ASCII character that they stand for. */
const LOOKALIKES: [ascii: string, others: RegExp][] = [
  ["", /["'`“”„‘’‚\\]/g],
  ["|", /[│┃║]/g],
  ["-", /[─-╿‐-―−]/g],
  ["(", /[〈《「『【〔«‹]/g],
  [")", /[〉》」』】〕»›]/g],
  [".", /[。·・‧]/g],
  [",", /[、،]/g],
  ["*", /[∗✱]/g],
  ["x", /[×✕]/g],
  ["_", /[□␣]/g],
];
const NEEDS_FOLDING = /[^\t -~]|["'`\\]/;

export function fold(typed: string): string {
  if (!NEEDS_FOLDING.test(typed)) return typed;
  const visible = typed.normalize("NFKC").replace(INVISIBLE, "");
  return LOOKALIKES.reduce((text, [ascii, others]) => text.replace(others, ascii), visible);
}

/**
 * Undoes only what a keyboard or an editor adds: full-width forms, odd spaces and invisible characters. It is for
 * custom boards, where any other character may be a piece.
 */
export const tidy = (typed: string): string =>
  typed
    .replace(LINE_END, "\n")
    .replace(INVISIBLE, "")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[^\S\n]/g, " ")
    .replaceAll("。", ".");

/** A list may be one very long line. Cutting it between two items keeps the work on each part small. */
function lengthOfPart(line: string): number {
  if (line.length <= MAX_BYTES) return line.length;
  const head = line.slice(0, MAX_BYTES);
  const ends = [..."] ,"].map((mark) => head.lastIndexOf(mark) + 1);
  return [...ends, head.search(/\D\d{0,3}$/)].find((end) => end > 0) ?? MAX_BYTES;
}

/** Several empty lines come as one. `place` says where the text begins, if it is a part of a larger one. */
export function* linesOf(text: string, place = { number: 1, offset: 0 }): Generator<Line> {
  const lineEnd = new RegExp(LINE_END);
  let wasEmpty = false;
  for (let offset = 0, { number } = place; offset < text.length; number++) {
    const end = lineEnd.exec(text)?.index ?? text.length;
    const isEmpty = end === offset;
    if (isEmpty && !wasEmpty) yield { number, offset: place.offset + offset, typed: "", text: "" };
    while (offset < end) {
      const typed = text.slice(offset, offset + lengthOfPart(text.slice(offset, end)));
      yield { number, offset: place.offset + offset, typed, text: fold(typed) };
      offset += typed.length;
    }
    wasEmpty = isEmpty;
    offset = lineEnd.lastIndex || text.length;
  }
}

/** Finds the characters that were folded into those from `from` up to `to`, as indexes of `line.typed`. */
export function typedRange({ typed, text }: Line, from: number, to: number): [from: number, to: number] {
  if (typed === text) return [from, to];
  let [folded, first, last] = [0, 0, 0];
  for (const character of typed) {
    if (folded >= to) break;
    folded += fold(character).length;
    last += character.length;
    if (folded <= from) first = last;
  }
  return [first, last];
}

export const typedText = (line: Line, from: number, to: number): string =>
  line.typed.slice(...typedRange(line, from, to));

// Blanks what is drawn or written around cells. Every character keeps its place, so columns stay lined up.
import type { Line } from "./lines.js";
import { matchesOf, SHEET_ERROR } from "./tokens.js";

export const blank = (text: string): string => " ".repeat(text.length);

/** Whether the line is a fence, or a rule such as the edge of a box. */
export const isRule = ({ typed, text }: Line): boolean =>
  /^\s*(```|~~~|sep=.$)/.test(typed) ||
  (/^[-\s+=|_~*:./]*$/.test(text) && /[-=_~*./]{3}|-\+|-\||\/\*|\*\//.test(text));

const COMMENT = new RegExp(`(^|[\\s;])(//|(?!${SHEET_ERROR})#(?!\\d+:))`, "g");
/** What may follow a # that is the gap, as in "4 # 6" and "#12345678". */
const MORE_CELLS = /^(\s*[,|;&/\])]|\s*$|\s*(\d\d?|[wb])([\s,|;/\])]|$)|[\dwb.*_[({]|\w\w?\b)/i;
/** A # before a line that has another gap can only be a comment. */
const GAP = /(^|\W)[0x]\b|[._*]/;

/** Where the line's comment begins. */
export function commentAt(text: string): number {
  for (const { 1: space = "", 2: mark, index } of matchesOf(text, COMMENT)) {
    const at = index + space.length;
    const rest = text.slice(at + 1, at + 400);
    const hidesBoard = text.search(/\S/) === at && /^\s/.test(rest) && GAP.test(rest);
    const followsBoard = /[\dWB._*]{7}\s$/.test(text.slice(Math.max(0, at - 8), at));
    if (mark === "//" || hidesBoard || followsBoard || !MORE_CELLS.test(rest)) return at;
  }
  return text.length;
}

/** "[4][][6]" and "4;;6" mean what "4,,6" does. Around several cells, a bracket or a semicolon ends a row. */
function withCommas(text: string): string {
  if (/^[^[]*(\[ ?[^\s[\],]{0,2} ?\] *){2,}$/.test(text))
    return text.replace(/\]\s*$|\[/g, blank).replaceAll("]", ",");
  if (/^\s*[^\s&]+( +& +[^\s&]+)+\s*$/.test(text)) return text.replaceAll("&", ",");
  return /[\dWB._*x][ ,]{1,9}[\dWB._*x]/.test(text) ? text : text.replaceAll(";", ",");
}

/** In a file that is not UTF-8, the second byte of a character may come out as a letter or a bracket. Frogs stay. */
const withWholeGarbledWords = (text: string) =>
  text.replace(/[^\t -~](?:[^\t -~]|(?![WBwb_])[@-~](?![\t -9;-~])){1,99}/g, (run) =>
    run.includes("\uFFFD") ? "\uFFFD".repeat(run.length) : run,
  );

const LATEX = /(begin|end)\{\w{1,20}\}/g;
const ARRAY_SIZES = /(\[\w{0,9}\]){1,2}(?= {0,9}=)/g;
const SIDES_OF_BOX = /^ *\||\| {0,9}$/g;
const ARROW_IN_CELL = /\t→\t/g;
const MARKDOWN_BOLD = /(^|\s)\*\*([^*\s].{0,200}?)\*\*(?![*\w])/g;
const STOP_AFTER_BRACKET = /([)\]}])\./g;

export function undecorated({ text }: Line): { text: string; comment: string } {
  if (/^[\d .,]*$/.test(text)) return { text, comment: "" };
  const at = commentAt(text);
  const plain = withWholeGarbledWords(text.slice(0, at))
    .replace(LATEX, blank)
    .replace(ARRAY_SIZES, blank)
    .replace(SIDES_OF_BOX, blank)
    .replace(ARROW_IN_CELL, "\t \t")
    .replace(MARKDOWN_BOLD, "$1  $2  ")
    .replace(STOP_AFTER_BRACKET, "$1 ");
  return { text: withCommas(plain), comment: text.slice(at) };
}

// Tells a line's words from its cells.
import { hasRole, isGoalName, isKnownWord, labelOf } from "./labels.js";

export interface Token {
  /** "cells" is one cell, or several run together. "break" is whatever ends a row, such as a bracket. */
  kind: "word" | "cells" | "break" | "goal-name";
  text: string;
  /** Where it begins and ends in the line. */
  from: number;
  to: number;
  /** How many commas, tabs or bars come between the last break and it. */
  field: number;
}

export const GAP_MARK = /^([._*xX]|0|00|-1|__)$/;
const GAP_WORD = /^(none|nil|null|nan|undefined|blank|empty|gap|space|空格?)$/i;
/** A spreadsheet's error, such as #DIV/0!, is one cell. */
export const SHEET_ERROR = "#[A-Z][A-Z/0]{1,5}[!?]|#?N/A|n/a";

const CHINESE = "\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}\\p{sc=Hang}";
const YEAR = "(?:19|20)\\d\\d";
const DATE = `${YEAR}[-/.][01]?\\d[-/.][0-3]?\\d|[0-3]?\\d[-/.][0-3]?\\d[-/.]${YEAR}|${YEAR}(?=年)`;
const TIME = "\\d\\d?:\\d\\d(?::\\d\\d)?";
const VERSION = "v\\d{1,3}(?:\\.\\d{1,3}){2}";
/** A problem's number on Luogu, unless it could be a 2×2 with a typo. */
const PROBLEM = "P(?![0-4]{4})\\d{4}\\b";
const LINK = "(?:https?://|www\\.[a-z]{2,30}\\.[a-z])\\S*";
/** A judge's limits, such as "1.0s" and "256MB". */
const QUANTITY = "\\d\\d?\\.\\d{1,3} ?s\\b|\\d{1,6}(?:\\.\\d{1,3})? ?(?:ms|MS|[KM]i?B)\\b|\\d{5,6} ?K\\b";
const WORD = `(?:${DATE}|${TIME})(?!\\d)|${QUANTITY}|${VERSION}|${PROBLEM}|${LINK}|\uFFFD{2,}`;
const ARROW = "[-=]{1,8}>|<[-=]{1,8}|[←-⇿➔-➾⟵-⟿]";
const BREAKS = "/;:=<>()[\\]{}";

/** The groups are a word, a break, a delimiter, and any other run of characters. */
const tokenPattern = (script: string) =>
  new RegExp(
    `(${WORD}|[${script}]+)|(${ARROW}|[${BREAKS}])|([,|\\t])|` +
      `(${SHEET_ERROR}|(?:(?!${ARROW}|\uFFFD{2})[^\\s,|${BREAKS}${script}]){1,999})`,
    "gu",
  );
const [TOKEN, TOKEN_WITH_CHINESE_CELL] = [tokenPattern(CHINESE), tokenPattern("")];
const CHINESE_CHARACTER = new RegExp(`[${CHINESE}]`, "gu");

/** Like `matchAll`, which copies its pattern for each text. For a long pattern that takes longer than matching. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Whether a run of characters is meant as cells, even if it has a typo. */
function isCells(text: string): boolean {
  if (text.length < 3 || text.includes("/")) return true;
  const letters = count(text, /[\p{L}\uFFFD]/gu);
  const frogs = count(text, /[wb]/gi);
  const isMostlyFrogs = frogs > 1 && letters - frogs <= 1;
  const isLettersWithGap = /^([A-Z]*[._][A-Z]*|.*\*.*)$/.test(text);
  const isMostlyTiles = text.length <= 10 && new Set(text.toUpperCase().match(/[A-H]/g)).size >= 7;
  const isHexadecimal = /^(0x)?[\da-f._]{16}$/i.test(text);
  return letters < 3 || isMostlyFrogs || isLettersWithGap || isMostlyTiles || isHexadecimal;
}

/** Cuts a word from the cells that it touches, as in "start1230" and "goalWW_BB", so that it cannot hide them. */
function partsOf(text: string): string[] {
  if (isCells(text)) return [text];
  const frogs = /([WB_.-]{4,}|[wb_.-]{5,}|[WB][_.][WB])|^(.*[a-z]{2})(?=\W?[WB]$)|^([WBwb]\W?)(?=[A-Z][a-z])/;
  return text.split(/\d/.test(text) ? /(\p{L}{3,})/u : frogs).filter(Boolean);
}

function split(line: string): Token[] {
  // One Chinese character among cells is a gap or a typo, unless it means "to".
  const hasChineseCell = count(line, CHINESE_CHARACTER) === 1 && !/[到至]/.test(line);
  const tokens: Token[] = [];
  let field = 0;
  for (const match of matchesOf(line, hasChineseCell ? TOKEN_WITH_CHINESE_CELL : TOKEN)) {
    const [text, word, rowEnd, delimiter] = match;
    let from = match.index;
    if (delimiter) field++;
    for (const part of delimiter ? [] : word || rowEnd ? [text] : partsOf(text)) {
      const kind = rowEnd ? "break" : word || !isCells(part) ? "word" : "cells";
      tokens.push({ kind, text: part, from, to: from + part.length, field });
      from += part.length;
    }
    if (rowEnd) field = 0;
  }
  tokens.push({ kind: "break", text: "", from: line.length, to: line.length, field });
  return tokens;
}

export const isSingle = (token?: Token): boolean => token?.kind === "cells" && token.text.length <= 2;
export const isColon = (token?: Token): boolean => token?.text === ":" || token?.text === "=";

/** Whether cells are the name before a colon or a bracket, as in "Q1:", "s =" and "(2)". */
function isName({ text, field }: Token, before?: Token, mark?: Token, after?: Token): boolean {
  const isItem =
    mark?.text === ")" && (!before || before.text === "(") && /^(\d+|[a-z]|[ac-v]\w)$/i.test(text);
  if (!(isItem || isColon(mark)) || mark?.field !== field || text.length > 4) return false;
  if (isSingle(before) || before?.text === "/" || after?.text === "/") return false;
  // In "W:W*BB" and "W: W * B" the mark is a typo, and the frog before it belongs to the row.
  const leadsToFrogs = after?.kind === "cells" && (after.from === mark?.to || /^[wb*_.]$/i.test(after.text));
  if (/^[wb*_.]$|[wb].*[wb*_.]|[*_.].*[wb]/i.test(text)) return !leadsToFrogs;
  return /^(\d\d?|\D.*)$/.test(text) || before?.kind === "word";
}

/** Whether cells are the number in a title, as in "Lab 3", "8 puzzle", "Case 1023" and "2. ". */
function isTitleNumber({ text }: Token, before?: Token, after?: Token): boolean {
  if (!before && /^\d\d?\.$/.test(text)) {
    // In "1./23" and "12. 345 678" the point is the gap.
    const isRow = /^\/?$/.test(after?.text ?? "") || (text.length === 3 && after?.text.length === 3);
    return !isRow;
  }
  if (isSingle(before) || isSingle(after) || after?.text === "/") return false;
  if (before?.kind === "word" && /^(case|第)$/i.test(before.text)) return /^#?\d{1,5}$/.test(text);
  return /^[#_-]?\d\d?[-.]?$/.test(text) && (before?.kind === "word" || after?.kind === "word");
}

/** Whether a word fills a place in a row. In "Week 12 Group 4" the numbers fill places among words. */
function isCellInRow(tokens: Token[], at: number): boolean {
  const [second, before, word, after, last] = [-2, -1, 0, 1, 2].map((offset) => tokens[at + offset]);
  if (GAP_WORD.test(word?.text ?? "")) return isSingle(before) || isSingle(after);
  const isAmongWords = second?.kind === "word" || last?.kind === "word";
  return isSingle(before) && isSingle(after) && !isAmongWords && !isKnownWord(word?.text ?? "");
}

/** Whether a break is a typo, because it follows a cell that it cannot name or fills a field of its own. */
function isStrayMark(token: Token, before?: Token, after?: Token): boolean {
  if (isColon(token) && isSingle(before)) return true;
  const beginsField = token.field > (before?.field ?? 0);
  return beginsField && (isColon(token) || (/^[/;]$/.test(token.text) && (after?.field ?? 0) > 0));
}

/** "snail" names the goal in "Goal: snail" and "to snail", but not in "A snail puzzle". */
function namesGoal({ text }: Token, before?: Token, after?: Token): boolean {
  if (!isGoalName(text.replace(/\.$/, "")) || isColon(after)) return false;
  if (before?.kind === "word") return hasRole([labelOf(before.text, 0)], "goal") || isKnownWord(before.text);
  return after?.kind !== "word" || isColon(before) || before?.kind === "cells";
}

/** The tokens of a folded line, which end with an empty break. */
export function tokensOf(line: string): Token[] {
  const tokens = split(line);
  const hasWords = tokens.some(({ kind }) => kind === "word");
  for (const [at, token] of tokens.entries()) {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (token.kind === "word") {
      if (namesGoal(token, before, after)) token.kind = "goal-name";
      else if (isCellInRow(tokens, at)) token.kind = "cells";
    } else if (token.kind === "cells") {
      const isShortWord = /^(to|is)$/i.test(token.text) || (hasWords && /^[ac-vyz]{2}$/i.test(token.text));
      // "Q1" may number the board on its line.
      const isItem =
        at === 0 && /^[AC-V]\w?\d\.?$/.test(token.text) && (tokens.length > 5 || !isSingle(after));
      const isFullStop =
        token.text === "." && before?.kind === "word" && before.to === token.from && after?.kind !== "cells";
      if (isShortWord || isItem || isFullStop || isName(token, before, after, tokens[at + 2]))
        token.kind = "word";
    } else if (isStrayMark(token, before, after)) token.kind = "cells";
  }
  // This waits until every word is known, because "4 None" begins with a cell and "4 moves" does not.
  for (const [at, token] of tokens.entries())
    if (token.kind === "cells" && isTitleNumber(token, tokens[at - 1], tokens[at + 1])) token.kind = "word";
  return tokens;
}

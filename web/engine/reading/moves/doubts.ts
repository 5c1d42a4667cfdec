// Finds what makes a list of moves unsafe to mark.
import { refusal } from "./list.js";
import type { Statement, Statements, Suspect } from "./statements.js";

/** Refuses what is surely meant as a move, but cannot be read as one. */
export function checkReadable({ statements, typo }: Statements): void {
  if (typo) throw refusal("not-a-move", typo);
  for (const { line, tokens, isKnown } of statements) {
    // In "move x right" the symbol is the gap.
    const stray = tokens.find(
      ({ kind, text }, at) =>
        kind === "cells" && !/^[.*]+$/.test(text) && !(text.length === 1 && tokens[at - 1]?.kind === "known"),
    );
    // "+2" says how far a frog hops, and not which cup it leaves.
    const offset = /(?:^|[\s,[])(\+\d)/.exec(line.text)?.[1];
    if (offset) throw refusal("not-a-move", { line, text: offset });
    if (stray && isKnown) throw refusal("not-a-move", { line, text: stray.text });
  }
}

/** Prose between two moves may be a mistyped move or the title of a second list, unless it comes again and again. */
export function proseAmong(list: Statement[], prose: Suspect[]): Suspect | undefined {
  const [first = 0, last = 0] = [list[0]?.line.number, list[list.length - 1]?.line.number];
  const counts = new Map<string, number>();
  for (const { text } of prose) counts.set(text, (counts.get(text) ?? 0) + 1);
  return prose.find(({ line, text }) => first < line.number && line.number < last && counts.get(text) === 1);
}

const notationOf = (text: string) => (/^[a-z]/i.test(text) ? "letters" : "symbols");

/** Letters beside arrows or Chinese may be a key to the notation, or each move said twice. */
export function secondNotationIn(list: Statement[]): Statement | undefined {
  const notations = new Set<string>();
  return list.find(({ tokens }) =>
    tokens.some(({ kind, text }) => kind === "directions" && notations.add(notationOf(text)).size > 1),
  );
}

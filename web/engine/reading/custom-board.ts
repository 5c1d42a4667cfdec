// The text of a custom board. Any character may be a piece, so nothing is guessed, and the C++ reads its positions.
import { HopslideError } from "../error.js";
import { errorOf } from "./board.js";
import { labelOf } from "./labels.js";
import { tidy } from "./lines.js";

/** Refuses what the C++ would take for pieces although it is not. */
function checkLine(text: string, line: number, width: number): void {
  const refuse = (code: "bad-symbol" | "bad-shape", reason: string, value?: string) => {
    throw new HopslideError(errorOf(code, reason, { line, value }));
  };
  if (text.includes("\uFFFD")) refuse("bad-symbol", "not-utf8");
  // XML cannot hold these two, so a picture of the board could not name the piece.
  if (/[\uFFFE\uFFFF]/.test(text))
    refuse("bad-symbol", "not-a-character", text.includes("\uFFFE") ? "U+FFFE" : "U+FFFF");
  const isCountOrTitle =
    /^(\d{1,3}|-1)$/.test(text) || (!/[.*?]/.test(text) && labelOf(text, line).roles.length > 0);
  if (isCountOrTitle && width > 0 && text.length !== width) refuse("bad-shape", "sample-in-own", text);
}

export function customBoardText(typed: string): string {
  const text = tidy(typed);
  const lines = text.split("\n").map((line) => line.trim());
  const width = lines.find((line) => /[.*]/.test(line))?.length ?? 0;
  for (const [at, line] of lines.entries()) checkLine(line, at + 1, width);
  return text;
}

/** Cuts a text that holds a start and then its goal, which has the same pieces or a wildcard. */
export function halvesOf(typed: string): [start: string, goal: string] | undefined {
  const words = [...tidy(typed).trim().matchAll(/\S+/g)];
  const [first, middle] = [words[0], words[words.length / 2]];
  if (!first?.input || !middle) return undefined;
  const halves: [string, string] = [
    first.input.slice(0, middle.index).trim(),
    first.input.slice(middle.index),
  ];
  const [start = [], goal = []] = halves.map((half) =>
    [...half.replace(/[\s/]/g, "").replace("*", ".")].sort(),
  );
  const isGoal = goal.includes("?") ? goal.length === start.length : goal.join("") === start.join("");
  return isGoal && start.length > 1 && /[.*0]/.test(halves[0]) ? halves : undefined;
}

// Frogs that are written with other symbols, as in ">>>_<<<" and "●●_○○".
import { MAX_BYTES } from "./lines.js";

/** The symbols of the white frogs and the black. */
export type FrogSymbols = [white: string, black: string];

const GAP = /^[*_.0]$/;
const RUN = /[^\s,:=]+/g;

/** Finds the first row that has one gap and exactly two other kinds of symbol. */
export function frogSymbolsIn(text: string): FrogSymbols | undefined {
  const head = text.slice(0, MAX_BYTES).normalize("NFKC");
  if (/(^|\s)(?=\S{3})[wb]{0,31}\*[wb]{0,31}(\s|$)/i.test(head)) return undefined;
  for (const line of head.split(/[\r\n]/)) {
    const runs: string[] = line.slice(line.lastIndexOf(":") + 1).match(RUN) ?? [];
    for (const row of runs.every((run) => [...run].length === 1) ? [runs.join("")] : runs) {
      const frogs = [...row].filter((symbol) => !GAP.test(symbol));
      const [white, black, third] = new Set(frogs);
      if (
        !white ||
        !black ||
        third ||
        /[\d\uFFFD]/.test(white + black) ||
        [...row].length !== frogs.length + 1
      )
        continue;
      // A lone letter is a typo in "BB*q", and "No." is a word.
      const isLone = (symbol: string) =>
        !/[wb]/i.test(symbol) && frogs.indexOf(symbol) === frogs.lastIndexOf(symbol);
      if (!/[wb.]/i.test(row) || !(isLone(white) || isLone(black))) return [white, black];
    }
  }
  return undefined;
}

export const withFrogsAsLetters = (text: string, [white, black]: FrogSymbols): string =>
  text.normalize("NFKC").replace(RUN, (run) => {
    const letters = Array.from(run, (symbol) =>
      symbol === white ? "W" : symbol === black ? "B" : GAP.test(symbol) && symbol,
    );
    return letters.every(Boolean) ? letters.join("") : run;
  });

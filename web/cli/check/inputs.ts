// The inputs that `check` tries: seeded random ones, and simpler versions of one that failed.
import { call, encodeRequest } from "../../engine/client.js";
import type { Solution } from "../../engine/index.js";
import type { ContestKind } from "../../engine/types/puzzle.js";

export type Pair = [start: string, goal: string];

const shuffled = async (position: string, seed: number, moves = -1) =>
  (await call("edit", [...encodeRequest(position, { goal: position, seed }), "shuffle", false, moves, -1]))
    .start;

/** The `nth` random input for a seed. The contest's frogs always have a route; its tiles may not. */
export async function randomPair(kind: ContestKind, seed: number, nth: number): Promise<Pair> {
  const caseSeed = (seed % 2 ** 32) * 2 ** 20 + 2 * nth;
  const frogs = 14 - ((nth * 5) % 12);
  const whites = Math.floor(frogs / 2) - (nth % 3 === 2 ? (seed + nth) % Math.floor(frogs / 2 + 1) : 0);
  const plain =
    kind === "frogs"
      ? `${"W".repeat(whites)}*${"B".repeat(frogs - whites)}`
      : nth % 2
        ? "21345678."
        : "12345678.";
  const goal = await shuffled(plain, caseSeed);
  if (kind === "tiles" && nth % 10 === 9) return [await shuffled("12345678.", caseSeed + 1), goal];
  return [await shuffled(goal, caseSeed + 1, nth % 3 === 0 ? 2 + (nth % 17) : undefined), goal];
}

/** Parts of the path, shortest first. */
function* subpaths(path: string[]): Generator<Pair> {
  const moves = path.length - 1;
  for (
    let length = 0;
    length < moves;
    length = length < 8 ? length + 1 : Math.max(length + 1, Math.floor((length + moves) / 2))
  ) {
    const spare = moves - length;
    const offsets = length === 1 || length === 2 ? path.keys() : new Set([0, spare, spare >> 1]);
    for (const from of offsets) if (from <= spare) yield [path[from] ?? "", path[from + length] ?? ""];
  }
}

/** The same rows with one frog less, the same frog of its colour in both. */
function* withoutOneFrog([start, goal]: Pair): Generator<Pair> {
  for (const colour of ["W", "B"]) {
    const without = (row: string, nth: number) => {
      let seen = 0;
      return row.replaceAll(colour, (frog) => (seen++ === nth ? "" : frog));
    };
    for (let nth = 0; nth < start.split(colour).length - 1; nth++)
      yield [without(start, nth), without(goal, nth)];
  }
}

/** Each has fewer cups, or as many and fewer moves, so a chain of them ends. */
export function* simplerThan({ start, goal, path }: Solution): Generator<Pair> {
  yield* withoutOneFrog([start, goal]);
  yield* subpaths(path);
}

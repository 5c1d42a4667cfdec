// `hopslide [FILE]`: one answer a line, as each is found.
import type { Note, Options } from "../engine/index.js";
import { list, solveEach } from "../engine/solve-each.js";
import { print, showStatus } from "./status-line.js";

/** In a long list, a note of one kind is given this often, and after that only counted. */
const MOST_NOTES = 3;

export function warn(message: string): void {
  showStatus("");
  console.error(`hopslide: ${message}`);
}

export async function printAnswers(
  input: Uint8Array,
  { path, json, ...options }: Options & { path?: true; json?: true },
): Promise<void> {
  const listing = await list(input, options, true);
  const isList = listing.puzzles.length > 1 || listing.fault !== undefined;
  const counts = new Map<string, number>();
  let number = 0;
  const tell = ({ reason, message }: Pick<Note, "message"> & { reason: string }) => {
    const count = (counts.get(reason) ?? 0) + 1;
    counts.set(reason, count);
    if (count <= MOST_NOTES) warn(isList ? `puzzle ${number}: ${message}` : message);
  };
  for await (const solution of solveEach(listing, options)) {
    const parting = ++number > 1 && path ? [""] : [];
    print(json ? [JSON.stringify(solution)] : [...parting, solution.moves, ...(path ? solution.path : [])]);
    solution.notes.forEach(tell);
    if (!solution.optimal && !json)
      tell({ reason: "unproved", message: "this path is not proved to be the shortest." });
    if (solution.goalAssumed && process.stderr.isTTY && !counts.has("goal-assumed")) {
      counts.set("goal-assumed", 1);
      warn(
        `no goal was given, so it is ${solution.goal}${isList ? ` for puzzle ${number}` : ""} (--goal gives another)`,
      );
    }
  }
  for (const [reason, count] of counts)
    if (count > MOST_NOTES) warn(`${count - MOST_NOTES} more notes like those above (${reason}).`);
}

// Writes an edited board back into the text of a list, so that the other puzzles stay.
import { call } from "../../engine/client.js";
import { HopslideError } from "../../engine/error.js";
import type { OptionValues } from "../../engine/options.js";
import { type Endpoints, GAP, type Puzzle } from "../../engine/types/puzzle.js";
import { argumentsFor, parseOrError } from "../../widget/state/request.js";

type Fields = OptionValues<"puzzle">;

/** Yields `text` with one board changed, for each place where the pieces of that board seem to be written. */
function* replacements(text: string, before: Puzzle, after: Puzzle, name: "start" | "goal") {
  const [old, { cells }, { symbols }] = [before[name].cells, after[name], before.shape];
  // A gap is written in many ways, or not at all, so it is looked for only if it has moved.
  const written = [...old.keys()].filter((cell) => old[cell] !== GAP || cells[cell] !== GAP);
  const pieces = written.map((cell) => (old[cell] === GAP ? "[.*_0x]" : symbols[old[cell] ?? GAP]));
  const pattern = new RegExp(`(?=(${pieces.join(")([^1-9WB]*)(")}))`, "gi");
  for (const match of text.matchAll(pattern)) {
    // The groups alternate between a piece and what separates it from the next.
    const groups = match.slice(1);
    const changed = [...groups];
    for (const [index, cell] of written.entries()) {
      const piece = cells[cell] ?? GAP;
      const spelling = groups[2 * written.findIndex((from) => old[from] === piece)];
      changed[2 * index] = spelling ?? symbols[piece] ?? "";
    }
    yield text.slice(0, match.index) + changed.join("") + text.slice(match.index + groups.join("").length);
  }
}

/** Returns the changes to `fields` that turn their chosen puzzle, `before`, into `edited`. */
export async function changesToList(fields: Fields, before: Puzzle, edited: Endpoints): Promise<Fields> {
  const name = edited.start === before.start.text ? "goal" : "start";
  // A goal that the list does not give applies to all of its puzzles.
  if (name === "goal" && (fields.goal || before.goalAssumed))
    return edited.goal === before.goal.text ? {} : { goal: edited.goal };
  const parse = (request: Fields) => parseOrError(argumentsFor({ request }));
  const after = await parse({ start: edited.start, goal: edited.goal });
  if (after instanceof HopslideError) return {};
  for (const start of replacements(fields.start ?? "", before, after, name)) {
    const found = await parse({ ...fields, start });
    if (
      !(found instanceof HopslideError) &&
      found.puzzles === before.puzzles &&
      found[name].text === edited[name]
    )
      return { start };
  }

  // The list is in a notation that cannot be edited in place.
  return rewriteList(fields, before, edited, !fields.goal && !before.goalAssumed);
}

/** Writes the whole list again in the canonical notation, with `edited` in place of its chosen puzzle. */
export async function rewriteList(
  fields: Fields,
  before: Puzzle,
  edited: Endpoints,
  hasGoals: boolean,
): Promise<Fields> {
  const lines: string[] = [];
  const { puzzles } = await call("parseList", [
    ...argumentsFor({ request: fields }, { case: undefined }),
    true,
  ]);
  for (const [index, puzzle] of puzzles.entries()) {
    const { start, goal } = index + 1 === Number(fields.case ?? 1) ? edited : puzzle;
    lines.push(hasGoals ? `${start}\n${goal}` : start);
  }
  // An invalid puzzle cannot be written again, and must not be lost.
  return puzzles.length < before.puzzles
    ? {}
    : { start: lines.join("\n"), ...(hasGoals ? { each: "pair", goal: undefined } : { each: "start" }) };
}

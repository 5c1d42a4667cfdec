// `hopslide page`: the package holds the whole site, which opens from file://.
import { once } from "node:events";
import { call, type Options } from "../engine/client.js";
import { HopslideError } from "../engine/error.js";
import { textOf } from "../engine/input.js";
import { linkOf } from "../engine/link.js";
import type { OptionValues } from "../engine/options.js";
import { MAX_BYTES } from "../engine/reading/lines.js";
import type { ReadPuzzle } from "../engine/reading/puzzles.js";
import { requestOf } from "../engine/request.js";
import { list } from "../engine/solve-each.js";
import { warn } from "./answers.js";
import { UsageError } from "./exit.js";
import { PIPE_ADVICE, readInput } from "./input.js";

/** Relative to lib/cli.js. It is a variable so that the bundler does not rewrite the address. */
const PAGE = "../dist/index.html";
const PIPE_WAIT_MS = 2000;

export const addressOf = (values?: OptionValues): string =>
  new URL(PAGE, import.meta.url).href + (values ? linkOf(values) : "");

/** Git Bash and many editors give a program a pipe that nobody will write to, so that is not waited for long. */
async function isPuzzlePiped(): Promise<boolean> {
  if (process.stdin.isTTY) return false;
  try {
    await once(process.stdin, "readable", { signal: AbortSignal.timeout(PIPE_WAIT_MS) });
    return process.stdin.readableLength > 0;
  } catch {
    warn("no puzzle has come on standard input. To wait for one: hopslide page -");
    process.stdin.destroy();
    return false;
  }
}

export async function pageFor(file: string | undefined, options: Options): Promise<string> {
  if (file === undefined && !(await isPuzzlePiped())) {
    if (Object.keys(options).length > 0)
      throw new UsageError(`those options need a puzzle. ${PIPE_ADVICE} page`);
    return addressOf();
  }
  const input = await readInput(file);
  const puzzles = await list(input, options, true);
  for (const puzzle of puzzles) if ("error" in puzzle) throw new HopslideError(puzzle.error);
  const [first, second] = puzzles as [ReadPuzzle, ...ReadPuzzle[]];
  const { start, goal, goalAssumed } = await call("parse", requestOf(first, { ...options }).args);
  const { encoding, ...puzzleOptions } = options;
  const values: OptionValues = Object.fromEntries(Object.entries(puzzleOptions));
  // The page lists several puzzles, and says what it assumed, only if it has the text itself.
  if (options.case !== undefined || (!second && first.notes.length === 0))
    return addressOf({
      start: start.text,
      goal: goalAssumed ? undefined : goal.text,
      reach: values.reach,
      rules: values.rules,
    });
  if (input.length > MAX_BYTES)
    throw new UsageError("the page takes 64 KiB at most. Choose one puzzle with --case.");
  return addressOf({ ...values, start: textOf(input, encoding) });
}

// `hopslide page`: the package holds the whole site, which opens from file://.
import { once } from "node:events";
import { call, type LooseOptions, MOST_BYTES, request } from "../engine/client.js";
import type { Values } from "../engine/options.js";
import { linkOf } from "../model/link.js";
import { warn } from "./answers.js";
import { readInput } from "./input.js";

/** From lib/cli.js. As a variable, so that the bundler leaves the address alone. */
const PAGE = "../dist/index.html";
const PATIENCE_MS = 2000;

export const addressOf = (values?: Values): string =>
  new URL(PAGE, import.meta.url).href + (values ? linkOf(values) : "");

/** Git Bash and many editors give a program a pipe that nobody will write to, so that is not waited for long. */
async function isPuzzlePiped(): Promise<boolean> {
  if (process.stdin.isTTY) return false;
  try {
    await once(process.stdin, "readable", { signal: AbortSignal.timeout(PATIENCE_MS) });
    return process.stdin.readableLength > 0;
  } catch {
    warn("no puzzle has come on standard input. To wait for one: hopslide page -");
    process.stdin.destroy();
    return false;
  }
}

export async function pageFor(file: string | undefined, options: Values): Promise<string> {
  if (file === undefined && !(await isPuzzlePiped()))
    return addressOf(Object.keys(options).length > 0 ? options : undefined);
  const input = await readInput(file);
  const settings: LooseOptions = { case: 1, ...options };
  const { start, goal, goalAssumed, puzzles, notes } = await call("read", request(input, settings));
  const { reach, rules } = options;
  // The page lists several puzzles, and says what it assumed, only if it has the text itself.
  if (puzzles > 1 || notes.length > 0)
    return addressOf({ ...options, start: await call("decode", [input.subarray(0, MOST_BYTES)]) });
  return addressOf({ start: start.text, goal: goalAssumed ? undefined : goal.text, reach, rules });
}

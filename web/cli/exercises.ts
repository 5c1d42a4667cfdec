// `hopslide generate`: what the command adds to the library's function.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { type Exercise, type GenerateOptions, generate } from "../engine/index.js";
import { causeOf, UsageError } from "./exit.js";
import { showBar, showStatus } from "./status-line.js";

/** After this many seeds in a row give no new start, assume that there are no more. */
const MAX_MISSES = 30;

/** Generates different starts from consecutive seeds. If there are too few, it repeats them. */
export async function exercises(goal: string, options: GenerateOptions, count: number): Promise<Exercise[]> {
  const first = await generate(goal, options);
  const found = new Map([[first.start, first]]);
  for (let seed = first.seed + 1, misses = 0; found.size < count && misses < MAX_MISSES; seed++) {
    showBar(found.size, count);
    // Quick searches never pause, and Ctrl-C can only be handled during a pause.
    await setImmediate();
    const next = await generate(goal, { ...options, moves: first.moves, seed });
    misses = found.has(next.start) ? misses + 1 : 0;
    if (misses === 0) found.set(next.start, next);
  }
  showStatus("");
  if (found.size < count) {
    const starts = found.size === 1 ? "one start" : `${found.size} different starts`;
    console.error(`hopslide: found only ${starts} that far, so some repeat.`);
  }
  const different = [...found.values()];
  return Array.from({ length: count }, (_, at) => different[at % different.length] ?? first);
}

/** 1.in, 1.out, 2.in and so on, as judges take them. */
export async function writeForJudge(folder: string, all: Exercise[]): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    for (const [at, { start, goal, moves }] of all.entries()) {
      await writeFile(join(folder, `${at + 1}.in`), `${start}\n${goal}\n`);
      await writeFile(join(folder, `${at + 1}.out`), `${moves}\n`);
    }
  } catch (error) {
    throw new UsageError(`cannot write to ${folder}: ${causeOf(error)}`);
  }
  console.error(
    `Wrote ${all.length > 1 ? `1.in, 1.out … ${all.length}.in, ${all.length}.out` : "1.in, 1.out"} in ${folder}`,
  );
}

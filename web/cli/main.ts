#!/usr/bin/env node
import { Argument, type Command, CommanderError, InvalidArgumentError, Option, program } from "commander";
import { version } from "../../package.json";
import { many } from "../engine/format.js";
import { explore, type GenerateOptions, HopslideError, type Options } from "../engine/index.js";
import {
  BOARD_OPTIONS,
  kebabCase,
  OPTIONS,
  parseWholeNumber,
  SEARCH_OPTIONS,
  type SearchOption,
} from "../engine/options.js";
import type { ContestKind } from "../engine/types/puzzle.js";
import { printAnswers, warn } from "./answers.js";
import { check } from "./check/index.js";
import { printDot } from "./dot.js";
import { exercises, writeForJudge } from "./exercises.js";
import { causeOf, EXIT, UsageError } from "./exit.js";
import { withSubcommandFirst } from "./flags.js";
import { PIPE_ADVICE, readInput } from "./input.js";
import { pageFor } from "./page.js";
import { print, showProgress, showStatus } from "./status-line.js";

const interruption = new AbortController();
const controls = { signal: interruption.signal, onProgress: showProgress };

const wholeNumber = (min: number, max: number) => (text: string) => {
  const value = parseWholeNumber(text);
  if (value !== undefined && value >= min && value <= max) return value;
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds, above 0 and up to 3600.");
}

const ENCODING_FLAG = [
  "--encoding <label>",
  "the input's encoding, such as gbk or big5 (default: UTF-8)",
] as const;

/** Adds the flags of the library's options, as the table of options describes them. */
function withOptions(command: Command, names: readonly SearchOption[], hasJson = true): Command {
  for (const name of names) {
    const [value, help] = OPTIONS[name].help;
    command.option(`--${kebabCase(name)} <${value}>`, help);
  }
  return hasJson ? command.option("--json", "print the library's result") : command;
}

program
  .name("hopslide")
  .description(
    "Prints the fewest moves from a start to a goal, or -1, for sliding tiles, hopping frogs and similar puzzles.",
  )
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError("For help: hopslide --help")
  .exitOverride()
  .addHelpText(
    "after",
    `
Examples:
  echo 12345678. 123.46758 | hopslide
  echo 'WWW*BBB' | hopslide --goal "BBB*WWW" --path
  echo .12345678 .87654321 | hopslide --rules "ring 2"
  hopslide --each start --goal blank-first korf100.txt
  hopslide --within 2 large.txt
  hopslide generate 12345678. --moves 20 --seed 7
  hopslide check tiles -- ./a.out
  hopslide page puzzle.txt

Exit status: 0 answered (also -1), 1 check found a failing input, 2 bad input or options, 3 limit reached.`,
  );

withOptions(
  program.argument("[FILE]", "holds a start and its goal, or a list of puzzles (default: standard input)"),
  SEARCH_OPTIONS,
)
  .option(...ENCODING_FLAG)
  .option("--path", "also print the positions, one a line")
  .action(async (file: string | undefined, options: Options) =>
    printAnswers(await readInput(file), { ...options, ...controls }),
  );

withOptions(
  program.command("explore").description("count the positions at each depth, and the shortest paths"),
  [...BOARD_OPTIONS, "goal", "each", "case", "memory"],
)
  .option(...ENCODING_FLAG)
  .addOption(new Option("--dot", "print every position and every move, for Graphviz").conflicts("json"))
  .argument("[FILE]", "holds the start, then the goal (default: standard input)")
  .action(
    async (file: string | undefined, { json, dot, ...options }: Options & { json?: true; dot?: true }) => {
      if (dot) return printDot(await readInput(file), { ...options, ...controls });
      const found = await explore(await readInput(file), { ...options, ...controls });
      print(json ? [JSON.stringify(found)] : found.layers.map((size, depth) => `${depth}\t${size}`));
      for (const { message } of found.notes) warn(message);
      if (!json)
        console.error(`${many(found.positions, "position")}; ${many(found.shortestPaths, "shortest path")}`);
    },
  );

withOptions(program.command("generate").description("print a start exactly N moves from GOAL, then GOAL"), [
  ...BOARD_OPTIONS,
  "memory",
])
  .argument("<GOAL>", "a position; or blank-last, blank-first or snail, 3x3 unless --size is given")
  .requiredOption("--moves <N>", 'the fewest moves from the start to GOAL, or "hardest"')
  .option("--seed <N>", "one seed gives one start, on every platform (default: random)")
  .option("--count <N>", "how many to make", wholeNumber(1, 10_000), 1)
  .option("--out <FOLDER>", "write them there as 1.in, 1.out, 2.in and so on")
  .action(
    async (
      goal: string,
      { json, count, out, ...options }: GenerateOptions & { json?: true; count: number; out?: string },
    ) => {
      const all = await exercises(goal, { ...options, ...controls }, count);
      for (const { message } of all[0]?.notes ?? []) warn(message);
      if (options.seed === undefined && (out !== undefined || !json))
        console.error(`To make the same again, add --seed ${all[0]?.seed}`);
      if (out !== undefined) await writeForJudge(out, all);
      else
        print(
          all.map((one, at) =>
            json ? JSON.stringify(one) : `${at > 0 ? "\n" : ""}${one.start}\n${one.goal}`,
          ),
        );
    },
  );

withOptions(
  program
    .command("page")
    .description("print the address of this package's own copy of the page, to paste into a browser"),
  [...BOARD_OPTIONS, "goal", "each", "case"],
  false,
)
  .option(...ENCODING_FLAG)
  .argument("[FILE]", "holds the puzzle to show (default: standard input, if anything is piped)")
  .action(async (file: string | undefined, options: Options) => print([await pageFor(file, options)]));

program
  .command("check")
  .description("test a program that solves the contest problem")
  .usage("tiles|frogs [options] [--] COMMAND [ARG...]")
  // PowerShell drops the two dashes, so flags that are not these are the program's.
  .allowUnknownOption()
  .showHelpAfterError("The program goes after two dashes: hopslide check tiles -- python3 solve.py")
  .addHelpText(
    "after",
    `
The program reads two lines, the start and the goal, and prints the fewest moves:
  tiles   12345678. and 123.46758: 3x3, row by row; -1 if there is no route
  frogs   WWW*BBB and BBB*WWW: up to 15 cups; a frog hops over at most two others

Examples:
  hopslide check tiles -- ./a.out
  hopslide check frogs --time-limit 3 -- python3 frogs.py`,
  )
  .addArgument(new Argument("<problem>", "which problem it solves").choices(["tiles", "frogs"]))
  .argument("<COMMAND...>", "the program and its arguments, run without a shell")
  .option("--time-limit <seconds>", "for each input, not counting start-up", seconds, 1)
  .option(
    "--cases <N>",
    "random inputs after the edge cases (default: 60, fewer if the program is slow)",
    wholeNumber(0, 100_000),
  )
  .option("--seed <N>", "for the random inputs", wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
  .action(
    async (
      kind: ContestKind,
      command: string[],
      options: { timeLimit: number; cases?: number; seed: number },
    ) => {
      if (command[0]?.startsWith("-"))
        throw new UsageError(`check has no option ${command[0]}. For help: hopslide check --help`);
      const student = { command, seconds: options.timeLimit, signal: interruption.signal };
      const { passed, lines } = await check(kind, student, options.seed, options.cases);
      print(lines);
      process.exitCode = passed ? EXIT.answered : EXIT.failingInput;
    },
  );

// Set last, since a command takes its parent's settings when it is made.
program.showHelpAfterError(`${PIPE_ADVICE}\nFor help: hopslide --help`);

function exitStatusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.answered : EXIT.badInput;
  if (!(error instanceof HopslideError || error instanceof UsageError)) throw error;
  warn(error.message);
  return error instanceof HopslideError && error.code === "limit" ? EXIT.limit : EXIT.badInput;
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => {
    interruption.abort();
    showStatus("");
    process.exit(EXIT.interrupted);
  });
}

// Nobody can get the rest of the output, so there is no point in going on.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  interruption.abort();
  // A program such as `head` stops reading once it has enough, which is not an error.
  if (error.code !== "EPIPE") {
    warn(`cannot write the output: ${causeOf(error)}`);
    process.exitCode = EXIT.badInput;
  }
  showStatus("");
  process.exit();
});

const run = async () =>
  program.parseAsync(withSubcommandFirst(program, process.argv.slice(2)), { from: "user" });

run().catch((error: unknown) => {
  process.exitCode = exitStatusOf(error);
});

import type { Command } from "commander";
import { UsageError } from "./exit.js";

/**
 * Commander would give the flags before a subcommand's name to the main command, where they have no effect.
 * This moves the name in front of them, so that a flag means the same on either side of it.
 */
export function withSubcommandFirst(program: Command, args: string[]): string[] {
  const optionsOf = (command: Command) => command.createHelp().visibleOptions(command);
  const find = (commands: readonly Command[], flag: string) =>
    commands.flatMap(optionsOf).find(({ long, short }) => flag === long || flag === short);

  const flags: string[] = [];
  let at = 0;
  for (let arg = args[at]; arg && /^--?[a-zA-Z]/.test(arg); arg = args[at]) {
    flags.push(arg.replace(/=.*/s, ""));
    // A flag's value is skipped, because it could be spelt like a subcommand.
    at += find([program, ...program.commands], arg)?.required ? 2 : 1;
  }
  const subcommand = program.commands.find((command) => command.name() === args[at]);
  if (!subcommand || flags.some((flag) => find([program], flag)?.name() === "version")) return args;

  const name = subcommand.name();
  const unknown = flags.find((flag) => !find([subcommand], flag));
  if (unknown) throw new UsageError(`${name} has no option ${unknown}. For help: hopslide ${name} --help`);
  return [name, ...args.slice(0, at), ...args.slice(at + 1)];
}

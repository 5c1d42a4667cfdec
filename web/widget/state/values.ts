// Options as they were written: picking, merging and checking them.
import { HopslideError } from "../../engine/error.js";
import {
  described,
  OPTION_NAMES,
  type OptionName,
  type Scope,
  type Values,
  wholeNumberIn,
} from "../../engine/options.js";

export const wordsIn = (list = ""): string[] => list.split(/[\s,]+/).filter(Boolean);

/** The options that are there, in the table's order, so that equal values are written alike. */
export function picked(values: Values, isWanted: (name: OptionName) => boolean = () => true): Values {
  const names = OPTION_NAMES.filter((name) => values[name] !== undefined && isWanted(name));
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

export const inScope = <Of extends Scope>(values: Values, ...scopes: Of[]): Values<Of> =>
  picked(values, (name) => scopes.some((scope) => scope === described(name).scope)) as Values<Of>;

/** `values` with `changes` laid over them. An undefined change removes an option. */
export const merged = <Some extends Values>(values: Some, changes: NoInfer<Some>): Some =>
  picked({ ...values, ...changes }) as Some;

export const differing = (a: Values, b: Values): OptionName[] =>
  OPTION_NAMES.filter((name) => a[name] !== b[name]);
export const areSame = (a: Values, b: Values): boolean => differing(a, b).length === 0;

/** An empty option is no option, unless it is a flag, or a field that has been emptied and is still wanted. */
export const withoutEmpty = (values: Values): Values =>
  picked(
    values,
    (name) => values[name] !== "" || name === "start" || name === "rules" || described(name).type === "flag",
  );

export const badOption = (reason: string, details: Record<string, string>) =>
  new HopslideError({ code: "bad-option", reason, details });

/** The first bad value among the options that are not part of the question, which the C++ checks. */
export function faultIn(values: Values): HopslideError | undefined {
  for (const option of OPTION_NAMES) {
    const [{ scope, type, choices, help }, given] = [described(option), values[option]];
    if ((help && scope !== "work") || !given) continue;
    if (type === "number" && wholeNumberIn(given) === undefined)
      return badOption("not-a-whole-number", { option, value: given, least: "0" });
    const value =
      choices && (type === "words" ? wordsIn(given) : [given]).find((word) => !choices.includes(word));
    if (value) return badOption("unknown-choice", { option, value, names: choices.join(", ") });
  }
  return undefined;
}

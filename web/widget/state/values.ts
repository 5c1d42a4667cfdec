import {
  descriptionOf,
  OPTION_NAMES,
  type OptionName,
  type OptionValues,
  type Scope,
} from "../../engine/options.js";

export const splitWords = (list = ""): string[] => list.split(/[\s,]+/).filter(Boolean);

/** The options that are there, in the table's order, so that equal values are written alike. */
export function pick(
  values: OptionValues,
  isWanted: (name: OptionName) => boolean = () => true,
): OptionValues {
  const names = OPTION_NAMES.filter((name) => values[name] !== undefined && isWanted(name));
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

export const inScope = <Of extends Scope>(values: OptionValues, ...scopes: Of[]): OptionValues<Of> =>
  pick(values, (name) => scopes.some((scope) => scope === descriptionOf(name).scope)) as OptionValues<Of>;

/** `values` with `changes` laid over them. An undefined change removes an option. */
export const merge = <Some extends OptionValues>(values: Some, changes: NoInfer<Some>): Some =>
  pick({ ...values, ...changes }) as Some;

export const differingNames = (a: OptionValues, b: OptionValues): OptionName[] =>
  OPTION_NAMES.filter((name) => a[name] !== b[name]);
export const areSame = (a: OptionValues, b: OptionValues): boolean => differingNames(a, b).length === 0;

/** An empty option is no option, unless it is a flag, or a field that has been emptied and is still wanted. */
export const withoutEmpty = (values: OptionValues): OptionValues =>
  pick(
    values,
    (name) =>
      values[name] !== "" || name === "start" || name === "rules" || descriptionOf(name).type === "flag",
  );

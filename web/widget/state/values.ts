// Helpers for sets of option values.
import {
  descriptionOf,
  OPTION_NAMES,
  type OptionName,
  type OptionValues,
  type Scope,
} from "../../engine/options.js";

export const splitWords = (list = ""): string[] => list.split(/[\s,]+/).filter(Boolean);

/**
 * The wanted options that are set. They come in the table's order, so that equal sets give the same JSON and the
 * same link.
 */
export function pick(
  values: OptionValues,
  isWanted: (name: OptionName) => boolean = () => true,
): OptionValues {
  const names = OPTION_NAMES.filter((name) => values[name] !== undefined && isWanted(name));
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

export const inScope = <Of extends Scope>(values: OptionValues, ...scopes: Of[]): OptionValues<Of> =>
  pick(values, (name) => scopes.some((scope) => scope === descriptionOf(name).scope)) as OptionValues<Of>;

/** Applies `changes` to `values`. A change to undefined removes the option. */
export const merge = <Some extends OptionValues>(values: Some, changes: NoInfer<Some>): Some =>
  pick({ ...values, ...changes }) as Some;

export const differingNames = (a: OptionValues, b: OptionValues): OptionName[] =>
  OPTION_NAMES.filter((name) => a[name] !== b[name]);
export const areSame = (a: OptionValues, b: OptionValues): boolean => differingNames(a, b).length === 0;

/**
 * Drops empty options. Flags stay, and so do `start` and `rules`, whose fields must remain when the user clears
 * them.
 */
export const withoutEmpty = (values: OptionValues): OptionValues =>
  pick(
    values,
    (name) =>
      values[name] !== "" || name === "start" || name === "rules" || descriptionOf(name).type === "flag",
  );

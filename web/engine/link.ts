// Options as the fragment of a link, and back. docs/embedding.md describes the format.
import type { OptionValues } from "./options.js";
import { descriptionOf, kebabCase, OPTION_NAMES } from "./options.js";

type Pairs = [key: string, value: string][];

/** The keys come in the order of the table of options, so equal values always give the same link. */
export const pairsOf = (values: OptionValues, prefix = ""): Pairs =>
  OPTION_NAMES.flatMap((name): Pairs => {
    const value = values[name];
    return value === undefined ? [] : [[prefix + kebabCase(name), value]];
  });

/** Markdown drops a "." or "*" from the end of a link, so those two are escaped as well. */
export function fragmentOf(pairs: Pairs): string {
  const encoded = new URLSearchParams(pairs).toString().replaceAll(".", "%2E").replaceAll("*", "%2A");
  return `#${encoded.replace(/=(?=&|$)/g, "")}`;
}

export function valuesIn(parameters: URLSearchParams, prefix = ""): OptionValues {
  const values: OptionValues = {};
  for (const name of OPTION_NAMES) {
    const value = parameters.get(prefix + kebabCase(name));
    if (value === null) continue;
    if (descriptionOf(name).type !== "flag") values[name] = value;
    else if (value !== "false" && value !== "0") values[name] = "";
  }
  return values;
}

/** A fragment such as "#start=WW%2ABB&step=2". */
export const linkOf = (values: OptionValues): string => fragmentOf(pairsOf(values));

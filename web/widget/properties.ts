// Derives the element's properties and attributes from the table of options in web/engine/options.ts.
import type { PropertyDeclaration, PropertyDeclarations } from "lit";
import {
  descriptionOf,
  kebabCase,
  type NamesOf,
  OPTION_NAMES,
  type OPTIONS,
  type OptionName,
  parseWholeNumber,
} from "../engine/options.js";

type Table = typeof OPTIONS;
export type PropertyName = Exclude<OptionName, NamesOf<{ isLinkOnly: true }>>;
type AlwaysSet = NamesOf<{ initial: unknown } | { type: "flag" }>;
type TypeOf<Option> = Option extends { type: "flag" }
  ? boolean
  : Option extends { type: "number" }
    ? number
    : string;

export type Properties = {
  -readonly [Name in keyof Table as Extract<Name, PropertyName & AlwaysSet>]: TypeOf<Table[Name]>;
} & {
  -readonly [Name in keyof Table as Exclude<Extract<Name, PropertyName>, AlwaysSet>]?: TypeOf<Table[Name]>;
};

export const PROPERTY_NAMES = OPTION_NAMES.filter(
  (name) => !descriptionOf(name).isLinkOnly,
) as PropertyName[];

/**
 * Converts an option's text to its property's value. An invalid number stays text, so that the error can quote
 * it.
 */
export function propertyFor(name: OptionName, text?: string | null) {
  const { type, initial } = descriptionOf(name);
  if (type === "flag") return typeof text === "string";
  return (type === "number" ? parseWholeNumber(text) : undefined) ?? text ?? initial;
}

/** Converts a property's value to its option's text. Returns undefined if the option is not set. */
export function optionTextFor(name: OptionName, value: unknown): string | undefined {
  const { type, initial } = descriptionOf(name);
  if (type === "flag") return value ? "" : undefined;
  if (name === "start") return String(value ?? "");
  if (name === "rules" && value === "") return value;
  return value === undefined || value === null || value === "" || value === initial
    ? undefined
    : String(value);
}

function declarationOf(name: OptionName): PropertyDeclaration {
  const isFlag = descriptionOf(name).type === "flag";
  return {
    attribute: kebabCase(name),
    reflect: true,
    // With this, the initial value adds no attribute, and the property returns to it when the attribute is removed.
    useDefault: propertyFor(name) !== undefined,
    type: isFlag ? Boolean : String,
    converter: { fromAttribute: (text) => propertyFor(name, text) },
  };
}

export const DECLARATIONS: PropertyDeclarations = Object.fromEntries(
  PROPERTY_NAMES.map((name) => [name, declarationOf(name)]),
);

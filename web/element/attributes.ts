// The attributes that are the element's own. The C++ checks the rest, which are the library's options.
import { HopslideError } from "../engine/error.js";
import { MODE_NAMES, type ModeName } from "../modes/index.js";

const THEMES = ["auto", "light", "dark"];

const refusal = (reason: string, details: Record<string, string>) =>
  new HopslideError({ code: "bad-option", reason, details });

export const wordsIn = (list: unknown): string[] =>
  String(list ?? "")
    .split(/[\s,]+/)
    .filter(Boolean);

export const isMode = (name: unknown): name is ModeName => MODE_NAMES.includes(name as ModeName);

/** A whole number from 0 up, or nothing. */
export function wholeNumber(value: unknown): number | undefined {
  return /^\s*\d+\s*$/.test(String(value)) ? Number(value) : undefined;
}

/** Keeps text that is no number as it is, for the error to quote. */
export const numeric = { fromAttribute: (text: string | null) => wholeNumber(text) ?? text };

export function faultIn(
  values: Partial<Record<"mode" | "modes" | "theme" | "step" | "move" | "from" | "to", unknown>>,
): HopslideError | undefined {
  for (const [option, names] of [
    ["mode", MODE_NAMES],
    ["modes", MODE_NAMES],
    ["theme", THEMES],
  ] as const) {
    const given = option === "modes" ? wordsIn(values.modes) : [String(values[option] ?? "")].filter(Boolean);
    const value = given.find((word) => !(names as readonly string[]).includes(word));
    if (value) return refusal("unknown-choice", { option, value, names: names.join(", ") });
  }
  for (const option of ["step", "move", "from", "to"] as const) {
    const value = String(values[option] ?? "");
    if (value && wholeNumber(value) === undefined)
      return refusal("not-a-whole-number", { option, value, least: "0" });
  }
  return undefined;
}

// The attributes of <hopslide-replay>, each of which is also a property. The C++ checks `start` and `goal`.
import type { PropertyDeclarations } from "lit";
import type { ErrorData } from "../engine/types/errors.js";

const THEMES = ["auto", "light", "dark"];

const isWholeNumber = (value: unknown) => /^\d+$/.test(String(value));

/** Anything but a whole number stays text, so that the error can quote it. */
const converter = { fromAttribute: (text: string | null) => (isWholeNumber(text) ? Number(text) : text) };

export const ATTRIBUTES: PropertyDeclarations = {
  start: { reflect: true },
  goal: { reflect: true },
  reach: { reflect: true, converter },
  step: { reflect: true, converter, useDefault: true },
  autoplay: { reflect: true, type: Boolean },
  theme: { reflect: true },
  // This one is only watched, so that it can be refused. To ignore it would be to answer another puzzle.
  rules: {},
};

const badOption = (reason: string, details = {}): ErrorData => ({ code: "bad-option", reason, details });

/** The error in the first attribute that is invalid. */
export function attributeError(values: Partial<Record<"reach" | "step" | "theme" | "rules", unknown>>) {
  if (values.rules) return badOption("custom-board");
  for (const [option, least] of [
    ["reach", 1],
    ["step", 0],
  ] as const) {
    const value = String(values[option] ?? "");
    if (value && !(isWholeNumber(value) && Number(value) >= least))
      return badOption("not-a-whole-number", { option, value, least: String(least) });
  }
  const value = String(values.theme || "auto");
  return THEMES.includes(value)
    ? undefined
    : badOption("unknown-choice", { option: "theme", value, names: THEMES.join(", ") });
}

import { messageOf } from "../../engine/error.js";
import { count } from "../../engine/format.js";
import type { ErrorData } from "../../engine/types/errors.js";
import type { ViewProps } from "../view.js";

/** The message for an error or a note. Where there is an editor, it names the page's controls and not options. */
export function messageFor(given: Omit<ErrorData, "code">, { text, editable }: ViewProps): string {
  // The widget writes every count with thousands separators.
  const { budget } = given.details;
  const error = budget ? { ...given, details: { ...given.details, budget: count(Number(budget)) } } : given;
  if (!editable) return messageOf(error, text);
  const { algorithm, heuristic, order, goalTest } = text.method;
  const menus: Record<string, string> = { algorithm, heuristic, order, goalTest };
  // An editor has a field for `rules` only if its puzzle came with some, so advice to give them cannot be followed.
  const details = {
    ...error.details,
    ...(["rules", "repeats"].includes(error.details.advice ?? "") && { advice: "" }),
  };
  return messageOf(
    { ...error, details },
    {
      ...text,
      errors: { ...text.errors, ...text.editorErrors },
      // An invalid option comes from a link, and is named as the link names it.
      optionName: (name) => (error.reason === "method-ignored" && menus[name]) || text.optionName(name),
    },
  );
}

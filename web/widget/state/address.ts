// The whole state as the fragment of the page's address, and back.

import { fragmentOf, pairsOf, valuesIn } from "../../engine/link.js";
import { descriptionOf, MODE_NAMES, type OptionName, type OptionValues } from "../../engine/options.js";
import { EMPTY_STATE, forEachMode, modeOf, modeStateOf, type State, valuesOf } from "./state.js";
import { differing, inScope, merge, pick, withoutEmpty } from "./values.js";

/** In a link the algorithm belongs to the link's mode, and the rest of the method to every mode. */
const impliedBase = (values: OptionValues) => merge(inScope(values, "method"), { algorithm: undefined });

/** The page is always editable, so only a link with `embed` says whether it is. */
const isSaid = (state: State, name: OptionName) => name !== "editable" || "embed" in state.view;

/** What is on show, for someone else: without what the reader has in other tabs, or has taken back. */
export const sharedOf = (state: State): OptionValues =>
  pick(valuesOf(state), (name) => isSaid(state, name) && !descriptionOf(name).isLinkOnly);

/** The whole state. What is not on show goes under a prefix: "search-step". */
export function addressOf(state: State): string {
  const shown = pick(valuesOf(state), (name) => isSaid(state, name));
  const base: OptionValues = state.base;
  const unimplied = differing(base, impliedBase(shown)).map((name) => [name, base[name] ?? ""]);
  const others = MODE_NAMES.filter((mode) => mode !== modeOf(state));
  return fragmentOf([
    ...pairsOf(shown),
    ...pairsOf(Object.fromEntries(unimplied), "base-"),
    ...others.flatMap((mode) => pairsOf(state.tabs[mode], `${mode}-`)),
  ]);
}

/** `opening` is the puzzle for a link that has no start. */
export function stateAt(fragment: string, opening: OptionValues<"puzzle"> = EMPTY_STATE.puzzle): State {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const given = valuesIn(parameters);
  const values = withoutEmpty({
    ...(!("start" in given) && opening),
    ...(!("embed" in given) && { editable: "" }),
    ...given,
  });
  const base = inScope(withoutEmpty({ ...impliedBase(values), ...valuesIn(parameters, "base-") }), "method");
  const [puzzle, work, view] = [
    inScope(values, "puzzle"),
    inScope(values, "work"),
    inScope(values, "view", "limit"),
  ];
  const shown = modeOf({ ...EMPTY_STATE, view });
  const tabs = forEachMode((mode) =>
    mode === shown ? modeStateOf(values, base) : inScope(valuesIn(parameters, `${mode}-`), "method", "place"),
  );
  return { puzzle, work, view, base, tabs };
}

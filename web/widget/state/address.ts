// The state as the fragment of a link, and back. docs/embedding.md describes the format.
import {
  dashed,
  described,
  MODE_NAMES,
  OPTION_NAMES,
  type OptionName,
  type Values,
} from "../../engine/options.js";
import { BLANK, modeOf, type State, tabOf, tabsOf, valuesOf } from "./state.js";
import { differing, inScope, merged, picked, withoutEmpty } from "./values.js";

type Pairs = [key: string, value: string][];

const pairsOf = (values: Values, prefix = ""): Pairs =>
  Object.entries(picked(values)).map(([name, value]) => [prefix + dashed(name), value]);

/** Markdown drops a "." or "*" from the end of a link, so those are escaped too. */
function fragmentOf(pairs: Pairs): string {
  const encoded = new URLSearchParams(pairs).toString().replaceAll(".", "%2E").replaceAll("*", "%2A");
  return `#${encoded.replace(/=(?=&|$)/g, "")}`;
}

function valuesIn(parameters: URLSearchParams, prefix = ""): Values {
  const values: Values = {};
  for (const name of OPTION_NAMES) {
    const value = parameters.get(prefix + dashed(name));
    if (value === null) continue;
    if (described(name).type !== "flag") values[name] = value;
    else if (value !== "false" && value !== "0") values[name] = "";
  }
  return values;
}

/** "#start=…" */
export const linkOf = (values: Values): string => fragmentOf(pairsOf(values));

/** In a link the algorithm belongs to the link's mode, and the rest of the method to every mode. */
const impliedBase = (values: Values) => merged(inScope(values, "method"), { algorithm: undefined });

/** The page is always editable, so only a link with `embed` says whether it is. */
const isSaid = (state: State, name: OptionName) => name !== "editable" || "embed" in state.view;

/** What is on show, for someone else: without what the reader has in other tabs, or has taken back. */
export const sharedOf = (state: State): Values =>
  picked(valuesOf(state), (name) => isSaid(state, name) && !described(name).isLinkOnly);

/** The whole state. What is not on show goes under a prefix: "search-step". */
export function addressOf(state: State): string {
  const shown = picked(valuesOf(state), (name) => isSaid(state, name));
  const base: Values = state.base;
  const unimplied = differing(base, impliedBase(shown)).map((name) => [name, base[name] ?? ""]);
  const others = MODE_NAMES.filter((mode) => mode !== modeOf(state));
  return fragmentOf([
    ...pairsOf(shown),
    ...pairsOf(Object.fromEntries(unimplied), "base-"),
    ...others.flatMap((mode) => pairsOf(state.tabs[mode], `${mode}-`)),
  ]);
}

/** `opening` is the puzzle for a link that has no start. */
export function stateAt(fragment: string, opening: Values<"puzzle"> = BLANK.puzzle): State {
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
  const shown = modeOf({ ...BLANK, view });
  const tabs = tabsOf((mode) =>
    mode === shown ? tabOf(values, base) : inScope(valuesIn(parameters, `${mode}-`), "method", "place"),
  );
  return { puzzle, work, view, base, tabs };
}

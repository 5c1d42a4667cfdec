// Converts the whole state to the fragment of the page's address, and back.

import { fragmentOf, pairsOf, valuesIn } from "../../engine/link.js";
import { descriptionOf, MODE_NAMES, type OptionName, type OptionValues } from "../../engine/options.js";
import { EMPTY_STATE, mapModes, modeOf, modeStateOf, type State, valuesOf } from "./state.js";
import { differingNames, inScope, merge, pick, withoutEmpty } from "./values.js";

/** In a link, `algorithm` applies only to the link's mode, and the other method options apply to every mode. */
const impliedBaseMethod = (values: OptionValues) =>
  merge(inScope(values, "method"), { algorithm: undefined });

/** The full page is always editable, so `editable` is written only in a link with `embed`. */
const belongsInLink = (state: State, name: OptionName) => name !== "editable" || "embed" in state.view;

/**
 * The options to share with someone else. They leave out the other tabs, and the moves that the user has undone.
 * While the answer is hidden they leave out the game and the path too, so that an exercise is handed out unsolved.
 */
export function sharedValuesOf(state: State): OptionValues {
  const values = merge(
    valuesOf(state),
    "hideAnswer" in state.view ? { played: undefined, path: undefined } : {},
  );
  return pick(values, (name) => belongsInLink(state, name) && !descriptionOf(name).isLinkOnly);
}

const HIDDEN_WITH_ANSWER: OptionName[] = ["undone", "pasted", "letters", "path", "bestPath", "bestRound"];

/** The state without the moves that are off the board and could give a hidden answer away. */
export const withoutHiddenMoves = (state: State): State =>
  "hideAnswer" in state.view
    ? { ...state, work: pick(state.work, (name) => !HIDDEN_WITH_ANSWER.includes(name)) }
    : state;

/** Writes the whole state. The options of the modes that are not shown get a prefix, as in "search-step". */
export function addressOf(state: State): string {
  const shown = pick(valuesOf(state), (name) => belongsInLink(state, name));
  const baseMethod: OptionValues = state.baseMethod;
  const unimplied = differingNames(baseMethod, impliedBaseMethod(shown)).map((name) => [
    name,
    baseMethod[name] ?? "",
  ]);
  const others = MODE_NAMES.filter((mode) => mode !== modeOf(state));
  return fragmentOf([
    ...pairsOf(shown),
    ...pairsOf(Object.fromEntries(unimplied), "base-"),
    ...others.flatMap((mode) => pairsOf(state.modeStates[mode], `${mode}-`)),
  ]);
}

/** `defaultPuzzle` is used if the link has no start. */
export function parseAddress(
  fragment: string,
  defaultPuzzle: OptionValues<"puzzle"> = EMPTY_STATE.puzzle,
): State {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const given = valuesIn(parameters);
  const values = withoutEmpty({
    ...(!("start" in given) && defaultPuzzle),
    ...(!("embed" in given) && { editable: "" }),
    ...given,
  });
  const baseMethod = inScope(
    withoutEmpty({ ...impliedBaseMethod(values), ...valuesIn(parameters, "base-") }),
    "method",
  );
  const puzzle = inScope(values, "puzzle");
  const work = inScope(values, "work");
  const view = inScope(values, "view", "limit");
  const shown = modeOf({ ...EMPTY_STATE, view });
  const modeStates = mapModes((mode) =>
    mode === shown
      ? modeStateOf(values, baseMethod)
      : inScope(valuesIn(parameters, `${mode}-`), "method", "place"),
  );
  return { puzzle, work, view, baseMethod, modeStates };
}

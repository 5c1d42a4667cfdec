// The menus that say how a search runs. Each is offered only where it changes something.
import { html, nothing } from "lit";
import { choicesOf, menu } from "../../core/controls.js";
import type { Algorithm, Answer, Heuristic, Shape } from "../../engine/core.js";
import type { OptionValues } from "../../engine/options.js";
import { isInformed } from "../../features/search/recording.js";
import type { Messages } from "../../messages/en.js";
import { algorithmOf, chooseAlgorithm, heuristicOf, normalise } from "../state/method.js";
import type { ViewProps } from "../view.js";

const HIDDEN = { isLabelHidden: true };

const ordersOf = (letters: string): string[] =>
  letters.length === 1
    ? [letters]
    : [...letters].flatMap((first) => ordersOf(letters.replace(first, "")).map((rest) => first + rest));

/** The distance has its name only on a frame of tiles. */
export const heuristicNames = ({ kind }: Shape, { lesson }: Messages): Record<Heuristic, string> => ({
  manhattan: lesson.distances[kind],
  misplaced: lesson.misplaced(kind === "tiles"),
  none: lesson.noEstimate,
});

/** The IDA* that `auto` chooses is not the lesson's. */
export const searchName = (ran: Answer["algorithm"], isAuto: boolean, text: Messages): string =>
  ran === "beam" ? text.answer.beam : ran === "idastar" && isAuto ? text.answer.guided : text.algorithms[ran];

const setter =
  ({ session }: ViewProps) =>
  (method: OptionValues<"method">) =>
    session.dispatch({ type: "method", method });

export function algorithmMenus(props: ViewProps) {
  const { session, puzzle, text } = props;
  const [set, algorithm] = [setter(props), algorithmOf(session.values)];
  const choose = (chosen: Algorithm) => set(chooseAlgorithm(chosen, session.values));
  return html`<div class="settings">${menu(text.lesson.algorithm, choicesOf(text.algorithms), algorithm, choose, HIDDEN)}
    ${isInformed(algorithm) ? menu(text.lesson.heuristic, choicesOf(heuristicNames(puzzle.shape, text)), heuristicOf(session.values), (heuristic) => set({ heuristic }), HIDDEN) : nothing}</div>`;
}

/** Where several searches run, each has its own goal test until the reader chooses one. */
export function methodMenus(props: ViewProps, searches: "several" | Algorithm) {
  const { session, puzzle, text } = props;
  const { order = "ULRD", goalTest = searches === "several" ? "" : "generate" } = session.values;
  const [set, { directions }] = [setter(props), puzzle.shape];
  const given = [...normalise(order).toUpperCase().padStart(3, "U").padEnd(4, "D")].filter((letter) =>
    directions.includes(letter),
  );
  const orders = ordersOf(directions).map((letters) => [letters, letters] as const);
  const tests = { ...(searches === "several" && { "": text.lesson.usualTest }), ...text.lesson.goalTests };
  return html`${directions ? menu(text.lesson.order, orders, given.join(""), (letters) => set({ order: letters })) : nothing}
    ${searches === "bidirectional" ? nothing : menu<string>(text.lesson.goalTest, Object.entries(tests), normalise(goalTest), (when) => set({ goalTest: when || undefined }))}`;
}

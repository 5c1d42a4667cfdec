// What stands between the answer and the board: what is wrong, why there is no route, and whose answer it is.
import { html, nothing } from "lit";
import { button } from "../../core/controls.js";
import { ALGORITHMS } from "../../engine/core.js";
import { worded } from "../../engine/error.js";
import { wordOf } from "../state/method.js";
import { fieldOf } from "../state/request.js";
import { modeOf } from "../state/state.js";
import { faultOf } from "../state/validation.js";
import type { Scene } from "../view.js";
import { obstacle } from "./no-route.js";
import "../../features/lists/list-view.js";

function errorOf({ session, outcome, editable, hideAnswer }: Scene) {
  if (outcome.state === "unreadable" && !(editable && fieldOf(outcome.error))) return outcome.error;
  // A search that stops short says how many moves it has ruled out.
  const isTold = outcome.state === "failed" && !hideAnswer && outcome.error.reason !== "no-path-yet";
  return faultOf(session) ?? (isTold ? outcome.error : undefined);
}

/** The lesson and the quiz name their algorithm. Elsewhere one that was asked for is named, with the way back. */
function chosenAlgorithm({ session, answer, text, editable, offered, hideAnswer }: Scene) {
  const algorithm = ALGORITHMS.find((name) => name === wordOf(session.values.algorithm));
  if (!algorithm || ["search", "quiz"].includes(modeOf(session.state)) || !(editable || offered.length > 1))
    return nothing;
  const back = () => session.dispatch({ type: "method", method: { algorithm: undefined } });
  return html`<div class="notice chosen" part="notice">
    <p>${text.answer.chosen(text.algorithms[algorithm])}</p>${button(answer?.optimal || hideAnswer ? text.answer.usualSearch : text.answer.showFewest, back)}
  </div>`;
}

/** What the reading assumed or left out. That another goal has a route is said with why this one has none. */
function notes({ loaded, text }: Scene) {
  const shown = loaded?.puzzle.notes.filter(({ code }) => code !== "other-goal") ?? [];
  if (shown.length === 0) return nothing;
  return html`<div class="notice notes" part="notice notes">${shown.map((note) => html`<p>${worded(note, text)}</p>`)}</div>`;
}

export function notices(scene: Scene) {
  const error = errorOf(scene);
  return html`${error ? html`<div class="notice wrong" part="error" role="alert"><p>${worded(error, scene.text)}</p></div>` : nothing}
    <hopslide-cases .scene=${scene}></hopslide-cases>${notes(scene)}${chosenAlgorithm(scene)}${modeOf(scene.session.state) === "search" ? nothing : obstacle(scene)}`;
}

// The line that says how many moves, or why there is no such number.
import { html, nothing, type TemplateResult } from "lit";
import type { RoutedAnswer } from "../engine/core.js";
import { worded } from "../engine/error.js";
import { wordOf } from "../model/method.js";
import type { Scene } from "../modes/mode.js";
import { button } from "../views/controls.js";
import { thumbnail } from "../views/drawing.js";
import { icon } from "../views/icons.js";

/** The answer in a few words, a line about it, and perhaps a button. */
interface Verdict {
  main: string;
  detail?: string;
  /** What the search cost, where there is room to say. */
  effort?: string;
  action?: TemplateResult;
}

function solved(
  { moves, optimal, algorithm, stats }: RoutedAnswer,
  { loaded, text, editable }: Scene,
): Verdict {
  const words = text.answer;
  if (moves < 0) return { main: words.noRoute, detail: words.judgeSays };
  if (moves === 0) return { main: words.moves(0), detail: words.solved };
  const isGuided = algorithm === "idastar" && wordOf(loaded?.question.algorithm) !== algorithm;
  return {
    main: words.moves(moves),
    detail: optimal ? words.fewest : words.unproved,
    effort: editable
      ? words.effort(isGuided ? words.guided : text.algorithms[algorithm], stats.expanded)
      : undefined,
  };
}

export function verdictOf(scene: Scene): Verdict {
  const { session, outcome, hideAnswer, editable } = scene;
  const text = scene.text.answer;
  const reveal = () => session.dispatch({ type: "view", view: { hideAnswer: undefined } });

  if (outcome.state === "reading") return { main: text.searching };
  if (outcome.state === "unreadable")
    return { main: text.unread, detail: editable ? worded(outcome.error, scene.text) : "" };
  if (hideAnswer) return { main: text.hidden, detail: text.guess, action: button(text.reveal, reveal) };
  switch (outcome.state) {
    case "searching":
      return outcome.progress
        ? {
            main: text.searching,
            detail: text.progress(outcome.progress),
            action: button(text.stop, () => session.answers.stop()),
          }
        : { main: text.searching };
    case "stopped":
      return {
        main: text.atLeast(outcome.progress?.atLeast ?? 0),
        detail: text.stopped,
        action: button(text.resume, () => session.answers.resume()),
      };
    case "failed":
      return { main: text.atLeast(Number(outcome.error.details.atLeast ?? 0)), detail: text.stopped };
    case "solved":
      return solved(outcome.answer, scene);
  }
}

export function answerLine(scene: Scene) {
  const { puzzle, text, outcome } = scene;
  const { main, detail = "", effort, action } = verdictOf(scene);
  const end = (name: "start" | "goal") =>
    html`<figure>${thumbnail(puzzle.shape, puzzle[name].cells, text)}<figcaption>${text[name]}</figcaption></figure>`;
  return html`<div class="answer ${scene.hideAnswer && outcome.loaded ? "asking" : ""}" part="answer">
    <div class="headline" role="status" aria-live=${outcome.state === "searching" ? "off" : "polite"}><strong>${main}</strong> <span title=${detail}>${detail}${effort ? html`<span class="effort"> &middot; ${effort}</span>` : nothing}</span></div>${action}
    ${outcome.state === "unreadable" ? nothing : html`<div class="ends">${end("start")}${icon("arrow")}${end("goal")}</div>`}
  </div>`;
}

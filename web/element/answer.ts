// The line that says how many moves, or why there is no such number.
import { html, nothing, type TemplateResult } from "lit";
import { type HopslideError, worded } from "../engine/error.js";
import type { Messages } from "../messages/en.js";
import type { Session } from "../model/session.js";
import type { Scene } from "../modes/mode.js";
import { button } from "../views/controls.js";
import { thumbnail } from "../views/drawing.js";
import { icon } from "../views/icons.js";

const LEAST_WIDTH_FOR_EFFORT = 480;

/** The answer in a few words, a line about it, and perhaps a button. */
type Verdict = [main: string, detail?: string, action?: TemplateResult | typeof nothing];

export function verdict(
  session: Session,
  { text: all, hideAnswer, editable, width, change }: Scene,
): Verdict {
  const { result, loaded } = session;
  const text = all.answer;

  if (!loaded) return session.error ? ["–", editable ? worded(session.error, all) : ""] : [text.searching];
  if (hideAnswer) return [text.hidden, text.guess, button(text.reveal, () => change({ hideAnswer: false }))];
  switch (result.state) {
    case "searching":
      return result.progress
        ? [text.searching, text.progress(result.progress), button(text.stop, () => session.stop())]
        : [text.searching];
    case "stopped":
      return [
        text.atLeast(result.progress?.atLeast ?? 0),
        text.stopped,
        button(text.resume, () => session.solve(loaded)),
      ];
    case "failed":
      return [text.atLeast(Number(result.error.details.atLeast ?? 0)), text.stopped];
    case "solved": {
      const { moves, optimal, algorithm, stats } = result.answer;
      if (moves < 0) return [text.noRoute, text.judgeSays];
      const claim = optimal ? text.fewest : text.unproved;
      const effort = text.effort(
        algorithm === "idastar" && loaded.options.algorithm !== algorithm
          ? text.guided
          : all.algorithms[algorithm],
        stats.expanded,
      );
      const shorten =
        !optimal && editable
          ? button(text.showFewest, () => change({ algorithm: undefined, step: 0 }))
          : nothing;
      return [
        text.moves(moves),
        moves === 0
          ? text.solved
          : editable && width > LEAST_WIDTH_FOR_EFFORT
            ? `${claim} · ${effort}`
            : claim,
        shorten,
      ];
    }
  }
}

export function answerLine(session: Session, scene: Scene) {
  const { puzzle, text } = scene;
  const [main, detail = "", action = nothing] = verdict(session, scene);
  const end = (name: "start" | "goal") =>
    html`<figure>${thumbnail(puzzle.shape, puzzle[name].cells, text)}<figcaption>${text[name]}</figcaption></figure>`;
  return html`<div class="answer" part="answer">
    <div class="headline" role="status" aria-live=${session.result.state === "searching" ? "off" : "polite"}><strong>${main}</strong> <span title=${detail}>${detail}</span></div>${action}
    ${session.error && !session.loaded ? nothing : html`<div class="ends">${end("start")}${icon("arrow")}${end("goal")}</div>`}
  </div>`;
}

export const problem = (error: HopslideError, text: Messages) =>
  html`<div class="notice wrong" part="error" role="alert"><p>${worded(error, text)}</p></div>`;

/** Why there is no route, and the ways to get one. */
export function obstacleNotice({ puzzle, text, hideAnswer, editable, change }: Scene) {
  const { obstacle, reachableGoal, repairedStart, goalAssumed, goal } = puzzle;
  if (!obstacle || hideAnswer) return nothing;
  const repair = () => change({ start: repairedStart, goal: goal.text, step: 0 });
  const offer =
    reachableGoal &&
    button(
      text.answer.useGoal(text.goalNames[reachableGoal]),
      () => change({ goal: reachableGoal, step: 0 }),
      { isPrimary: goalAssumed },
    );
  return html`<div class="notice" part="notice">
    <p>${text.obstacles[obstacle.kind](obstacle)}</p>
    ${editable ? html`<div class="row">${button(text.answer.repair[obstacle.kind], repair)}${offer || nothing}</div>` : nothing}
  </div>`;
}

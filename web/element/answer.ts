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

function headline(main: string, detail: string, isLive: boolean) {
  return html`<div class="headline" role="status" aria-live=${isLive ? "polite" : "off"}><strong>${main}</strong> <span title=${detail}>${detail}</span></div>`;
}

function verdict(
  session: Session,
  { text: all, hideAnswer, editable, width, change }: Scene,
): TemplateResult {
  const { result, loaded } = session;
  const text = all.answer;
  const say = (main: string, detail = "", action: TemplateResult | typeof nothing = nothing) =>
    html`${headline(main, detail, result.state !== "searching")}${action}`;

  if (!loaded)
    return session.error ? say("–", editable ? worded(session.error, all) : "") : say(text.searching);
  if (hideAnswer)
    return say(
      text.hidden,
      text.guess,
      button(text.reveal, () => change({ hideAnswer: false })),
    );
  switch (result.state) {
    case "searching":
      return result.progress
        ? say(
            text.searching,
            text.progress(result.progress),
            button(text.stop, () => session.stop()),
          )
        : say(text.searching);
    case "stopped":
      return say(
        text.atLeast(result.progress?.atLeast ?? 0),
        text.stopped,
        button(text.resume, () => session.solve(loaded)),
      );
    case "failed":
      return say(text.atLeast(Number(result.error.details.atLeast ?? 0)), text.stopped);
    case "solved": {
      const { moves, optimal, algorithm, stats } = result.answer;
      if (moves < 0) return say(text.noRoute, text.judgeSays);
      const claim = optimal ? text.fewest : text.unproved;
      const effort = text.effort(all.algorithms[algorithm], stats.expanded);
      const shorten =
        !optimal && editable
          ? button(text.showFewest, () => change({ algorithm: undefined, step: 0 }))
          : nothing;
      return say(
        text.moves(moves),
        moves === 0
          ? text.solved
          : editable && width > LEAST_WIDTH_FOR_EFFORT
            ? `${claim} · ${effort}`
            : claim,
        shorten,
      );
    }
  }
}

export function answerLine(session: Session, scene: Scene) {
  const { puzzle, text } = scene;
  const end = (name: "start" | "goal") =>
    html`<figure>${thumbnail(puzzle.shape, puzzle[name].cells, text)}<figcaption>${text[name]}</figcaption></figure>`;
  return html`<div class="answer" part="answer">
    ${verdict(session, scene)}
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

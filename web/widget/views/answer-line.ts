// The line that says how many moves, or why there is no such number.
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../core/controls.js";
import { thumbnail } from "../../core/drawing.js";
import { icon } from "../../core/icons.js";
import { isEngineFailure, messageOf } from "../../engine/error.js";
import type { SolveResult } from "../../engine/types/solve.js";
import { normalise } from "../state/method.js";
import type { ViewProps } from "../view.js";
import { searchName } from "./method-menus.js";

/** The answer in a few words, a line about it, and perhaps a button. */
interface Summary {
  main: string;
  detail?: string;
  /** What the search cost, where there is room to say. */
  effort?: string;
  action?: TemplateResult;
}

function solved(answer: SolveResult, { parsed, solveState, text, editable }: ViewProps): Summary {
  const { moves, optimal, atLeast, round, algorithm, stats } = answer;
  const words = text.answer;
  if (moves < 0) return { main: words.noRoute, detail: editable ? words.judgeSays : undefined };
  if (moves === 0) return { main: words.moves(0), detail: words.solved };
  const name = searchName(algorithm, normalise(parsed?.request.algorithm) !== algorithm, text);
  return {
    main: words.moves(moves),
    detail: optimal
      ? words.fewest
      : round === undefined
        ? words.unproved
        : (solveState.best?.optimal ? words.fewestIs : words.bound)(atLeast),
    effort: editable && stats.expanded > 0 ? words.effort(name, stats.expanded) : undefined,
  };
}

export function summaryOf(props: ViewProps): Summary {
  const { session, solveState, hideAnswer, editable } = props;
  const text = props.text.answer;
  const reveal = () => session.dispatch({ type: "view", view: { hideAnswer: undefined } });

  if (solveState.state === "reading") return { main: text.searching };
  if (solveState.state === "unreadable")
    return { main: text.unread, detail: editable ? messageOf(solveState.error, props.text) : "" };
  if (hideAnswer) return { main: text.hidden, detail: text.guess, action: button(text.reveal, reveal) };

  const [{ state, best, progress }, { answer }] = [solveState, props];
  const stop = button(text.stop, () => session.stop());
  const more = button(text.resume, () => session.keepLooking());
  if (answer && state === "searching")
    return { ...solved(answer, props), effort: answer.optimal ? undefined : text.looking, action: stop };
  if (answer)
    return { ...solved(answer, props), action: best?.round === undefined || best.optimal ? undefined : more };
  if (state === "searching")
    return {
      main: text.searching,
      ...(progress && {
        detail: best
          ? text.refinding(Math.min(99, Math.floor((100 * (progress.round ?? 0)) / Number(session.round))))
          : text.progress(progress),
        action: stop,
      }),
    };
  const error = "error" in solveState ? solveState.error : undefined;
  const atLeast = Number(error?.details.atLeast ?? progress?.atLeast ?? 0);
  if (error?.reason === "no-path-yet")
    return { main: text.noPathYet, detail: text.ifAny(atLeast), action: more };
  const canGoOn = !error || isEngineFailure(error);
  return { main: text.atLeast(atLeast), detail: text.stopped, action: canGoOn ? more : undefined };
}

export function answerLine(props: ViewProps) {
  const { puzzle, text, solveState } = props;
  const { main, detail = "", effort, action } = summaryOf(props);
  const end = (name: "start" | "goal") =>
    html`<figure>${thumbnail(puzzle.shape, puzzle[name].cells, text)}<figcaption>${text[name]}</figcaption></figure>`;
  return html`<div class="answer ${props.hideAnswer && solveState.parsed ? "asking" : ""}" part="answer">
    <div class="headline" role="status" aria-live=${solveState.state === "searching" ? "off" : "polite"}><strong>${main}</strong> <span title=${detail}>${detail}${effort ? html`<span class="effort"> &middot; ${effort}</span>` : nothing}</span></div>${action}
    ${solveState.state === "unreadable" ? nothing : html`<div class="ends">${end("start")}${icon("arrow")}${end("goal")}</div>`}
  </div>`;
}

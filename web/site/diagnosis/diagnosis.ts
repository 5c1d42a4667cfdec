import { html, nothing } from "lit";
import { button } from "../../core/controls.js";
import { moveName, thumbnail } from "../../core/drawing.js";
import { define, LightElement } from "../../core/light-element.js";
import { stepsOf } from "../../core/path.js";
import { diagnoseRuns, type Run } from "../../engine/diagnose.js";
import { asHopslideError, HopslideError, messageOf } from "../../engine/error.js";
import { linkOf } from "../../engine/link.js";
import type { DiagnosisData } from "../../engine/types/diagnose.js";
import type { ContestKind } from "../../engine/types/puzzle.js";
import { LatestTask } from "../../widget/latest-task.js";
import { copyable } from "../../widget/views/copyable.js";
import { collapsible, type Site } from "../card.js";
import { codeOf, codeTabs } from "../contest/programs.js";
import { suggestedFixFor } from "./fixes.js";
import { runsIn, withRuns } from "./runs.js";
import { testCases } from "./test-cases.js";

/** Asks a student to run their program on one input after another, until its mistake is identified. */
class Diagnosis extends LightElement {
  static override properties = { site: { attribute: false }, kind: {}, result: { state: true } };

  declare site: Site;
  declare kind: ContestKind;
  /** The last diagnosis, with the runs that it was made from. */
  private result?: { runsKey: string; runs: Run[]; diagnosisData: DiagnosisData | HopslideError };
  private requestedKey?: string;
  private needsFocus = false;
  private readonly task = new LatestTask();

  private get runs(): Run[] {
    return runsIn(this.site.session.values.runs, this.kind);
  }

  private get runsKey(): string {
    return JSON.stringify([this.kind, this.runs]);
  }

  private write(runs: Run[]): void {
    const { session } = this.site;
    this.needsFocus = true;
    session.dispatch({ type: "view", view: { runs: withRuns(session.values.runs, this.kind, runs) } });
  }

  protected override willUpdate(): void {
    const { runsKey, runs } = this;
    if (runsKey === this.requestedKey) return;
    this.requestedKey = runsKey;
    this.task.start(async (signal) => {
      this.result = {
        runsKey,
        runs,
        diagnosisData: await diagnoseRuns(this.kind, runs, signal).catch(asHopslideError),
      };
    });
  }

  protected override updated(): void {
    if (!this.needsFocus || this.result?.runsKey !== this.runsKey) return;
    this.needsFocus = false;
    this.querySelector<HTMLElement>("input, .verdict h3")?.focus();
  }

  private question(input: string, runs: Run[]) {
    const { page, text } = this.site;
    const messages = page.diagnosis;
    const answer = (outcome: Omit<Run, "input">) => {
      // Ignore a second press while the next input is being chosen. It would count as the answer to that input.
      if (this.result?.runsKey !== this.runsKey) return;
      this.querySelector("form")?.reset();
      this.write([...runs, { input, ...outcome }]);
    };
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      answer({ output: this.querySelector("input")?.value });
    };
    return html`<h3>${messages.prompt(runs.length + 1)}</h3>
      ${copyable(messages.input, input, text)}
      <form class="row" @submit=${submit}>
        <label class="field"><span>${messages.printed}</span><input type="text" required maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
        <button class="primary">${messages.go}</button>
      </form>
      <div class="row">${button(messages.crashed, () => answer({ failure: "crash" }))}${button(messages.slow, () => answer({ failure: "time" }))}${button(messages.silent, () => answer({ output: "" }))}</div>`;
  }

  private outcomeOf({ output, failure }: Run): string {
    const messages = this.site.page.diagnosis;
    if (failure) return failure === "crash" ? messages.crashed : messages.slow;
    return output || messages.silent;
  }

  private counterexample(
    { run, puzzle, moves, route, isIllegal, marked }: NonNullable<DiagnosisData["counterexample"]>,
    runs: Run[],
  ) {
    const { page, text } = this.site;
    const messages = page.diagnosis;
    const { shape, start, goal, unsolvable } = puzzle;
    const steps = route.length > 0 ? stepsOf(start.cells, route, 0, route.length - 1) : [];
    const before = steps[marked - 1]?.cells;
    const move = before && moveName(shape, before, route[marked] ?? 0, text);
    const failed = runs[run];
    let explanation = unsolvable ? text.unsolvableReasons[unsolvable.kind](unsolvable) : messages.shortest;
    if (move) explanation = messages.missesMove(marked, move);
    if (isIllegal) explanation = messages.illegal(marked);
    return html`<p>${messages.onInput} <a href=${linkOf({ start: start.text, goal: goal.text, lang: this.site.values.lang, runs: this.site.values.runs, code: this.site.values.code })} @click=${() => scrollTo({ top: 0 })}><code>${start.text} ${goal.text}</code></a>
        ${messages.compared(moves, failed ? this.outcomeOf(failed) : "")}</p>
      <p>${explanation}</p>
      <ol class="path ${shape.rows === 1 ? "single-row" : ""}">${steps.map(
        ({ step, cells, move: made }) =>
          html`<li class=${step > 0 && step === marked ? (isIllegal ? "illegal" : "missed") : ""}>${thumbnail(shape, cells, text, made?.to)}<span>${step === 0 ? text.start : step === marked && isIllegal ? `${step} ${messages.notLegal}` : step}</span></li>`,
      )}</ol>`;
  }

  private verdict({ mistake, counterexample }: DiagnosisData, runs: Run[]) {
    const { site, kind } = this;
    const messages = site.page.diagnosis;
    const fallback = mistake === "negative-index" ? "python" : "cpp";
    return html`<div class="verdict">
      <h3 tabindex="-1">${mistake ? site.page.mistakes[mistake] : counterexample ? messages.unknown : messages.right}</h3>
      ${counterexample ? this.counterexample(counterexample, runs) : html`<p>${messages.lookElsewhere}</p>`}
      ${mistake ? html`${codeTabs(site, fallback)}${copyable(messages.fix, suggestedFixFor(mistake, kind, codeOf(site, fallback)), site.text)}` : nothing}
    </div>`;
  }

  override render() {
    const { site, kind } = this;
    const { diagnosisData, runs = [] } = this.result ?? {};
    const messages = site.page.diagnosis;
    const body =
      diagnosisData instanceof HopslideError
        ? html`<p class="warning" role="alert">${messageOf(diagnosisData, site.text)}</p>`
        : diagnosisData &&
          (diagnosisData.next ? this.question(diagnosisData.next, runs) : this.verdict(diagnosisData, runs));
    const nonNumericOutput =
      diagnosisData && "nonNumericRun" in diagnosisData && runs[diagnosisData.nonNumericRun ?? -1]?.output;
    const pastRuns = html`${nonNumericOutput ? html`<p class="warning">${messages.noNumber(nonNumericOutput)}</p>` : nothing}<ol class="runs" aria-label=${messages.soFar}>${runs.map((run) => html`<li><code>${run.input.trim().replace("\n", " ")}</code> &rarr; ${this.outcomeOf(run)}</li>`)}</ol>
      <div class="row">${button(messages.back, () => this.write(runs.slice(0, -1)), { icon: "undo" })}${button(messages.again, () => this.write([]), { icon: "restart" })}</div>`;
    return html`<p class="small-print">${site.page.contest.problems[kind].name}</p>${body ?? html`<p role="status">${site.page.thinking}</p>`}${runs.length > 0 ? pastRuns : nothing}
      ${collapsible(messages.more, testCases(site, kind))}`;
  }
}

define("hopslide-diagnosis", Diagnosis);

export const diagnosis = (site: Site, kind: ContestKind) =>
  html`<hopslide-diagnosis .site=${site} .kind=${kind}></hopslide-diagnosis>`;

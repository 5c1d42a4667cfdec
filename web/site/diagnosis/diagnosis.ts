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
import { fold, type Site } from "../card.js";
import { codeOf, codeTabs } from "../contest/programs.js";
import { suggestedFixFor } from "./fixes.js";
import { runsIn, withRuns } from "./runs.js";
import { testCases } from "./test-cases.js";

/** Has a student run their program on one input after another, until its mistake is known. */
class Diagnosis extends LightElement {
  static override properties = { site: { attribute: false }, kind: {}, found: { state: true } };

  declare site: Site;
  declare kind: ContestKind;
  /** With the runs that it is about. */
  private found?: { subject: string; runs: Run[]; finding: DiagnosisData | HopslideError };
  private asked?: string;
  private needsFocus = false;
  private readonly asking = new LatestTask();

  private get runs(): Run[] {
    return runsIn(this.site.session.values.runs, this.kind);
  }

  private get subject(): string {
    return JSON.stringify([this.kind, this.runs]);
  }

  private write(runs: Run[]): void {
    const { session } = this.site;
    this.needsFocus = true;
    session.dispatch({ type: "view", view: { runs: withRuns(session.values.runs, this.kind, runs) } });
  }

  protected override willUpdate(): void {
    const { subject, runs } = this;
    if (subject === this.asked) return;
    this.asked = subject;
    this.asking.start(async (signal) => {
      this.found = {
        subject,
        runs,
        finding: await diagnoseRuns(this.kind, runs, signal).catch(asHopslideError),
      };
    });
  }

  protected override updated(): void {
    if (!this.needsFocus || this.found?.subject !== this.subject) return;
    this.needsFocus = false;
    this.querySelector<HTMLElement>("input, .verdict h3")?.focus();
  }

  private question(input: string, runs: Run[]) {
    const { page, text } = this.site;
    const words = page.diagnosis;
    const answer = (outcome: Omit<Run, "input">) => {
      // A second press, while the next input is being chosen, would be taken for an answer to that one.
      if (this.found?.subject !== this.subject) return;
      this.querySelector("form")?.reset();
      this.write([...runs, { input, ...outcome }]);
    };
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      answer({ output: this.querySelector("input")?.value });
    };
    return html`<h3>${words.ask(runs.length + 1)}</h3>
      ${copyable(words.input, input, text)}
      <form class="row" @submit=${submit}>
        <label class="field"><span>${words.printed}</span><input type="text" required maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
        <button class="primary">${words.go}</button>
      </form>
      <div class="row">${button(words.crashed, () => answer({ failure: "crash" }))}${button(words.slow, () => answer({ failure: "time" }))}${button(words.silent, () => answer({ output: "" }))}</div>`;
  }

  private outcomeOf({ output, failure }: Run): string {
    const words = this.site.page.diagnosis;
    return failure ? (failure === "crash" ? words.crashed : words.slow) : output || words.silent;
  }

  private counterexample(
    { run, puzzle, moves, route, isIllegal, marked }: NonNullable<DiagnosisData["counterexample"]>,
    runs: Run[],
  ) {
    const { page, text } = this.site;
    const words = page.diagnosis;
    const { shape, start, goal, unsolvable } = puzzle;
    const steps = route.length > 0 ? stepsOf(start.cells, route, 0, route.length - 1) : [];
    const before = steps[marked - 1]?.cells;
    const move = before && moveName(shape, before, route[marked] ?? 0, text);
    const failed = runs[run];
    return html`<p>${words.onInput} <a href=${linkOf({ start: start.text, goal: goal.text, lang: this.site.values.lang, runs: this.site.values.runs, code: this.site.values.code })} @click=${() => scrollTo({ top: 0 })}><code>${start.text} ${goal.text}</code></a>
        ${words.compared(moves, failed ? this.outcomeOf(failed) : "")}</p>
      <p>${isIllegal ? words.illegal(marked) : move ? words.lacks(marked, move) : unsolvable ? text.unsolvableReasons[unsolvable.kind](unsolvable) : words.shortest}</p>
      <ol class="path ${shape.rows === 1 ? "flat" : ""}">${steps.map(
        ({ step, cells, move: made }) =>
          html`<li class=${step > 0 && step === marked ? (isIllegal ? "illegal" : "lacking") : ""}>${thumbnail(shape, cells, text, made?.to)}<span>${step === 0 ? text.start : step === marked && isIllegal ? `${step} ${words.notLegal}` : step}</span></li>`,
      )}</ol>`;
  }

  private verdict({ mistake, counterexample }: DiagnosisData, runs: Run[]) {
    const { site, kind } = this;
    const words = site.page.diagnosis;
    const usual = mistake === "negative-index" ? "python" : "cpp";
    return html`<div class="verdict">
      <h3 tabindex="-1">${mistake ? site.page.mistakes[mistake] : counterexample ? words.unknown : words.right}</h3>
      ${counterexample ? this.counterexample(counterexample, runs) : html`<p>${words.elsewhere}</p>`}
      ${mistake ? html`${codeTabs(site, usual)}${copyable(words.fix, suggestedFixFor(mistake, kind, codeOf(site, usual)), site.text)}` : nothing}
    </div>`;
  }

  override render() {
    const { site, kind } = this;
    const { finding, runs = [] } = this.found ?? {};
    const words = site.page.diagnosis;
    const body =
      finding instanceof HopslideError
        ? html`<p class="warning" role="alert">${messageOf(finding, site.text)}</p>`
        : finding && (finding.next ? this.question(finding.next, runs) : this.verdict(finding, runs));
    const odd = finding && "nonNumericRun" in finding && runs[finding.nonNumericRun ?? -1]?.output;
    const past = html`${odd ? html`<p class="warning">${words.noNumber(odd)}</p>` : nothing}<ol class="runs" aria-label=${words.soFar}>${runs.map((run) => html`<li><code>${run.input.trim().replace("\n", " ")}</code> &rarr; ${this.outcomeOf(run)}</li>`)}</ol>
      <div class="row">${button(words.back, () => this.write(runs.slice(0, -1)), { icon: "undo" })}${button(words.again, () => this.write([]), { icon: "restart" })}</div>`;
    return html`<p class="aside">${site.page.contest.problems[kind].name}</p>${body ?? html`<p role="status">${site.page.thinking}</p>`}${runs.length > 0 ? past : nothing}
      ${fold(words.more, testCases(site, kind))}`;
  }
}

define("hopslide-diagnosis", Diagnosis);

export const diagnosis = (site: Site, kind: ContestKind) =>
  html`<hopslide-diagnosis .site=${site} .kind=${kind}></hopslide-diagnosis>`;

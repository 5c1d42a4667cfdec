import { html, nothing } from "lit";
import { button } from "../../core/controls.js";
import { thumbnail } from "../../core/drawing.js";
import { icon } from "../../core/icons.js";
import { define } from "../../core/light-element.js";
import { gapOf } from "../../core/path.js";
import { asHopslideError, type HopslideError, messageOf } from "../../engine/error.js";
import { count } from "../../engine/format.js";
import { LatestTask } from "../../widget/latest-task.js";
import { inTab } from "../../widget/state/actions.js";
import type { ParsedPuzzle } from "../../widget/state/request.js";
import { cursorOf } from "../../widget/state/state.js";
import { Mode } from "../../widget/view.js";
import { algorithmMenus } from "../search/algorithm.js";
import { recordSearch, stepOf } from "../search/lesson.js";
import { outcomeName } from "../search/panels/panels.js";
import { hasStack, isDeepening, isInformed, lastStepOf } from "../search/recording.js";
import { treeView } from "../search/tree/tree-view.js";
import { type Question, questionsOf } from "./questions.js";
import type { Messages } from "./wording.js";

/** Ends `answers` once the reader has seen how the last of them went. */
const READ = "-";

/** The reader predicts the search's next step. */
class Quiz extends Mode<Messages> {
  protected readonly player = undefined;
  private questions?: Question[] | HopslideError;
  private from = 0;
  private lastAsked = 0;
  private isLast = true;
  private needsFocus = false;
  private readonly asking = new LatestTask();

  private get given(): number[] {
    return Array.from(this.values.answers?.match(/\d/g) ?? [], Number);
  }

  /** The question on show, and the answer to it if it has one. Past the last there is none. */
  private get standing() {
    const questions = Array.isArray(this.questions) ? this.questions : [];
    const given = this.given.slice(0, questions.length);
    const at = given.length - Number(given.length > 0 && !this.values.answers?.endsWith(READ));
    const score = given.filter((choice, nth) => choice === questions[nth]?.right).length;
    return { questions, at, question: questions[at], answer: given[at], score, answered: given.length };
  }

  private write(answers: string, step?: number): void {
    this.needsFocus = true;
    const changes = { answers: answers || undefined, ...(step && { step: String(step) }) };
    this.props.session.dispatch({ type: "feature", apply: (state) => inTab(state, changes) });
  }

  private choose(choice: number): boolean {
    const { question, answer } = this.standing;
    const isOpen = question !== undefined && answer === undefined && choice < question.choices.length;
    if (isOpen) this.write(this.given.join("") + choice);
    return isOpen;
  }

  private goOn(): boolean {
    const isAnswered = this.standing.answer !== undefined;
    if (isAnswered) this.write(this.given.join("") + READ);
    return isAnswered;
  }

  takeKey({ key }: KeyboardEvent): boolean {
    return /^[1-9]$/.test(key)
      ? this.choose(Number(key) - 1)
      : ["ArrowRight", "PageDown"].includes(key) && this.goOn();
  }

  protected override start(parsed?: ParsedPuzzle): void {
    this.questions = undefined;
    this.from = cursorOf(this.values).step;
    if (!parsed) return;
    this.asking.start(async (signal) => {
      const ask = async () => {
        const recording = await recordSearch(parsed, signal);
        const questions = await questionsOf(recording, this.from, (step) => stepOf(parsed, step, signal));
        this.lastAsked = questions[questions.length - 1]?.after.step ?? 0;
        this.isLast = this.lastAsked + 1 >= lastStepOf(recording.tree);
        return questions;
      };
      this.questions = await ask().catch(asHopslideError);
      this.requestUpdate();
    });
  }

  protected override stop(): void {
    this.asking.cancel();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    if (this.from !== cursorOf(this.values).step) this.start(this.props.parsed);
  }

  private why(question: Question): string {
    const { why } = this.props.text.quiz;
    const { algorithm } = question.before;
    if (question.kind === "take")
      return why.take[
        algorithm === "astar" || algorithm === "greedy" ? algorithm : hasStack(algorithm) ? "dfs" : "bfs"
      ];
    const { choices, right, depth, estimate, bound } = question;
    const fate = choices[right];
    if (isDeepening(algorithm)) return fate === "seen" ? why.undoes : why.bound(depth + estimate, bound);
    return fate === "seen"
      ? isInformed(algorithm)
        ? why.done
        : why.seen
      : fate === "again"
        ? why.again
        : why.new;
  }

  private nameOf(question: Question, choice: number): string {
    const { quiz, lesson } = this.props.text;
    if (question.kind === "take") return String(choice + 1);
    const fate = question.choices[choice] ?? "new";
    if (fate === "again") return quiz.waits;
    return fate === "seen" && question.choices.includes("again")
      ? quiz.done
      : outcomeName(question.before.algorithm, fate, lesson);
  }

  private asked(question: Question, answer?: number) {
    const { text } = this.props;
    const { algorithm, shape } = question.before;
    const facts = ({ depth, estimate }: { depth: number; estimate: number }) =>
      isInformed(algorithm) ? `g ${count(depth)}, h ${estimate}` : text.lesson.depth(depth);
    const faces =
      question.kind === "take"
        ? question.choices.map(
            (one) =>
              html`${thumbnail(shape, one.cells, text)}<span>${facts(one)}<br>${text.quiz.added(one.added)}</span>`,
          )
        : question.choices.map((_, choice) => html`<span>${this.nameOf(question, choice)}</span>`);
    const markOf = (choice: number) =>
      answer === undefined ? "" : choice === question.right ? "right" : choice === answer ? "wrong" : "";
    return html`<h3 tabindex="-1">${question.kind === "take" ? text.quiz.take : isDeepening(algorithm) ? text.quiz.fateWithin(question.bound) : text.quiz.fate}</h3>
      ${
        question.kind === "fate"
          ? html`<div class="move">${thumbnail(shape, question.from, text)}${icon("arrow")}${thumbnail(shape, question.cells, text, gapOf(question.from))}${isDeepening(algorithm) ? html`<span>${facts(question)}</span>` : nothing}</div>`
          : nothing
      }
      <div class="choices ${question.kind}">${faces.map(
        (face, choice) =>
          html`<button type="button" part="button" class=${markOf(choice)} aria-disabled=${answer === undefined ? nothing : "true"} @click=${() => this.choose(choice)}><kbd aria-hidden="true">${choice + 1}</kbd>${face}</button>`,
      )}</div>`;
  }

  override render() {
    const { text, editable } = this.props;
    const { questions, at, question, answer, score, answered } = this.standing;
    const words = text.quiz;
    const isRight = answer === question?.right;
    const treeSnapshot =
      question && answer === undefined ? question.before : (question ?? questions[at - 1])?.after;
    const verdict = !Array.isArray(this.questions)
      ? this.questions && messageOf(this.questions, text)
      : !question
        ? questions.length === 0 && words.none
        : answer !== undefined &&
          html`<strong class=${isRight ? "" : "wrong"}>${isRight ? words.right : words.wrong(this.nameOf(question, question.right))}</strong> ${this.why(question)}`;
    const ending = html`<h3 tabindex="-1">${words.score(score, questions.length)}</h3>
      <div class="row">${button(words.again, () => this.write(""))}${this.isLast ? nothing : button(words.more, () => this.write("", this.lastAsked), { isPrimary: true })}</div>`;
    return html`<div class="ask" part="quiz">
        <div class="row">${editable ? algorithmMenus(this.props) : html`<b>${treeSnapshot && text.algorithms[treeSnapshot.algorithm]}</b>`}<span class="aside">${question ? words.standing(at + 1, questions.length, score, answered) : nothing}</span></div>
        ${question ? this.asked(question, answer) : questions.length > 0 ? ending : nothing}
        <p class="verdict" part="caption" role="status">${verdict || nothing}</p>
        ${answer === undefined ? nothing : html`<div class="on">${button(at + 1 < questions.length ? words.next : words.finish, () => this.goOn(), { isPrimary: true })}</div>`}
      </div>
      <div class="sky">${treeView(treeSnapshot, text, answer === undefined ? undefined : question?.proof)}</div>`;
  }

  protected override updated(): void {
    if (!this.needsFocus || !this.questions) return;
    this.needsFocus = false;
    this.querySelector<HTMLElement>(this.standing.answer === undefined ? "h3" : ".on button")?.focus({
      preventScroll: true,
    });
  }
}

define("hopslide-quiz", Quiz);

import { html, nothing } from "lit";
import { button } from "../../core/controls.js";
import { thumbnail } from "../../core/drawing.js";
import { icon } from "../../core/icons.js";
import { define } from "../../core/light-element.js";
import { gapOf } from "../../core/path.js";
import { asHopslideError, type HopslideError, messageOf } from "../../engine/error.js";
import { count } from "../../engine/format.js";
import { LatestTask } from "../../widget/latest-task.js";
import { withModeState } from "../../widget/state/actions.js";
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

/** This is appended to `answers` when the user goes on from the explanation of the last answer. */
const REVIEWED = "-";

/** The Quiz tab, in which the user predicts the search's next step. */
class Quiz extends Mode<Messages> {
  protected readonly player = undefined;
  private questions?: Question[] | HopslideError;
  private from = 0;
  private lastQuestionStep = 0;
  private isLastRound = true;
  private needsFocus = false;
  private readonly task = new LatestTask();

  private get givenAnswers(): number[] {
    return Array.from(this.values.answers?.match(/\d/g) ?? [], Number);
  }

  /**
   * The current question, the user's answer to it if any, and the score. After the last question, `question` is
   * undefined.
   */
  private get progress() {
    const questions = Array.isArray(this.questions) ? this.questions : [];
    const givenAnswers = this.givenAnswers.slice(0, questions.length);
    const index =
      givenAnswers.length - Number(givenAnswers.length > 0 && !this.values.answers?.endsWith(REVIEWED));
    const score = givenAnswers.filter((choice, nth) => choice === questions[nth]?.right).length;
    return {
      questions,
      index,
      question: questions[index],
      answer: givenAnswers[index],
      score,
      answered: givenAnswers.length,
    };
  }

  private saveAnswers(answers: string, step?: number): void {
    this.needsFocus = true;
    const changes = { answers: answers || undefined, ...(step && { step: String(step) }) };
    this.props.session.dispatch({ type: "feature", apply: (state) => withModeState(state, changes) });
  }

  private choose(choice: number): boolean {
    const { question, answer } = this.progress;
    const isOpen = question !== undefined && answer === undefined && choice < question.choices.length;
    if (isOpen) this.saveAnswers(this.givenAnswers.join("") + choice);
    return isOpen;
  }

  private advance(): boolean {
    const isAnswered = this.progress.answer !== undefined;
    if (isAnswered) this.saveAnswers(this.givenAnswers.join("") + REVIEWED);
    return isAnswered;
  }

  takeKey({ key }: KeyboardEvent): boolean {
    return /^[1-9]$/.test(key)
      ? this.choose(Number(key) - 1)
      : ["ArrowRight", "PageDown"].includes(key) && this.advance();
  }

  protected override start(parsed?: ParsedPuzzle): void {
    this.questions = undefined;
    this.from = cursorOf(this.values).step;
    if (!parsed) return;
    this.task.start(async (signal) => {
      const loadQuestions = async () => {
        const recording = await recordSearch(parsed, signal);
        const questions = await questionsOf(recording, this.from, (step) => stepOf(parsed, step, signal));
        this.lastQuestionStep = questions[questions.length - 1]?.after.step ?? 0;
        this.isLastRound = this.lastQuestionStep + 1 >= lastStepOf(recording.tree);
        return questions;
      };
      this.questions = await loadQuestions().catch(asHopslideError);
      this.requestUpdate();
    });
  }

  protected override stop(): void {
    this.task.cancel();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    if (this.from !== cursorOf(this.values).step) this.start(this.props.parsed);
  }

  private why(question: Question): string {
    const { why } = this.props.text.quiz;
    const { algorithm } = question.before;
    if (question.kind === "take") {
      if (algorithm === "astar" || algorithm === "greedy") return why.take[algorithm];
      return hasStack(algorithm) ? why.take.dfs : why.take.bfs;
    }
    const { choices, right, depth, estimate, bound } = question;
    const outcome = choices[right];
    if (isDeepening(algorithm)) return outcome === "seen" ? why.undoes : why.bound(depth + estimate, bound);
    if (outcome === "seen") return isInformed(algorithm) ? why.done : why.seen;
    return outcome === "again" ? why.again : why.new;
  }

  private nameOf(question: Question, choice: number): string {
    const { quiz, lesson } = this.props.text;
    if (question.kind === "take") return String(choice + 1);
    const outcome = question.choices[choice] ?? "new";
    if (outcome === "again") return quiz.waits;
    return outcome === "seen" && question.choices.includes("again")
      ? quiz.done
      : outcomeName(question.before.algorithm, outcome, lesson);
  }

  private questionView(question: Question, answer?: number) {
    const { text } = this.props;
    const { algorithm, shape } = question.before;
    const facts = ({ depth, estimate }: { depth: number; estimate: number }) =>
      isInformed(algorithm) ? `g ${count(depth)}, h ${estimate}` : text.lesson.depth(depth);
    const labels =
      question.kind === "take"
        ? question.choices.map(
            (other) =>
              html`${thumbnail(shape, other.cells, text)}<span>${facts(other)}<br>${text.quiz.added(other.added)}</span>`,
          )
        : question.choices.map((_, choice) => html`<span>${this.nameOf(question, choice)}</span>`);
    const markOf = (choice: number) => {
      if (answer === undefined) return "";
      if (choice === question.right) return "right";
      return choice === answer ? "wrong" : "";
    };
    return html`<h3 tabindex="-1">${question.kind === "take" ? text.quiz.take : isDeepening(algorithm) ? text.quiz.outcomeWithinBound(question.bound) : text.quiz.outcome}</h3>
      ${
        question.kind === "outcome"
          ? html`<div class="move">${thumbnail(shape, question.from, text)}${icon("arrow")}${thumbnail(shape, question.cells, text, gapOf(question.from))}${isDeepening(algorithm) ? html`<span>${facts(question)}</span>` : nothing}</div>`
          : nothing
      }
      <div class="choices ${question.kind}">${labels.map(
        (label, choice) =>
          html`<button type="button" part="button" class=${markOf(choice)} aria-disabled=${answer === undefined ? nothing : "true"} @click=${() => this.choose(choice)}><kbd aria-hidden="true">${choice + 1}</kbd>${label}</button>`,
      )}</div>`;
  }

  /** The text under the question: whether the answer was right and why, or why there are no questions. */
  private verdict(question?: Question, answer?: number) {
    const { text } = this.props;
    if (!Array.isArray(this.questions)) return this.questions && messageOf(this.questions, text);
    if (this.questions.length === 0) return text.quiz.none;
    if (!question || answer === undefined) return undefined;
    const isRight = answer === question.right;
    const mark = isRight ? text.quiz.right : text.quiz.wrong(this.nameOf(question, question.right));
    return html`<strong class=${isRight ? "" : "wrong"}>${mark}</strong> ${this.why(question)}`;
  }

  override render() {
    const { text, editable } = this.props;
    const { questions, index, question, answer, score, answered } = this.progress;
    const messages = text.quiz;
    const treeSnapshot =
      question && answer === undefined ? question.before : (question ?? questions[index - 1])?.after;
    const verdict = this.verdict(question, answer);
    const ending = html`<h3 tabindex="-1">${messages.score(score, questions.length)}</h3>
      <div class="row">${button(messages.again, () => this.saveAnswers(""))}${this.isLastRound ? nothing : button(messages.more, () => this.saveAnswers("", this.lastQuestionStep), { isPrimary: true })}</div>`;
    return html`<div class="question" part="quiz">
        <div class="row">${editable ? algorithmMenus(this.props) : html`<b>${treeSnapshot && text.algorithms[treeSnapshot.algorithm]}</b>`}<span class="small-print">${question ? messages.progress(index + 1, questions.length, score, answered) : nothing}</span></div>
        ${question ? this.questionView(question, answer) : questions.length > 0 ? ending : nothing}
        <p class="verdict" part="caption" role="status">${verdict || nothing}</p>
        ${answer === undefined ? nothing : html`<div class="next-question">${button(index + 1 < questions.length ? messages.next : messages.finish, () => this.advance(), { isPrimary: true })}</div>`}
      </div>
      <div class="tree-area">${treeView(treeSnapshot, text, answer === undefined ? undefined : question?.highlightedNode)}</div>`;
  }

  protected override updated(): void {
    if (!this.needsFocus || !this.questions) return;
    this.needsFocus = false;
    this.querySelector<HTMLElement>(
      this.progress.answer === undefined ? "h3" : ".next-question button",
    )?.focus({
      preventScroll: true,
    });
  }
}

define("hopslide-quiz", Quiz);

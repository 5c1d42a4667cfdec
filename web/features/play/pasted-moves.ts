import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button, choicesOf, menu } from "../../core/controls.js";
import { define, inputValue } from "../../core/light-element.js";
import { movesText } from "../../engine/check-moves.js";
import { asHopslideError, type HopslideError, messageOf } from "../../engine/error.js";
import { readMoves } from "../../engine/reading/moves/index.js";
import type { CheckedMoves, MoveReading } from "../../engine/types/moves.js";
import type { ParsedPuzzle } from "../../widget/state/request.js";
import { View } from "../../widget/view.js";
import { setPasted } from "./actions.js";
import type { Messages } from "./wording.js";

const isMiscounted = ({ claimed, written }: CheckedMoves) => claimed !== undefined && claimed !== written;

function checked(
  { puzzle }: ParsedPuzzle,
  pasted: string,
  reading: MoveReading,
): CheckedMoves | HopslideError {
  try {
    return readMoves(puzzle, movesText(pasted), reading);
  } catch (error) {
    return asHopslideError(error);
  }
}

/** Checks a list of moves, such as the output of a student's program, and says where it goes wrong. */
class PastedMoves extends View<Messages> {
  static override properties = { checked: { state: true } };

  declare replay: (route: Uint16Array) => void;
  /** Reports a route that came from an invalid list, so that reaching the goal by it does not count as a win. */
  declare setRejectedRoute: (route?: Uint16Array) => void;
  /** The result of the last check, with the puzzle, the text and the choice that were checked. */
  private checked?: {
    parsed: ParsedPuzzle;
    pasted: string;
    reading: MoveReading;
    result: CheckedMoves | HopslideError;
  };
  private route?: Uint16Array;
  /** A check that is waiting for the puzzle to be parsed, and whether it will replay the moves. */
  private pendingCheck?: { replays: boolean } = { replays: false };

  private get reading(): MoveReading {
    const { movers, numberMeanings } = this.props.text.play.pastedMoves;
    const choices = choicesOf({ ...movers, ...numberMeanings });
    return choices.find(([name]) => name === this.values.letters)?.[0] ?? "auto";
  }

  private get result(): CheckedMoves | HopslideError | undefined {
    const { parsed, pasted, reading, result } = this.checked ?? {};
    const isCurrent =
      parsed === this.props.parsed && pasted === (this.values.pasted ?? "") && reading === this.reading;
    return isCurrent ? result : undefined;
  }

  /** After a change of tab or a reload, earlier text is shown and checked again, but its game is not replayed. */
  protected override firstUpdated(): void {
    this.querySelector("details")?.toggleAttribute("open", "pasted" in this.values);
  }

  protected override updated(): void {
    if (this.pendingCheck && this.props.parsed && this.values.pasted) this.check(this.pendingCheck.replays);
    if (this.props.parsed) this.pendingCheck = undefined;
  }

  private check(replays = true): void {
    const { parsed } = this.props;
    const { reading } = this;
    const { pasted = "" } = this.values;
    this.pendingCheck = parsed ? undefined : { replays };
    if (!parsed) return;
    const result = checked(parsed, pasted, reading);
    this.checked = { parsed, pasted, reading, result };
    // If the text is not a path, the board still shows the moves of the previous check, and those must not count
    // as a win.
    const isPath = "route" in result && result.style !== "answer";
    if (isPath) this.route = result.route;
    this.setRejectedRoute(!isPath || result.why || isMiscounted(result) ? this.route : undefined);
    if (replays && isPath) this.replay(result.route);
  }

  private verdict(result: CheckedMoves): string {
    const { text, answer, hideAnswer } = this.props;
    const { pastedMoves } = text.play;
    const { style, route, illegal, why, endsAtGoal, written, claimed } = result;
    const made = route.length - 1;
    const best = answer?.optimal && !hideAnswer ? answer.moves : undefined;
    if (style === "answer") {
      if (hideAnswer) return text.answer.revealFirst;
      return best === undefined ? pastedMoves.unjudged : pastedMoves.answer(claimed ?? 0, best);
    }
    const path = () => {
      if (why)
        return `${endsAtGoal && made > 0 ? pastedMoves.overshoots(made) : ""} ${pastedMoves.illegal(made + 1, illegal)} ${pastedMoves.why[why]}`;
      if (!endsAtGoal) return pastedMoves.fallsShort(made);
      return `${pastedMoves.arrives(made)} ${best === undefined || isMiscounted(result) ? "" : pastedMoves.beyondBest(made - best)}`;
    };
    return `${pastedMoves.styles[style]} ${isMiscounted(result) ? pastedMoves.miscounted(claimed ?? 0, written) : ""} ${path()}`;
  }

  override render() {
    const { session, text, puzzle } = this.props;
    const { pastedMoves } = text.play;
    const { result } = this;
    const isWrong = result !== undefined && !("route" in result);
    const type = (event: Event) => session.dispatch(setPasted("pasted", inputValue(event)));
    const setReading = (reading: MoveReading) => {
      session.dispatch(setPasted("letters", reading === "auto" ? "" : reading));
      if (result) this.check();
    };
    // A list is either letters or numbers, so the two menus set one value.
    const readingMenu = <Name extends MoveReading>(label: string, names: Record<Name | "auto", string>) =>
      menu<MoveReading>(label, choicesOf(names), this.reading in names ? this.reading : "auto", setReading);
    const { kind, rows, directions } = puzzle.shape;
    return html`<details class="pasted-moves"><summary>${pastedMoves.title}</summary>
      <textarea rows="2" spellcheck="false" autocapitalize="off" aria-label=${pastedMoves.title} aria-invalid=${isWrong} placeholder=${pastedMoves.forms[kind]} .value=${live(this.values.pasted ?? "")} @input=${type}></textarea>
      <div class="row">${button(pastedMoves.check, () => this.check())}
        ${directions.includes("U") || (kind === "custom" && rows > 1) ? readingMenu(pastedMoves.letters, pastedMoves.movers) : nothing}
        ${kind === "frogs" ? nothing : readingMenu(pastedMoves.numbers, pastedMoves.numberMeanings)}</div>
      <p role="status" class=${isWrong ? "wrong" : ""}>${result && ("route" in result ? this.verdict(result) : messageOf(result, text))}</p>
    </details>`;
  }
}

define("hopslide-pasted-moves", PastedMoves);

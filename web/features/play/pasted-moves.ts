import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button, choicesOf, menu } from "../../core/controls.js";
import { define, inputValue } from "../../core/light-element.js";
import { call, encodeRequest, MAX_LIST_BYTES } from "../../engine/client.js";
import { asHopslideError, type HopslideError, messageOf } from "../../engine/error.js";
import type { CheckedMoves } from "../../engine/types/moves.js";
import { LatestTask } from "../../widget/latest-task.js";
import { argumentsFor, type ParsedPuzzle } from "../../widget/state/request.js";
import { View } from "../../widget/view.js";
import { setPasted } from "./actions.js";
import type { Messages } from "./wording.js";

const isMiscounted = ({ claimed, written }: CheckedMoves) => claimed !== undefined && claimed !== written;

/** Takes a list of moves, such as a student's program printed, and says how far it holds. */
class Attempt extends View<Messages> {
  static override properties = { checked: { state: true }, letters: { state: true } };

  declare replay: (route: Uint16Array) => void;
  /** Tells of moves that are at fault, so that reaching the goal by them is not called a win. */
  declare dispute: (route?: Uint16Array) => void;
  private letters: "auto" | "gap" | "tile" = "auto";
  /** A verdict, with the puzzle and the text that it is about. */
  private checked?: { parsed: ParsedPuzzle; pasted: string; outcome: CheckedMoves | HopslideError };
  private route?: Uint16Array;
  /** A check that waits for the puzzle to be read, and whether it is to replay. */
  private owed?: { replays: boolean } = { replays: false };
  private readonly reading = new LatestTask();

  private get outcome(): CheckedMoves | HopslideError | undefined {
    const { parsed, pasted, outcome } = this.checked ?? {};
    return parsed === this.props.parsed && pasted === (this.values.pasted ?? "") ? outcome : undefined;
  }

  /** Text from before a change of tab, or a reload, is found open and judged, and its game as it was left. */
  protected override firstUpdated(): void {
    this.querySelector("details")?.toggleAttribute("open", "pasted" in this.values);
  }

  protected override updated(): void {
    if (this.owed && this.props.parsed && this.values.pasted) this.follow(this.owed.replays);
    if (this.props.parsed) this.owed = undefined;
  }

  private follow(replays = true): void {
    const { parsed, session } = this.props;
    const { pasted = "" } = this.values;
    this.owed = parsed ? undefined : { replays };
    if (!parsed) return;
    this.reading.start(async (signal) => {
      const [moves] = encodeRequest(pasted, {}, MAX_LIST_BYTES);
      const outcome = await call("checkMoves", [...argumentsFor(parsed), moves, this.letters], {
        signal,
      }).catch(asHopslideError);
      this.checked = { parsed, pasted, outcome };
      // Moves that are not replayed leave those of the last check on the board, where they must not win.
      const isPath = "route" in outcome && outcome.style !== "answer";
      if (isPath) this.route = outcome.route;
      this.dispute(!isPath || outcome.why || isMiscounted(outcome) ? this.route : undefined);
      if (replays && isPath && session.solveState.parsed === parsed && this.isConnected)
        this.replay(outcome.route);
    });
  }

  private verdict(followed: CheckedMoves): string {
    const { text, answer, hideAnswer } = this.props;
    const { attempt } = text.play;
    const { style, route, illegal, why, endsAtGoal, written, claimed } = followed;
    const [made, best] = [route.length - 1, answer?.optimal && !hideAnswer ? answer.moves : undefined];
    if (style === "answer")
      return hideAnswer
        ? text.answer.revealFirst
        : best === undefined
          ? attempt.unjudged
          : attempt.answer(claimed ?? 0, best);
    const path = () => {
      if (why)
        return `${endsAtGoal && made > 0 ? attempt.overshoots(made) : ""} ${attempt.illegal(made + 1, illegal)} ${attempt.why[why]}`;
      if (!endsAtGoal) return attempt.fallsShort(made);
      return `${attempt.arrives(made)} ${best === undefined || isMiscounted(followed) ? "" : attempt.beyondBest(made - best)}`;
    };
    return `${attempt.styles[style]} ${isMiscounted(followed) ? attempt.miscounted(claimed ?? 0, written) : ""} ${path()}`;
  }

  override render() {
    const { session, text, puzzle } = this.props;
    const { attempt } = text.play;
    const { outcome } = this;
    const isWrong = outcome !== undefined && !("route" in outcome);
    const type = (event: Event) => session.dispatch(setPasted(inputValue(event)));
    const setLetters = (letters: typeof this.letters) => {
      this.letters = letters;
      if (outcome) this.follow();
    };
    return html`<details class="attempt"><summary>${attempt.title}</summary>
      <textarea rows="2" spellcheck="false" autocapitalize="off" aria-label=${attempt.title} aria-invalid=${isWrong} placeholder=${attempt.forms[puzzle.shape.kind]} .value=${live(this.values.pasted ?? "")} @input=${type}></textarea>
      <div class="row">${button(attempt.check, () => this.follow())}
        ${puzzle.shape.directions.includes("U") ? menu(attempt.letters, choicesOf(attempt.movers), this.letters, setLetters) : nothing}</div>
      <p role="status" class=${isWrong ? "wrong" : ""}>${outcome && ("route" in outcome ? this.verdict(outcome) : messageOf(outcome, text))}</p>
    </details>`;
  }
}

define("hopslide-attempt", Attempt);

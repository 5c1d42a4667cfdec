import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button, choicesOf, menu } from "../../core/controls.js";
import { define, entered } from "../../core/light-element.js";
import { call, MOST_LIST_BYTES, request } from "../../engine/client.js";
import type { Followed } from "../../engine/core.js";
import { asRefusal, type HopslideError, worded } from "../../engine/error.js";
import { Latest } from "../../widget/latest-task.js";
import { type Loaded, requestOf } from "../../widget/state/request.js";
import { ScenePart } from "../../widget/view.js";

const isMiscounted = ({ claimed, written }: Followed) => claimed !== undefined && claimed !== written;

/** Takes a list of moves, such as a student's program printed, and says how far it holds. */
class Attempt extends ScenePart {
  static override properties = { checked: { state: true }, letters: { state: true } };

  declare replay: (route: Uint16Array) => void;
  /** Tells of moves that are at fault, so that reaching the goal by them is not called a win. */
  declare dispute: (route?: Uint16Array) => void;
  private letters: "auto" | "gap" | "tile" = "auto";
  /** A verdict, with the puzzle and the text that it is about. */
  private checked?: { loaded: Loaded; pasted: string; outcome: Followed | HopslideError };
  private route?: Uint16Array;
  /** A check that waits for the puzzle to be read, and whether it is to replay. */
  private owed?: { replays: boolean } = { replays: false };
  private readonly reading = new Latest();

  private get outcome(): Followed | HopslideError | undefined {
    const { loaded, pasted, outcome } = this.checked ?? {};
    return loaded === this.scene.loaded && pasted === (this.values.pasted ?? "") ? outcome : undefined;
  }

  /** Text from before a change of tab, or a reload, is found open and judged, and its game as it was left. */
  protected override firstUpdated(): void {
    this.querySelector("details")?.toggleAttribute("open", "pasted" in this.values);
  }

  protected override updated(): void {
    if (this.owed && this.scene.loaded && this.values.pasted) this.follow(this.owed.replays);
    if (this.scene.loaded) this.owed = undefined;
  }

  private follow(replays = true): void {
    const { loaded, session } = this.scene;
    const { pasted = "" } = this.values;
    this.owed = loaded ? undefined : { replays };
    if (!loaded) return;
    this.reading.start(async (signal) => {
      const [moves] = request(pasted, {}, MOST_LIST_BYTES);
      const outcome = await call("follow", [...requestOf(loaded), moves, this.letters], { signal }).catch(
        asRefusal,
      );
      this.checked = { loaded, pasted, outcome };
      // Moves that are not replayed leave those of the last check on the board, where they must not win.
      const isPath = "route" in outcome && outcome.style !== "answer";
      if (isPath) this.route = outcome.route;
      this.dispute(!isPath || outcome.why || isMiscounted(outcome) ? this.route : undefined);
      if (replays && isPath && session.outcome.loaded === loaded && this.isConnected)
        this.replay(outcome.route);
    });
  }

  private verdict(followed: Followed): string {
    const { text, answer, hideAnswer } = this.scene;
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
    const { session, text, puzzle } = this.scene;
    const { attempt } = text.play;
    const { outcome } = this;
    const isWrong = outcome !== undefined && !("route" in outcome);
    const type = (event: Event) => session.dispatch({ type: "note", pasted: entered(event) });
    const setLetters = (letters: typeof this.letters) => {
      this.letters = letters;
      if (outcome) this.follow();
    };
    return html`<details class="attempt"><summary>${attempt.title}</summary>
      <textarea rows="2" spellcheck="false" autocapitalize="off" aria-label=${attempt.title} aria-invalid=${isWrong} placeholder=${attempt.forms[puzzle.shape.kind]} .value=${live(this.values.pasted ?? "")} @input=${type}></textarea>
      <div class="row">${button(attempt.check, () => this.follow())}
        ${puzzle.shape.directions.includes("U") ? menu(attempt.letters, choicesOf(attempt.movers), this.letters, setLetters) : nothing}</div>
      <p role="status" class=${isWrong ? "wrong" : ""}>${outcome && ("route" in outcome ? this.verdict(outcome) : worded(outcome, text))}</p>
    </details>`;
  }
}

define("hopslide-attempt", Attempt);

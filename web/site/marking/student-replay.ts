import { css, html, LitElement, nothing, unsafeCSS } from "lit";
import { define } from "../../core/light-element.js";
import { Replay } from "../../core/replay.js";
import coreStyles from "../../core/styles/index.css?inline";
import { call, encodeRequest } from "../../engine/client.js";
import { asHopslideError, type HopslideError, messageOf } from "../../engine/error.js";
import { commentOn } from "../../engine/marking/mark.js";
import { MARKING_WORDING } from "../../engine/marking/wording.js";
import customBoardStyles from "../../features/custom-boards/custom-boards.css?inline";
import { WORDING as PLAY_WORDING } from "../../features/play/wording.js";
import type { Site } from "../card.js";
import type { Student } from "./students.js";

/**
 * Plays one student's moves as far as they are legal. It opens inside the table, so the teacher keeps their place, and
 * the puzzle at the top of the page. It has a shadow root because a board's styles are not the page's.
 */
class StudentReplay extends LitElement {
  static override properties = { site: { attribute: false }, error: { state: true } };
  static override styles = [
    unsafeCSS(coreStyles),
    unsafeCSS(customBoardStyles),
    css`
      * { box-sizing: border-box; }
      :host { display: block; max-width: 620px; margin: 0 auto 8px; container-type: inline-size; }
      .fault { margin: 10px 0 0; padding: 8px 12px; border-radius: 10px; background: var(--wrong-tint); color: var(--wrong); }
      .fault:empty { margin: 0; padding: 0; }
    `,
  ];

  declare site: Site;
  declare student: Student;
  private error?: HopslideError;
  private readonly replay = new Replay();

  protected override async firstUpdated(): Promise<void> {
    const { puzzle: { start = "", goal } = {}, reach, rules, checked } = this.student.mark;
    try {
      const puzzle = await call("parse", encodeRequest(start, { goal, reach, rules }));
      Object.assign(this.replay, { puzzle, route: checked?.route ?? [] });
    } catch (error) {
      this.error = asHopslideError(error);
    }
    this.requestUpdate();
    await this.replay.updateComplete;
    this.scrollIntoView({ block: "nearest" });
    if (this.isConnected && this.replay.route.length > 1) this.replay.player.play();
  }

  /** What is wrong, once the replay has come to it. */
  private fault(): string {
    const { verdict, mark } = this.student;
    const { language, text } = this.site;
    const { checked } = mark;
    if (this.error) return messageOf(this.error, text);
    if (verdict !== "wrong" || !checked || this.replay.step < checked.route.length - 1) return "";
    if (!checked.why) return commentOn(mark, MARKING_WORDING[language]);
    const { illegal, why } = PLAY_WORDING[language].play.pastedMoves;
    return illegal(checked.route.length, checked.illegal) + text.betweenSentences + why[checked.why];
  }

  override render() {
    this.replay.options = { text: this.site.text, onSeek: () => this.requestUpdate() };
    return html`${this.replay}<p class="fault" role="status">${this.fault() || nothing}</p>`;
  }
}

define("hopslide-student-replay", StudentReplay);

export const studentReplay = (site: Site, student: Student) =>
  html`<hopslide-student-replay .site=${site} .student=${student}></hopslide-student-replay>`;

import { html, nothing, type PropertyValues } from "lit";
import { button, menu } from "../../core/controls.js";
import { define, LightElement } from "../../core/light-element.js";
import { commentOn } from "../../engine/marking/mark.js";
import { MARKING_WORDING } from "../../engine/marking/wording.js";
import type { Site } from "../card.js";
import { studentReplay } from "./student-replay.js";
import { type Student, VERDICTS, type Verdict } from "./students.js";

/** A class fits on one page. Thousands of rows at once would hold the browser up. */
const ROWS_PER_PAGE = 60;
/** A program's whole output may be in a cell. */
const [MAX_CHARACTERS, MAX_CHARACTERS_WHEN_OPEN] = [80, 1000];
const SIGNS: Record<Verdict, string> = { right: "✓", wrong: "✗", blank: "–", unread: "?" };

function shortened(text: string, most = MAX_CHARACTERS): string {
  const characters = [...text.slice(0, 2 * most + 1)];
  return characters.length > most ? `${characters.slice(0, most).join("")}…` : text;
}

/** Each student's mark and comment, with a button that replays their moves. */
class MarksTable extends LightElement {
  static override properties = {
    site: { attribute: false },
    students: { attribute: false },
    shown: { state: true },
    first: { state: true },
    replayed: { state: true },
  };

  declare site: Site;
  declare students: Student[];
  private shown: Verdict | "all" = "all";
  /** The index of the first row on the page. */
  private first = 0;
  private replayed?: Student;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("students")) this.shown = "all";
    if (changed.has("students") || changed.has("shown")) this.first = 0;
    if (["students", "shown", "first"].some((name) => changed.has(name))) this.replayed = undefined;
  }

  private row(student: Student) {
    const { row, name, verdict, mark } = student;
    const { page, language } = this.site;
    const messages = page.marking;
    const { checked, puzzle, moves } = mark;
    const isOpen = student === this.replayed;
    const length = verdict === "right" && checked?.style !== "answer" ? checked?.written : undefined;
    const toggle = () => {
      this.replayed = isOpen ? undefined : student;
    };
    const label = messages.replay(shortened(name) || messages.row(row));
    return html`<tr class=${isOpen ? "open" : ""}>
      <th scope="row"><bdi>${shortened(name)}</bdi> <small>${messages.row(row)}</small></th>
      <td class="mark"><b class=${verdict}><span aria-hidden="true">${SIGNS[verdict]}</span> ${messages.verdicts[verdict]}</b>
        ${length === undefined ? nothing : html`<small>${messages.length(length)}</small>`}</td>
      <td class="written"><code>${shortened(moves, isOpen ? MAX_CHARACTERS_WHEN_OPEN : undefined)}</code></td>
      <td class="comment">${verdict === "blank" && mark.notes.length === 0 ? nothing : commentOn(mark, MARKING_WORDING[language])}</td>
      <td class="toggle">${puzzle ? button(label, toggle, { icon: isOpen ? "close" : "play", isIconOnly: true, isPressed: isOpen }) : nothing}</td></tr>
      ${isOpen ? html`<tr class="replay"><td colspan="5">${studentReplay(this.site, student)}</td></tr>` : nothing}`;
  }

  private pager(total: number) {
    const { first } = this;
    const messages = this.site.page.marking;
    const end = Math.min(first + ROWS_PER_PAGE, total);
    const choices = VERDICTS.filter((one) => this.students.some(({ verdict }) => verdict === one)).map(
      (verdict) => [verdict, messages.verdicts[verdict]] as const,
    );
    const show = (shown: typeof this.shown) => {
      this.shown = shown;
    };
    const turn = (pages: number) => () => {
      this.first += pages * ROWS_PER_PAGE;
    };
    return html`<div class="row pager">${menu<typeof this.shown>(messages.show, [["all", messages.all], ...choices], this.shown, show)}
      <span class="small-print" aria-live="polite">${messages.range(first + 1, end, total)}</span>
      ${button(messages.previousPage, turn(-1), { icon: "previous", isIconOnly: true, isDisabled: first === 0 })}
      ${button(messages.nextPage, turn(1), { icon: "next", isIconOnly: true, isDisabled: end === total })}</div>`;
  }

  override render() {
    const { students, shown, first } = this;
    const { title, columns } = this.site.page.marking;
    const chosen = students.filter(({ verdict }) => shown === "all" || verdict === shown);
    return html`${students.length > ROWS_PER_PAGE ? this.pager(chosen.length) : nothing}
      <table aria-label=${title}>
        <thead><tr><th scope="col">${columns.student}</th><th scope="col">${columns.mark}</th><th scope="col">${columns.moves}</th>
          <th scope="col">${columns.comment}</th><th scope="col">${columns.replay}</th></tr></thead>
        <tbody>${chosen.slice(first, first + ROWS_PER_PAGE).map((student) => this.row(student))}</tbody>
      </table>`;
  }
}

define("hopslide-marks-table", MarksTable);

export const marksTable = (site: Site, students: Student[]) =>
  html`<hopslide-marks-table .site=${site} .students=${students}></hopslide-marks-table>`;

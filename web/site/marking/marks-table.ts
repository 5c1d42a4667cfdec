import { html, nothing, type PropertyValues } from "lit";
import { button, menu } from "../../core/controls.js";
import { define, LightElement } from "../../core/light-element.js";
import { commentOn } from "../../engine/marking/mark.js";
import { MARKING_WORDING } from "../../engine/marking/wording.js";
import { setPasted } from "../../features/play/actions.js";
import type { Site } from "../card.js";
import { type Student, VERDICTS, type Verdict } from "./students.js";

/** A class fits on one page. Thousands of rows at once would hold the browser up. */
const ROWS_PER_PAGE = 60;
/** A program's whole output may be in a cell. The replay shows all of it. */
const MAX_SHOWN_CHARACTERS = 80;
const SIGNS: Record<Verdict, string> = { right: "✓", wrong: "✗", blank: "–", unread: "?" };

function shortened(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_SHOWN_CHARACTERS + 1)];
  return characters.length > MAX_SHOWN_CHARACTERS
    ? `${characters.slice(0, MAX_SHOWN_CHARACTERS).join("")}…`
    : text;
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
  }

  /** "Paste your own moves" plays the student's text, and says where it goes wrong. */
  private replay(student: Student): void {
    const { puzzle, reach, rules, moves } = student.mark;
    const { choose, session } = this.site;
    const { start, goal } = puzzle ?? {};
    choose({ start, goal, reach, rules, mode: "play", autoplay: "", hideAnswer: undefined });
    session.dispatch(setPasted("pasted", moves), true);
    this.replayed = student;
    const widget = document.querySelector<HTMLElement>("hopslide-puzzle");
    widget?.focus({ preventScroll: true });
    widget?.scrollIntoView();
    // Back restores the scroll position, but not the focus.
    const refocus = () => this.querySelector<HTMLElement>(".replayed button")?.focus({ preventScroll: true });
    addEventListener("popstate", refocus, { once: true });
  }

  private row(student: Student) {
    const { row, name, verdict, mark } = student;
    const { page, language } = this.site;
    const messages = page.marking;
    const { checked, puzzle, moves } = mark;
    const length = verdict === "right" && checked?.style !== "answer" ? checked?.written : undefined;
    const replay = () =>
      button(messages.replay(shortened(name) || messages.row(row)), () => this.replay(student), {
        icon: "play",
        isIconOnly: true,
      });
    return html`<tr class=${student === this.replayed ? "replayed" : ""}>
      <th scope="row"><bdi>${shortened(name)}</bdi> <small>${messages.row(row)}</small></th>
      <td class="mark"><b class=${verdict}><span aria-hidden="true">${SIGNS[verdict]}</span> ${messages.verdicts[verdict]}</b>
        ${length === undefined ? nothing : html`<small>${messages.length(length)}</small>`}</td>
      <td class="written"><code>${shortened(moves)}</code></td>
      <td class="comment">${verdict === "blank" && mark.notes.length === 0 ? nothing : commentOn(mark, MARKING_WORDING[language])}</td>
      <td class="open">${puzzle ? replay() : nothing}</td></tr>`;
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

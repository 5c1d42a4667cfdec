import { html, nothing } from "lit";
import { button, menu } from "../../core/controls.js";
import { define, inputValue, LightElement } from "../../core/light-element.js";
import { asHopslideError, type HopslideError, messageOf } from "../../engine/error.js";
import { textOf } from "../../engine/input.js";
import { isSheetHeader, type MarkedSheet, type MarkOptions, markSheet } from "../../engine/marking/sheet.js";
import { MARKING_WORDING } from "../../engine/marking/wording.js";
import { MAX_LIST_BYTES } from "../../engine/reading/lines.js";
import { tableIn } from "../../engine/reading/table.js";
import { listenForDrops } from "../../features/editor/files.js";
import { LatestTask } from "../../widget/latest-task.js";
import type { Site } from "../card.js";
import type { SessionStore } from "../storage.js";
import { marksTable } from "./marks-table.js";
import { bytesOfSheet, type SheetFileProblem, saveMarked } from "./sheet-file.js";
import { type Student, studentsOf, VERDICTS } from "./students.js";

/** The pasted sheet is stored, so that a reload does not lose it. */
const STORE_KEY = "sheet";

/** The pasted text or a file's bytes, with what the teacher has said about them. */
interface Source extends Pick<MarkOptions, "encoding" | "movesColumn"> {
  input: string | Uint8Array;
  fileName?: string;
  /** The columns to choose from. They are set only if the column of moves is in doubt. */
  columns?: string[];
}

type Status =
  | { kind: "marking"; done: number; total: number }
  | { kind: "stopped" }
  | { kind: "refused"; error: HopslideError }
  | { kind: "marked"; sheet: MarkedSheet; students: Student[] };

function columnsIn({ input, encoding }: Source): string[] | undefined {
  const text = textOf(input, encoding, MAX_LIST_BYTES);
  const table = tableIn(text, isSheetHeader);
  return table?.header.fields.filter((name) => name.trim() !== "");
}

/** A sheet in which nobody has answered may have its answers in another column. */
const isColumnInDoubt = (status: Status) =>
  status.kind === "marked"
    ? status.students.every(({ mark }) => mark.moves === "")
    : status.kind === "refused" && status.error.reason === "which-moves";

/** Marks a sheet of students' moves that is pasted, opened or dropped. */
class Marking extends LightElement {
  static override properties = {
    // A replay renders the page at every step, and of all that, only the language matters here.
    site: { attribute: false, hasChanged: (now?: Site, before?: Site) => now?.language !== before?.language },
    pasted: { state: true },
    source: { state: true },
    status: { state: true },
    fileProblem: { state: true },
  };

  declare site: Site;
  declare store: SessionStore;
  private pasted = "";
  private source?: Source;
  private status?: Status;
  /** Why the last file was not opened. Any marks from before it stay. */
  private fileProblem?: SheetFileProblem;
  private readonly task = new LatestTask();
  private drops?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.pasted = this.store.get(STORE_KEY) ?? "";
    this.drops = new AbortController();
    const showHover = (isOver: boolean) => this.toggleAttribute("data-file-over", isOver);
    listenForDrops(this.closest(".card") ?? this, showHover, (file) => this.open(file), this.drops.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.drops?.abort();
  }

  private async open(file: File): Promise<void> {
    const input = await bytesOfSheet(file);
    if (typeof input === "string") this.fileProblem = input;
    else this.mark({ input, fileName: file.name });
  }

  private mark(source: Source): void {
    this.source = source;
    this.fileProblem = undefined;
    this.status = { kind: "marking", done: 0, total: 0 };
    this.task.start(async (signal) => {
      const onProgress = (done: number, total: number) => {
        if (!signal.aborted && done % Math.ceil(total / 200) === 0)
          this.status = { kind: "marking", done, total };
      };
      const { input, encoding, movesColumn } = source;
      const status = await markSheet(input, { encoding, movesColumn, signal, onProgress }).then(
        (sheet): Status => ({ kind: "marked", sheet, students: studentsOf(sheet) }),
        (error: unknown): Status => ({ kind: "refused", error: asHopslideError(error) }),
      );
      if (signal.aborted) return;
      this.status = status;
      if (movesColumn || isColumnInDoubt(status)) this.source = { ...source, columns: columnsIn(source) };
    });
  }

  /** After a cell has been mended, the teacher need not choose the column again. */
  private markPasted(): void {
    const { movesColumn, fileName } = this.source ?? {};
    const isKept = movesColumn && !fileName && this.pasted.includes(movesColumn);
    this.mark({ input: this.pasted, movesColumn: isKept ? movesColumn : undefined });
  }

  private stop(): void {
    this.task.cancel();
    this.status = { kind: "stopped" };
  }

  /** Whether the marks are of a text that has been edited since. They stay in view, as a guide to what to mend. */
  private get isStale(): boolean {
    return typeof this.source?.input === "string" && this.source.input !== this.pasted;
  }

  private sentence(): string {
    const { status, source } = this;
    const messages = this.site.page.marking;
    if (status?.kind === "marking") return messages.marking;
    if (status?.kind === "stopped") return messages.stopped;
    if (status?.kind !== "marked") return "";
    if (this.isStale) return messages.stale;
    if (status.students.length === 0) return messages.noRows;
    const tallies = VERDICTS.flatMap((verdict) => {
      const { length } = status.students.filter((student) => student.verdict === verdict);
      return length > 0 ? [messages.tallies[verdict](length)] : [];
    });
    return messages.summary(status.students.length, tallies, source?.fileName);
  }

  private problem(): string | undefined {
    const { status, fileProblem } = this;
    const { page, language } = this.site;
    if (fileProblem) return page.marking.fileProblems[fileProblem];
    return status?.kind === "refused" ? messageOf(status.error, MARKING_WORDING[language]) : undefined;
  }

  /** The menus appear only for a sheet that needs them, and then stay, so that a wrong choice can be changed. */
  private menus(source: Source) {
    const { status } = this;
    const messages = this.site.page.marking;
    const { input, fileName, encoding = "", movesColumn = "", columns } = source;
    const needsEncoding =
      encoding || (status?.kind === "refused" && status.error.reason === "sheet-not-utf8");
    if (!needsEncoding && !columns) return nothing;
    const choice = (
      label: string,
      choices: [string, string][],
      chosen: string,
      to: (value: string) => Source,
    ) =>
      menu(label, chosen ? choices : [["", messages.choose], ...choices], chosen, (value) =>
        this.mark(to(value)),
      );
    return html`<div class="row">
      ${needsEncoding ? choice(messages.encoding, Object.entries(messages.encodings), encoding, (encoding) => ({ input, fileName, encoding })) : nothing}
      ${
        columns
          ? choice(
              messages.movesColumn,
              columns.map((name) => [name, name]),
              movesColumn,
              (movesColumn) => ({ ...source, movesColumn }),
            )
          : nothing
      }</div>`;
  }

  override render() {
    const { site, pasted, source, status } = this;
    const messages = site.page.marking;
    const problem = this.problem();
    const marked = status?.kind === "marked" && status.students.length > 0 ? status : undefined;
    const type = (event: Event) => {
      this.pasted = inputValue(event);
      this.store.set(STORE_KEY, this.pasted);
    };
    const openChosen = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) void this.open(input.files[0]);
      // Otherwise choosing the same file again, after correcting it, would fire no event.
      input.value = "";
    };
    const isMarking = status?.kind === "marking";
    // One button both starts and stops, so that it keeps the focus.
    const markOrStop = isMarking
      ? button(site.text.answer.stop, () => this.stop())
      : button(messages.mark, () => this.markPasted(), {
          isPrimary: !marked || this.isStale,
          isDisabled: pasted.trim() === "",
        });
    const save = ({ sheet }: { sheet: MarkedSheet }) =>
      button(messages.save, () => saveMarked(sheet, MARKING_WORDING[site.language], source?.fileName), {
        isPrimary: true,
      });
    return html`<label class="sheet"><span class="small-print">${messages.howTo}</span>
        <textarea rows="3" wrap="off" spellcheck="false" autocapitalize="off" aria-label=${messages.sheet}
          placeholder=${messages.example} .value=${pasted} @input=${type}></textarea></label>
      <div class="row">${markOrStop}
        ${button(messages.openFile, () => this.querySelector("input")?.click(), { icon: "file" })}
        <input type="file" hidden @change=${openChosen}>
        ${marked && !this.isStale ? save(marked) : nothing}</div>
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      ${source ? this.menus(source) : nothing}
      <p role="status">${this.sentence()}</p>
      ${
        isMarking
          ? html`<div class="row"><progress value=${status.done || nothing} max=${status.total} aria-label=${messages.marking}></progress>
            <span class="small-print">${status.total > 0 ? messages.progress(status.done, status.total) : nothing}</span></div>`
          : nothing
      }
      ${marked ? marksTable(site, marked.students) : nothing}`;
  }
}

define("hopslide-marking", Marking);

export const marking = (site: Site, store: SessionStore) =>
  html`<hopslide-marking .site=${site} .store=${store}></hopslide-marking>`;

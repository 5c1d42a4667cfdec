import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { button, choicesOf, tabs } from "../../core/controls.js";
import { define, LightElement } from "../../core/light-element.js";
import type { Site } from "../card.js";
import { isLocal } from "../sharing/snippets.js";
import { keyOf, linksOf, sheetOf } from "./documents.js";
import type { ExerciseSet } from "./exercise-set.js";

const FILES = {
  sheet: { name: "hopslide-sheet.html", type: "text/html", write: sheetOf },
  key: { name: "hopslide-key.html", type: "text/html", write: keyOf },
  links: { name: "hopslide-links.csv", type: "text/csv", write: linksOf },
};

type FileId = keyof typeof FILES;

/** Shows a class's sheet or its key, prints it, and offers the files. */
class Homework extends LightElement {
  static override properties = {
    site: { attribute: false },
    set: { attribute: false },
    shown: { state: true },
  };

  declare site: Site;
  declare set: ExerciseSet;
  private shown: "sheet" | "key" = "sheet";
  /** The files are kept, because a replay renders the page at every step. */
  private written?: {
    set: ExerciseSet;
    language: string;
    files: Map<FileId, { source: string; url: string }>;
  };

  protected override willUpdate(): void {
    const { site, set, written } = this;
    if (written?.set === set && written.language === site.language) return;
    for (const { url } of written?.files.values() ?? []) URL.revokeObjectURL(url);
    const files = (Object.keys(FILES) as FileId[]).map((id) => {
      const source = FILES[id].write(site, set);
      return [
        id,
        { source, url: URL.createObjectURL(new Blob([source], { type: FILES[id].type })) },
      ] as const;
    });
    this.written = { set, language: site.language, files: new Map(files) };
  }

  override render() {
    const { shown, written } = this;
    const { page } = this.site;
    const messages = page.homework;
    const show = (id: typeof shown) => {
      this.shown = id;
    };
    const print = () => this.querySelector("iframe")?.contentWindow?.print();
    // A new document in an old frame would add an entry to the browser's history, so the frame is replaced.
    const source = written?.files.get(shown)?.source;
    return html`<div class="row">${tabs(messages.label, choicesOf(messages.documents), shown, show)}${button(messages.print, print)}</div>
      ${keyed(source, html`<iframe title=${messages.documents[shown]} .srcdoc=${source}></iframe>`)}
      <div class="row downloads">${choicesOf(messages.downloads).map(([id, label]) => html`<a href=${written?.files.get(id)?.url ?? nothing} download=${FILES[id].name}>${label}</a>`)}</div>
      <p class="small-print">${messages.next(page.marking.title)}</p>
      ${isLocal() ? html`<p class="warning">${messages.local}</p>` : nothing}`;
  }
}

define("hopslide-homework", Homework);

export const homework = (site: Site, set: ExerciseSet) =>
  html`<hopslide-homework .site=${site} .set=${set}></hopslide-homework>`;

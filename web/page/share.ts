import { html, nothing, type PropertyValues } from "lit";
import { isMode, wholeNumber, wordsIn } from "../element/attributes.js";
import { call } from "../engine/client.js";
import { worded } from "../engine/error.js";
import { Latest } from "../model/latest.js";
import { clamp, stepsOf } from "../model/path.js";
import { asRefusal, type Loaded, solveRequest } from "../model/session.js";
import { button, choicesOf } from "../views/controls.js";
import { define, Part } from "../views/part.js";
import type { Site } from "./card.js";
import { copyable } from "./copyable.js";
import { animation, dataUrlOf, strip } from "./pictures.js";
import { iframe, isLocal, linkTo, offlineFile, tag } from "./snippets.js";

type Format = "html" | "svg" | "gif";

/** A file, or a message in its place. `url` is a data URL, which a long press can save where a blob cannot. */
type Made = { format: Format; url: string; source?: string } | string;

const MOST_MOVES = 150;
/** Of the widget at a blog's width, in pixels, with a little to spare for other fonts. */
const HEIGHTS = {
  replay: { tiles: 460, frogs: 380 },
  search: { tiles: 1220, frogs: 1230 },
  compare: { tiles: 800, frogs: 800 },
  play: { tiles: 510, frogs: 430 },
};
const [TABS_HEIGHT, ROW_BUTTONS_HEIGHT, NOTICE_HEIGHT] = [44, 52, 80];

function heightOf({ attributes, kind, loaded }: Site): number {
  const offered = wordsIn(attributes.modes);
  const mode = [attributes.mode, ...offered].find(isMode) ?? "replay";
  const hasRowButtons = mode === "compare" && (offered.includes("replay") || offered.includes("search"));
  return (
    HEIGHTS[mode][kind] +
    (offered.length > 1 ? TABS_HEIGHT : 0) +
    (hasRowButtons ? ROW_BUTTONS_HEIGHT : 0) +
    (loaded?.puzzle.obstacle ? NOTICE_HEIGHT : 0)
  );
}

function readAsUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => reader.addEventListener("load", () => resolve(String(reader.result))));
}

/** The clipboard and downloads fail on plain HTTP and inside chat apps, so everything is also shown. */
class Share extends Part {
  static override properties = { site: { attribute: false }, made: { state: true } };

  declare site: Site;
  private made?: Made;
  private readonly making = new Latest();

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get("site");
    const isSameStep =
      typeof this.made !== "object" ||
      this.made.format !== "html" ||
      before?.attributes.step === this.site.attributes.step;
    if (!before || (before.loaded === this.site.loaded && isSameStep)) return;
    this.making.cancel();
    this.made = undefined;
  }

  private get fallback(): string {
    const { loaded, kind, text } = this.site;
    return `${text.board.name[kind]}: ${loaded?.puzzle.start.text ?? ""} → ${loaded?.puzzle.goal.text ?? ""}`;
  }

  private make(format: Format): void {
    const { loaded, text, page } = this.site;
    if (!loaded) return;
    this.made = page.share.making;
    this.making.start(async (signal) => {
      const work = format === "html" ? this.file() : this.picture(format, loaded, signal);
      const made = await work.catch((error: unknown) => worded(asRefusal(error), text));
      if (!signal.aborted) this.made = made;
    });
  }

  private async file(): Promise<Made> {
    const { attributes, language, page } = this.site;
    const source = await offlineFile(attributes, this.fallback, language);
    if (!source) return page.share.missing;
    return { format: "html", source, url: await readAsUrl(new Blob([source], { type: "text/html" })) };
  }

  private async picture(format: Format, loaded: Loaded, signal: AbortSignal): Promise<Made> {
    const { attributes, text, page } = this.site;
    const { moves, route } = await call("solve", solveRequest(loaded), { signal });
    if (moves < 0) return page.share.noPath;
    const last = clamp(wholeNumber(attributes.to) ?? moves, 0, moves);
    const first = clamp(wholeNumber(attributes.from) ?? 0, 0, last);
    if (last - first > MOST_MOVES) return page.share.tooLong(MOST_MOVES);
    const steps = stepsOf(loaded.puzzle.start.cells, route, first, last);
    if (format === "gif")
      return { format, url: await readAsUrl(await animation(loaded.puzzle, steps, text, signal)) };
    const source = strip(loaded.puzzle, steps, text);
    return { format, source, url: dataUrlOf(source) };
  }

  private result() {
    const {
      made,
      site: { page },
    } = this;
    if (typeof made !== "object") return nothing;
    const name = `hopslide.${made.format}`;
    return html`<a href=${made.url} download=${name}>${page.share.download(name)}</a>
      ${made.format === "html" ? nothing : html`<img src=${made.url} alt=${this.fallback}><p class="aside">${page.share.saveByHand}</p>`}
      ${made.source ? copyable(name, made.source, page) : nothing}`;
  }

  override render() {
    const { attributes, page } = this.site;
    const text = page.share;
    return html`
      ${isLocal() ? html`<p class="warning">${text.local}</p>` : nothing}
      ${copyable(text.link, linkTo(attributes), page)}
      ${copyable(text.tag, tag(attributes, this.fallback), page)}
      ${copyable(text.iframe, iframe(attributes, this.fallback, heightOf(this.site)), page)}
      <div class="row">${choicesOf(text.formats).map(([format, name]) => button(name, () => this.make(format)))}
        <span role="status">${typeof this.made === "string" ? this.made : nothing}</span></div>
      ${this.result()}
      <a href="examples.html">${text.embeds}</a>`;
  }
}

define("hopslide-share", Share);

export const share = (site: Site) => html`<hopslide-share .site=${site}></hopslide-share>`;

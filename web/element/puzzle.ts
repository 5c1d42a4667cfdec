import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { HopslideError } from "../engine/error.js";
import { solutionOf } from "../engine/solution.js";
import { languageFor, MESSAGES } from "../messages/index.js";
import { Session } from "../model/session.js";
import { MODE_NAMES, MODES, type ModeName } from "../modes/index.js";
import type { Change, Mode, Scene } from "../modes/mode.js";
import { button, tabs } from "../views/controls.js";
import { answerLine, obstacleNotice, problem, verdict } from "./answer.js";
import { faultIn, isMode, numeric, wholeNumber, wordsIn } from "./attributes.js";
import { blankFor } from "./blank.js";
import { fieldOf } from "./editor.js";
import styles from "./styles/index.css?inline";
import { Surroundings } from "./surroundings.js";

const OPTIONS = ["goal", "size", "reach", "algorithm", "order", "goalTest", "memory"] as const;
const [NARROW_BELOW, WIDE_FROM, EDITOR_WIDTH] = [620, 940, 340];

const text = { reflect: true };
const number = { ...text, converter: numeric };
/** For a property with an initial value, which then adds no attribute, and returns when the attribute goes. */
const preset = { ...text, useDefault: true };
const flag = { ...preset, type: Boolean };

/** `<hopslide-puzzle>`: attributes in, events out. docs/embedding.md lists both. */
export class HopslidePuzzle extends LitElement {
  static override styles = unsafeCSS(styles);
  static override properties = {
    start: preset,
    goal: text,
    size: text,
    reach: number,
    algorithm: text,
    order: text,
    goalTest: { ...text, attribute: "goal-test" },
    memory: number,
    mode: text,
    modes: text,
    step: { ...preset, ...number },
    move: number,
    from: number,
    to: number,
    autoplay: flag,
    editable: flag,
    hideAnswer: { ...flag, attribute: "hide-answer" },
    theme: preset,
    // `lang` is already a property of every element.
    language: { attribute: "lang" },
  };

  start = "";
  declare goal?: string;
  declare size?: string;
  declare reach?: number;
  declare algorithm?: string;
  declare order?: string;
  declare goalTest?: string;
  declare memory?: number;
  declare mode?: string;
  /** The modes on offer, parted by spaces. */
  declare modes?: string;
  step = 0;
  declare move?: number;
  /** The first and the last step of the replay. */
  declare from?: number;
  declare to?: number;
  autoplay = false;
  editable = false;
  hideAnswer = false;
  theme = "auto";

  private readonly surroundings = new Surroundings(this);
  private readonly session = new Session({
    changed: () => this.requestUpdate(),
    solved: (answer) => this.announce("solved", solutionOf(answer, this.text)),
    failed: (error) => this.announce("error", new HopslideError(error, this.text)),
  });
  /** What the session was last given, and what was last announced: each only when it changes. */
  private latest: { request?: string; step?: string; fault?: string } = {};

  private get text() {
    return MESSAGES[languageFor(this.surroundings.languages)];
  }

  private get offered(): ModeName[] {
    const listed = wordsIn(this.modes).filter(isMode);
    return listed.length === 0 && this.editable ? MODE_NAMES : listed;
  }

  private get shownMode(): ModeName {
    return isMode(this.mode) ? this.mode : (this.offered[0] ?? "replay");
  }

  /** After the next render, so that a listener sees on screen what the event tells of. */
  private announce(name: "solved" | "step" | "error" | "change", detail: unknown): void {
    void this.updateComplete.then(() =>
      this.dispatchEvent(new CustomEvent(`hopslide-${name}`, { detail, bubbles: true, composed: true })),
    );
  }

  private readonly change = (change: Change): void => {
    Object.assign(this, change);
    this.announce("change", change);
    // The control that was used may be about to go, and would take the focus with it.
    if (this.shadowRoot?.activeElement)
      void this.updateComplete.then(
        () => this.shadowRoot?.activeElement || this.focus({ preventScroll: true }),
      );
  };

  private readonly shown = (step: number, position: string): void => {
    const key = `${step} ${position}`;
    if (key !== this.latest.step) this.announce("step", { step, position });
    this.latest.step = key;
  };

  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector<HTMLElement>(".root")?.focus(options);
  }

  /** Acts on a key as if it had been pressed in the widget: for a page that wants its keys to work without focus. */
  takeKey(event: KeyboardEvent): void {
    if (!event.defaultPrevented && this.renderRoot.querySelector<Mode>(".mode")?.takeKey(event))
      event.preventDefault();
  }

  private onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (event.key === "Tab") return;
    // Escape hands the keys back to the host, which a slide show needs.
    if (event.key === "Escape") target.blur();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const hasOwnUse =
      target.matches("textarea, input:not([type=range])") ||
      (target.matches("select") && !event.key.startsWith("Page")) ||
      (target.matches("button, summary") && event.key === " ");
    if (event.type === "keydown" && !hasOwnUse && (!isShortcut || /^[zy]$/i.test(event.key)))
      this.takeKey(event);
    if (!isShortcut || event.defaultPrevented) event.stopPropagation();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.stop();
    this.latest.request = undefined;
  }

  protected override willUpdate(_changed: PropertyValues): void {
    if (!this.surroundings.hasBeenSeen) return;
    const options = Object.fromEntries(
      OPTIONS.map((name) => [name, this[name] === "" ? undefined : (this[name] ?? undefined)]),
    );
    const request = JSON.stringify([this.start, options]);
    if (request !== this.latest.request) this.session.load(String(this.start ?? ""), options);
    const fault = faultIn(this);
    if (fault && fault.message !== this.latest.fault)
      this.announce("error", new HopslideError(fault, this.text));
    this.latest = { ...this.latest, request, fault: fault?.message };
  }

  private scene(width: number): Scene {
    const { session, autoplay, editable, hideAnswer, change, shown, text } = this;
    return {
      loaded: session.loaded,
      puzzle: session.loaded?.puzzle ?? blankFor(String(this.start)),
      answer: session.result.state === "solved" ? session.result.answer : undefined,
      step: wholeNumber(this.step) ?? 0,
      move: wholeNumber(this.move),
      from: wholeNumber(this.from) ?? 0,
      to: wholeNumber(this.to),
      offered: this.offered,
      ...{ text, width, autoplay, editable, hideAnswer, change, shown },
    };
  }

  private toggleFullScreen(): void {
    if (this.matches(":fullscreen")) void document.exitFullscreen();
    else void this.requestFullscreen().then(() => this.focus());
  }

  override render() {
    const { session, editable, offered, shownMode: mode, text } = this;
    const { width } = this.surroundings;
    const size = width < NARROW_BELOW ? "narrow" : width < WIDE_FROM ? "medium" : "wide";
    const isEditorBeside = editable && size === "wide" && (mode === "replay" || mode === "play");
    const scene = this.scene(width - (isEditorBeside ? EDITOR_WIDTH : 0) - 32);
    const isDark = this.theme === "dark" || (this.theme !== "light" && this.surroundings.isDark);
    const draft = {
      start: String(this.start ?? ""),
      goal: String(this.goal ?? ""),
      error: session.error,
      verdict: verdict(session, scene)[0],
      width: isEditorBeside ? EDITOR_WIDTH - 32 : size === "narrow" ? scene.width : scene.width / 2,
    };
    const error =
      faultIn(this) ??
      (editable && fieldOf(session.error) ? undefined : session.error) ??
      (session.result.state === "failed" ? session.result.error : undefined);
    const choose = (name: ModeName) => this.change({ mode: name, step: 0, move: undefined });
    const canFill = document.fullscreenEnabled && ((editable && size !== "narrow") || mode === "search");
    const fill = canFill
      ? button(text.fullScreen, () => this.toggleFullScreen(), { icon: "fullScreen", isBare: true })
      : nothing;

    // The probe inherits the host's text colour, and its transition tells when that changes.
    return html`<span class="probe" @transitionend=${() => this.surroundings.measure()}></span><div class="root ${isDark ? "dark" : "light"} ${size} ${scene.puzzle.shape.kind} in-${mode} ${isEditorBeside ? "beside" : ""} ${editable ? "full" : "compact"}" part="frame"
        lang=${languageFor(this.surroundings.languages)} tabindex="0" role="group" aria-label=${text.board.name[scene.puzzle.shape.kind]}
        @keydown=${this.onKey} @keyup=${this.onKey} @keypress=${this.onKey}>
        <div class="main">
          <div class="top">
            ${
              offered.length > 1
                ? tabs(
                    text.modes.label,
                    offered.map((name) => [name, text.modes[name]]),
                    mode,
                    choose,
                  )
                : nothing
            }
            ${answerLine(session, scene)}${fill}
          </div>
          ${error ? problem(error, text) : nothing}
          ${obstacleNotice(scene)}
          ${error?.code === "unsupported" ? html`<slot></slot>` : MODES[mode](scene)}
        </div>
        ${editable ? html`<hopslide-editor .scene=${scene} .draft=${draft}></hopslide-editor>` : nothing}
      </div>`;
  }
}

import { html, LitElement, noChange, nothing, unsafeCSS } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { button, tabs } from "../core/controls.js";
import { lookOf } from "../core/drawing.js";
import { isLong } from "../core/geometry.js";
import { languageFor, MESSAGES } from "../core/language.js";
import { HopslideError, isEngineFailure, worded } from "../engine/error.js";
import type { ModeName, Values } from "../engine/options.js";
import { solutionOf } from "../engine/solution.js";
import { MODES } from "./feature.js";
import { isForeign, isNeeded, undoKey } from "./keys.js";
import { type Change, Session } from "./state/session.js";
import { modeOf, offeredIn } from "./state/state.js";
import { faultOf } from "./state/validation.js";
import type { Mode, Scene } from "./view.js";
import { answerLine } from "./views/answer-line.js";
import { blankFor } from "./views/placeholder.js";
import "../features/editor/editor.js";
import styles from "../core/styles/index.css?inline";
import { Surroundings } from "./host-observer.js";
import { DECLARATIONS, type Properties } from "./properties.js";
import { Mirror } from "./property-sync.js";
import { notices } from "./views/notices.js";

export interface HopslidePuzzle extends Properties {}

/** `<hopslide-puzzle>`: attributes in, events out. docs/embedding.md lists both. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: Lit makes the properties from the table of options.
export class HopslidePuzzle extends LitElement {
  static override styles = unsafeCSS(styles);
  static override properties = DECLARATIONS;

  /** @internal hopslide's own page keeps its address and its cards in step with this. */
  readonly session = new Session();
  /** @internal */
  linkTo?: (values: Values) => string;

  private readonly mirror = new Mirror(this, this.session);
  private readonly surroundings = new Surroundings(this);
  private hadFocus = false;
  /** What was last announced, since each is announced only when it changes. */
  private readonly told: { ending?: unknown; step?: string; fault?: string } = {};

  constructor() {
    super();
    this.session.listen((change) => {
      if (change) this.follow(change);
      this.requestUpdate();
    });
  }

  private get text() {
    return MESSAGES[languageFor(this.surroundings.languages)];
  }

  /** After the next render, so that a listener sees on screen what the event tells of. */
  private announce(name: "solved" | "step" | "error" | "change", detail: unknown): void {
    void this.updateComplete.then(() =>
      this.dispatchEvent(new CustomEvent(`hopslide-${name}`, { detail, bubbles: true, composed: true })),
    );
  }

  private follow({ cause }: Change): void {
    const changed = this.mirror.project();
    if (cause === "set" || cause === "open") return;
    this.hadFocus ||= Boolean(this.shadowRoot?.activeElement);
    if (Object.keys(changed).length > 0) this.announce("change", changed);
  }

  private readonly shown = (step: number, position: string): void => {
    const key = `${step} ${position}`;
    if (key !== this.told.step) this.announce("step", { step, position });
    this.told.step = key;
  };

  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector<HTMLElement>(".root")?.focus(options);
  }

  /** Acts on a key as if it had been pressed in the widget: for a page that wants its keys to work without focus. */
  takeKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || isForeign(event)) return;
    const history = undoKey(event);
    const mode = this.renderRoot.querySelector<Mode>(".mode");
    if (mode?.takeKey(event) || (history && this.session.travel(history))) event.preventDefault();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === "Tab") return;
    // Escape hands the keys back to the host, which a slide show needs.
    if (event.key === "Escape") (event.target as HTMLElement).blur();
    if (event.type === "keydown" && !isNeeded(event)) this.takeKey(event);
    if (event.defaultPrevented || !(isForeign(event) || undoKey(event))) event.stopPropagation();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.run(false);
  }

  protected override willUpdate(): void {
    this.mirror.adopt();
    this.session.run(this.surroundings.hasBeenSeen);
    // Stop goes when a search ends by itself.
    this.hadFocus ||=
      Boolean(this.shadowRoot?.activeElement?.matches(".answer > button")) &&
      this.session.outcome.state !== "searching" &&
      !this.told.ending;
  }

  protected override updated(): void {
    const { session, told, text } = this;
    const { outcome } = session;
    if (session.isSettling || !this.surroundings.hasBeenSeen) return;
    const fault = faultOf(session);
    if (fault && fault.message !== told.fault) this.announce("error", new HopslideError(fault, text));
    const ending = "error" in outcome ? outcome.error : outcome.state === "ended" ? outcome.best : undefined;
    if (ending && ending !== told.ending) {
      if (ending instanceof HopslideError) this.announce("error", new HopslideError(ending, text));
      else this.announce("solved", solutionOf(ending, text));
    }
    Object.assign(told, { ending, fault: fault?.message });

    // The control that was used may have gone, and taken the focus with it. Its mode is drawn a moment after this.
    if (this.hadFocus)
      setTimeout(() => document.activeElement === document.body && this.focus({ preventScroll: true }));
    this.hadFocus = false;
  }

  private scene(): Scene {
    const { session, editable, hideAnswer, shown, text, linkTo } = this;
    const { outcome } = session;
    return {
      outcome,
      loaded: outcome.loaded,
      puzzle: (outcome.loaded ?? session.answers.lastLoaded)?.puzzle ?? blankFor(session.values),
      answer: modeOf(session.state) === "replay" ? outcome.answer : outcome.best,
      offered: offeredIn(session.state),
      width: this.surroundings.width,
      ...{ session, text, editable, hideAnswer, shown, linkTo },
    };
  }

  private toggleFullScreen(): void {
    if (this.matches(":fullscreen")) void document.exitFullscreen();
    else void this.requestFullscreen().then(() => this.focus());
  }

  override render(): unknown {
    const { session, editable, text } = this;
    if (session.isSettling && this.hasUpdated) return noChange;
    const [scene, mode] = [this.scene(), modeOf(session.state)];
    const { offered, outcome, puzzle } = scene;
    const { view, isSlim, isProjected } = MODES[mode];
    const isDark = this.theme === "dark" || (this.theme !== "light" && this.surroundings.isDark);
    const language = languageFor(this.surroundings.languages);
    const classes = classMap({
      [isDark ? "dark" : "light"]: true,
      [isLong(puzzle.shape) ? "long" : "block"]: true,
      [`in-${mode}`]: true,
      [editable ? "full" : "compact"]: true,
      "side-by-side": editable && isSlim,
      projected: Boolean(isProjected),
      unread: outcome.state === "unreadable",
    });
    const choose = (name: ModeName) => session.dispatch({ type: "tab", mode: name });
    const canFill = document.fullscreenEnabled && (editable || isProjected);

    // Where the solver cannot start at all, the tag's children stand in for the figure.
    if (outcome.state === "unreadable" && isEngineFailure(outcome.error) && !session.answers.lastLoaded)
      return html`<slot></slot><p part="error" role="alert" lang=${language}>${worded(outcome.error, text)}</p>`;

    // The probe inherits the host's text colour, and its transition tells when that changes.
    return html`<span class="probe" @transitionend=${() => this.surroundings.measure()}></span><div class="container"><div class="root ${classes}" part="frame"
        lang=${language} tabindex="0" role="group" aria-label=${text.board.name[puzzle.shape.kind]}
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
            ${answerLine(scene)}
            ${canFill ? button(text.fullScreen, () => this.toggleFullScreen(), { icon: "fullScreen", isBare: true }) : nothing}
          </div>
          ${editable || this.showRules ? html`<p class="rules" part="rules"><slot name="rules">${lookOf(puzzle.shape).rule(puzzle.shape, text)}</slot></p>` : nothing}
          ${notices(scene)}
          ${view(scene)}
        </div>
        ${editable ? html`<hopslide-editor .scene=${scene}></hopslide-editor>` : nothing}
      </div></div>`;
  }
}

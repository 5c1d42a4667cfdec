// The base classes of the elements that are drawn inside the widget.
import type { PropertyDeclarations } from "lit";
import type { Wording } from "../core/language.js";
import { LightElement } from "../core/light-element.js";
import type { Player } from "../core/player.js";
import type { ModeName, OptionValues } from "../engine/options.js";
import type { Puzzle } from "../engine/types/puzzle.js";
import type { SolveResult } from "../engine/types/solve.js";
import type { Feature } from "./feature.js";
import type { ParsedPuzzle } from "./state/request.js";
import type { Session } from "./state/session.js";
import type { SolveState } from "./state/solver.js";
import type { Messages } from "./wording.js";

/** Everything that a view is given. It changes the state by dispatching actions to the session. */
export interface ViewProps<Text extends Messages = Messages> {
  session: Session;
  solveState: SolveState;
  /** Absent until the puzzle has been parsed, and while it is invalid. */
  parsed?: ParsedPuzzle;
  /** While `parsed` is absent this is only a placeholder: the last valid board, or an empty one. */
  puzzle: Puzzle;
  answer?: SolveResult;
  text: Text;
  features: readonly Feature[];
  /** The modes that the user may switch to. */
  offeredModes: readonly ModeName[];
  /** The width of the widget, in the pixels of its style sheets, which grow with the font size. */
  width: number;
  editable: boolean;
  hideAnswer: boolean;
  /** The widget hides the header, the menus and the slider. A mode leaves out any other extras of its own. */
  bare: boolean;
  /** The page is being printed. Whatever a view draws for paper must be drawn at once, with no waiting. */
  isPrinting: boolean;
  /** A widget may be prepared before this, but it must not play. */
  hasBeenSeen: boolean;
  /** A mode calls this with what it shows, and the widget fires `hopslide-step`. */
  reportStep(step: number, position: string): void;
  /** Makes the address of a link with these options. Only hopslide's own page provides it. */
  linkTo?(values: OptionValues): string;
}

/** The same props, with a feature's messages in place of the widget's. */
export const withWording = <Text extends Messages>(
  props: ViewProps,
  wording: Wording<Text>,
): ViewProps<Text> => ({
  ...props,
  text: wording[props.text.language],
});

export abstract class View<Text extends Messages = Messages> extends LightElement {
  static override properties: PropertyDeclarations = { props: { attribute: false } };

  declare props: ViewProps<Text>;

  /**
   * These come from the session, because the props are stale until the next render. Two quick clicks must be two
   * steps.
   */
  protected get values(): OptionValues {
    return this.props.session.values;
  }

  protected override shouldUpdate(): boolean {
    return !this.hasUpdated || !this.props.session.isAwaitingAnswer;
  }
}

/** The view of one tab. */
export abstract class Mode<Text extends Messages = Messages> extends View<Text> {
  /** The player of a mode that has one. It is paused whenever the user goes somewhere else. */
  protected abstract readonly player?: Player;
  private startedWith?: ParsedPuzzle;
  private lastAutoplay?: number;
  private stopListening?: () => void;

  get hasPlayer(): boolean {
    return this.player !== undefined;
  }

  /** Acts on a key, and says whether it did. Page Down and Page Up are not taken where there is no step to go to. */
  abstract takeKey(event: KeyboardEvent): boolean;
  /** Called with each newly parsed puzzle, and with nothing when the puzzle has become invalid. */
  protected start(_parsed?: ParsedPuzzle): void {}
  /** Cancels whatever `start` began. */
  protected stop(): void {}

  protected override willUpdate(): void {
    const { parsed } = this.props;
    if (parsed === this.startedWith || !this.isConnected) return;
    this.startedWith = parsed;
    this.player?.pause();
    this.stop();
    this.start(parsed);
  }

  /** Plays once each time that the user arrives here, and each time that `autoplay` is turned on. */
  protected autoplay(): void {
    if (!this.props.hasBeenSeen) return;
    const navigation = "autoplay" in this.values ? this.props.session.navigationCount : undefined;
    if (navigation !== undefined && navigation !== this.lastAutoplay) this.player?.play();
    this.lastAutoplay = navigation;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopListening = this.props.session.listen((change) => change?.isNavigation && this.player?.pause());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
    this.player?.pause();
    this.stop();
    this.startedWith = undefined;
  }
}

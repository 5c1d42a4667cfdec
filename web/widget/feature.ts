// What a feature may add to the widget. Every part is optional.
import type { TemplateResult } from "lit";
import type { BoardInteraction } from "../core/board.js";
import type { Language } from "../core/language.js";
import type { HopslideError } from "../engine/error.js";
import type { ModeName, OptionValues } from "../engine/options.js";
import type { Cells, Puzzle, UnsolvableReason } from "../engine/types/puzzle.js";
import type { ViewProps } from "./view.js";

/** One of the widget's tabs. */
export interface ModeDefinition {
  name: ModeName;
  /** The text on its tab. */
  label(language: Language): string;
  /** Draws an element that extends `Mode` and has the class "mode". */
  view(props: ViewProps): TemplateResult;
  /** In a wide widget, the editor is drawn beside this mode and not below it. */
  leavesRoomForEditor?: boolean;
  /** It gets a full-screen button even in a widget that is not editable. */
  isForProjector?: boolean;
  /** It says by itself why there is no route, so the widget need not. */
  explainsNoRoute?: boolean;
  /** It runs searches of its own and gives their counts, so the answer line gives none that could differ. */
  hasOwnCounts?: boolean;
}

export interface Feature {
  /** The text of its style sheet. */
  styles?: string;
  mode?: ModeDefinition;
  /** Drawn between the answer and the mode. */
  notice?(props: ViewProps): TemplateResult;
  /** Drawn beside or below the mode while the widget is editable. */
  editor?(props: ViewProps): TemplateResult;
  /** Drawn under the explanation of why there is no route. */
  noRouteButtons?(props: ViewProps, reason: UnsolvableReason): TemplateResult | undefined;
  /** Draws the editor's field for `rules`, with help around it. */
  rulesField?(props: ViewProps, field: TemplateResult, error?: HopslideError): TemplateResult;
  /** Says what touching a piece does in the replay, which is showing `cells` at `step`. */
  replayInteraction?(props: ViewProps, cells: Cells, step: number): BoardInteraction | undefined;
  /** Checks the options that only this feature understands. */
  validate?(values: OptionValues, puzzle: Puzzle): HopslideError | undefined;
}

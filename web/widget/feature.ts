import { html, type TemplateResult } from "lit";
import type { ModeName } from "../engine/options.js";
import type { ViewProps } from "./view.js";
import "../features/compare/compare.js";
import "../features/play/play.js";
import "../features/quiz/quiz.js";
import "./views/replay-mode.js";
import "../features/search/search.js";

interface Entry {
  view(props: ViewProps): TemplateResult;
  /** Whether it leaves room for the editor at its side. */
  isSlim: boolean;
  /** Whether it is for a projector even in a plain figure. */
  isProjected?: boolean;
}

export const MODES: Record<ModeName, Entry> = {
  replay: {
    isSlim: true,
    view: (props) => html`<hopslide-replay class="mode" .props=${props}></hopslide-replay>`,
  },
  search: {
    isSlim: false,
    isProjected: true,
    view: (props) => html`<hopslide-search class="mode" .props=${props}></hopslide-search>`,
  },
  compare: {
    isSlim: false,
    view: (props) => html`<hopslide-compare class="mode" .props=${props}></hopslide-compare>`,
  },
  play: { isSlim: true, view: (props) => html`<hopslide-play class="mode" .props=${props}></hopslide-play>` },
  quiz: {
    isSlim: false,
    view: (props) => html`<hopslide-quiz class="mode" .props=${props}></hopslide-quiz>`,
  },
};

import { html, type TemplateResult } from "lit";
import type { ModeName } from "../engine/options.js";
import type { Scene } from "./view.js";
import "../features/compare/compare.js";
import "../features/play/play.js";
import "../features/quiz/quiz.js";
import "./views/replay-mode.js";
import "../features/search/search.js";

interface Entry {
  view(scene: Scene): TemplateResult;
  /** Whether it leaves room for the editor at its side. */
  isSlim: boolean;
  /** Whether it is for a projector even in a plain figure. */
  isProjected?: boolean;
}

export const MODES: Record<ModeName, Entry> = {
  replay: {
    isSlim: true,
    view: (scene) => html`<hopslide-replay class="mode" .scene=${scene}></hopslide-replay>`,
  },
  search: {
    isSlim: false,
    isProjected: true,
    view: (scene) => html`<hopslide-search class="mode" .scene=${scene}></hopslide-search>`,
  },
  compare: {
    isSlim: false,
    view: (scene) => html`<hopslide-compare class="mode" .scene=${scene}></hopslide-compare>`,
  },
  play: { isSlim: true, view: (scene) => html`<hopslide-play class="mode" .scene=${scene}></hopslide-play>` },
  quiz: {
    isSlim: false,
    view: (scene) => html`<hopslide-quiz class="mode" .scene=${scene}></hopslide-quiz>`,
  },
};

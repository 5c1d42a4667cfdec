import { html, type TemplateResult } from "lit";
import type { Scene } from "./mode.js";
import "./compare.js";
import "./play.js";
import "./replay.js";
import "./search.js";

export const MODES = {
  replay: (scene) => html`<hopslide-replay class="mode" .scene=${scene}></hopslide-replay>`,
  search: (scene) => html`<hopslide-search class="mode" .scene=${scene}></hopslide-search>`,
  compare: (scene) => html`<hopslide-compare class="mode" .scene=${scene}></hopslide-compare>`,
  play: (scene) => html`<hopslide-play class="mode" .scene=${scene}></hopslide-play>`,
} satisfies Record<string, (scene: Scene) => TemplateResult>;

export type ModeName = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as ModeName[];

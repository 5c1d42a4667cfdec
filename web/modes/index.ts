import { html, type TemplateResult } from "lit";
import type { Scene } from "./mode.js";
import "./replay.js";

export const MODES = {
  replay: (scene) => html`<hopslide-replay class="mode" .scene=${scene}></hopslide-replay>`,
} satisfies Record<string, (scene: Scene) => TemplateResult>;

export type ModeName = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as ModeName[];

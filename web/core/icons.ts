// The icons, as SVG paths in a square of side 24.
import { html } from "lit";

const FILLED = {
  first: "M6 5h2.5v14H6zM19 5v14l-9.5-7z",
  last: "M15.5 5H18v14h-2.5zM5 5v14l9.5-7z",
  play: "M8 4.5v15L20 12z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
};

const STROKED = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  arrow: "M4 12h15M13 6l6 6-6 6",
  shuffle: "M3 7h3.5l9 10H21M3 17h3.5l9-10H21M18 4l3 3-3 3M18 14l3 3-3 3",
  swap: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
  redo: "M16 5l5 5-5 5M21 10H10a5 5 0 000 10h3",
  restart: "M4 4v6h6M4.5 10a8 8 0 111 7",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0112 0c0 3.5-3 4.5-3 6.5z",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  minus: "M5 12h14",
  fit: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v3M12 19v3M2 12h3M19 12h3",
  file: "M3 19V5h6l2 3h10v11z",
  share: "M12 15V3M7 8l5-5 5 5M5 13v7h14v-7",
};

const PATHS: Record<string, string> = { ...FILLED, ...STROKED };

/** The name of an icon above, or else a path to stroke. The widget's script then carries no icon that it does not use. */
export type Icon = keyof typeof FILLED | keyof typeof STROKED | `M${string}`;

export function icon(name: Icon) {
  const isFilled = name in FILLED;
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true" fill=${isFilled ? "currentColor" : "none"}
    stroke="currentColor" stroke-width=${isFilled ? 1 : 2} stroke-linecap="round" stroke-linejoin="round"><path d=${PATHS[name] ?? name}/></svg>`;
}

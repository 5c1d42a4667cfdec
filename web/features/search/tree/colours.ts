// The tree has a dark background in both themes, so its colours are fixed.
export const BACKGROUND_RGB = [10, 23, 22];
export const BACKGROUND = `rgb(${BACKGROUND_RGB})`;
export const PATH_COLOUR = "#ff5d8f";
export const CURRENT_COLOUR = "#ffffff";
export const CHOSEN_COLOUR = "#4db8ff";

const DEPTH_COLOURS = [
  [190, 250, 160],
  [70, 215, 165],
  [45, 180, 215],
  [90, 130, 245],
  [175, 115, 245],
];

/** The colour of a depth, given as a fraction of the deepest. */
export function depthColour(fraction: number): number[] {
  const position = Math.min(fraction, 0.9999) * (DEPTH_COLOURS.length - 1);
  const [from = [], to = []] = DEPTH_COLOURS.slice(Math.floor(position));
  return from.map((channel, index) =>
    Math.round(channel + ((to[index] ?? channel) - channel) * (position % 1)),
  );
}

/** The depth colours are divided into this many shades. One more, after them, is for waiting nodes. */
export const SHADES = 32;
export const SHADE_COLOURS = [
  ...Array.from({ length: SHADES }, (_, shade) => depthColour(shade / SHADES)),
  [255, 193, 69],
];

// The browser tests draw in DejaVu, whatever is installed. It is wider than any other common system font,
// so a layout that holds here holds elsewhere.
import { readFileSync } from "node:fs";

const base64Of = (font, weight) =>
  readFileSync(
    new URL(import.meta.resolve(`@fontsource/${font}/files/${font}-latin-${weight}-normal.woff`)),
  ).toString("base64");

/** DejaVu is registered under the font names that come first in the style sheets. */
const FACES = [
  ["Inter", "400", base64Of("dejavu-sans", 400)],
  ["Inter", "700", base64Of("dejavu-sans", 700)],
  ["Cascadia Mono", "400", base64Of("dejavu-mono", 400)],
];

/** A font that is made from bytes is ready at once, and no Content Security Policy blocks it. */
export const useWideFonts = (context) =>
  context.addInitScript((faces) => {
    if (location.href === "about:blank") return;
    for (const [family, weight, base64] of faces)
      document.fonts.add(new FontFace(family, Uint8Array.fromBase64(base64), { weight }));
  }, FACES);

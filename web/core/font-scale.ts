// Makes the whole widget follow --hopslide-font-size. Style sheets are written in px for the default size, and every
// such length is multiplied here. Lengths in em would not do, because they change with each nested font size.

/** The length of one px of a style sheet. The default font size is 15px. */
const UNIT = "--scaled-px";

/** An em in a container query is the container's font size, which styles/frame.css sets to this many px. */
const CONTAINER_FONT_SIZE = 20;

const PX = /(-?[\d.]+)px/g;

/** Rewrites a style sheet so that its lengths and its breakpoints follow the font size. */
export function scalable(styles: string): string {
  const scaled = styles
    .replace(/@container[^{]*/g, (query) => query.replace(PX, (_, px) => `${px / CONTAINER_FONT_SIZE}em`))
    .replace(PX, `calc($1*var(${UNIT}))`);
  return `${scaled}:host{${UNIT}:calc(var(--hopslide-font-size,15px)/15)}`;
}

/** The factor by which lengths are multiplied at an element. It is for drawings that a script has to fit. */
export const fontScaleOf = (element: Element): number =>
  Number.parseFloat(getComputedStyle(element).getPropertyValue(UNIT)) || 1;

// A registered property is computed once, at the host, so a font size in em is relative to the text around the widget.
try {
  CSS.registerProperty({ name: UNIT, syntax: "<length>", inherits: true, initialValue: "1px" });
} catch {
  // This is a server or an older Firefox, or another copy of this script has registered the property.
}

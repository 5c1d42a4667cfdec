// An iframe, and a tag whose script has not loaded, must be told the widget's height. It depends on the mode, the
// puzzle, the options and the width, so a copy of the widget is measured.
import { renderNow } from "../../core/light-element.js";
import type { OptionValues } from "../../engine/options.js";
import { PROPERTY_NAMES, propertyFor } from "../../widget/properties.js";
import type { Session } from "../../widget/state/session.js";

const MIN_WIDTH = 280;
const MAX_WIDTH = 1280;
/** The height is measured at widths this far apart. Where two differ, bisection finds the width at which it changes. */
const WIDTH_STEP = 100;

/** The widget has this height from this width up to the next breakpoint. Both are in pixels. */
export interface Breakpoint {
  width: number;
  height: number;
}

function breakpointsOf(heightAt: (width: number) => number): Breakpoint[] {
  const measured = (width: number) => ({ width, height: heightAt(width) });
  const between = (narrow: Breakpoint, wide: Breakpoint): Breakpoint[] => {
    const span = wide.width - narrow.width;
    if (span <= WIDTH_STEP && narrow.height === wide.height) return [];
    if (span === 1) return [wide];
    const middle = measured(narrow.width + Math.floor(span / 2));
    return [...between(narrow, middle), ...between(middle, wide)];
  };
  const narrowest = measured(MIN_WIDTH);
  return [narrowest, ...between(narrowest, measured(MAX_WIDTH))];
}

/** The heights of a widget with these options, from the narrowest up. `session` must have parsed the same puzzle. */
export function measureHeights(values: OptionValues, { solver }: Session): Breakpoint[] {
  const copy = document.createElement("hopslide-puzzle");
  for (const name of PROPERTY_NAMES) Object.assign(copy, { [name]: propertyFor(name, values[name]) });
  // The copy is removed before it can start, so it only reads the results that the page's solver has.
  Object.assign(copy.session, { solver });
  // A shadow root keeps the copy from the styles that this page gives to its own widget.
  const holder = document.createElement("div");
  Object.assign(holder.style, { position: "fixed", visibility: "hidden" });
  holder.attachShadow({ mode: "open" }).append(copy);
  document.body.append(holder);
  renderNow(copy);
  const breakpoints = breakpointsOf((width) => {
    copy.style.width = `${width}px`;
    return copy.offsetHeight;
  });
  holder.remove();
  return breakpoints;
}

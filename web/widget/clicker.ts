// A presenter's clicker sends Page Down and Page Up. These step the widgets that have `clicker`, wherever the focus is.
import { isOnOtherSlide } from "../core/host-observer.js";
import { isHostShortcut, isPageKey, isTextField } from "../core/keys.js";

interface Widget extends HTMLElement {
  clicker: boolean;
  takeKey(event: KeyboardEvent): void;
}

const widgets = new Set<Widget>();

/** Whether at least half of a span is in a viewport of that size, or the span fills at least half of the viewport. */
const overlaps = (start: number, end: number, size: number): boolean =>
  Math.min(end, size) - Math.max(start, 0) > Math.min(end - start, size) / 2;

/** Whether the widget's slide is still moving into place. A quick second press must not skip the widget. */
const isArriving = (widget: Widget): boolean =>
  document
    .getAnimations()
    .some(
      (animation) =>
        (animation as CSSTransition).transitionProperty === "transform" &&
        (animation.effect as KeyframeEffect).target?.contains(widget),
    );

function isInView(widget: Widget): boolean {
  // While reveal.js has blanked the screen, nobody would see the step.
  if (widget.closest(".reveal.paused")) return false;
  const { left, right, top, bottom } = widget.getBoundingClientRect();
  if (left === right || getComputedStyle(widget).visibility !== "visible" || isOnOtherSlide(widget))
    return false;
  return (overlaps(left, right, innerWidth) && overlaps(top, bottom, innerHeight)) || isArriving(widget);
}

/** Offers the key to each widget in view: in the order of the page for Page Down, and backwards for Page Up. */
function onKey(event: KeyboardEvent): void {
  if (!isPageKey(event) || isHostShortcut(event) || event.shiftKey || isTextField(event.composedPath()[0]))
    return;
  const inView = [...widgets]
    .filter((widget) => widget.clicker && isInView(widget))
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  for (const widget of event.key === "PageUp" ? inView.reverse() : inView) {
    widget.takeKey(event);
    if (event.defaultPrevented) {
      event.stopPropagation();
      return;
    }
  }
}

/** The listener is on the window and captures, so that it gets a key before the host page does. */
export function connectClicker(widget: Widget): void {
  widgets.add(widget);
  addEventListener("keydown", onKey, true);
}

export function disconnectClicker(widget: Widget): void {
  widgets.delete(widget);
}

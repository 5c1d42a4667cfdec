const MOST_ROWS = 8;

/** What each field was last fitted to. Even asking for a field's width costs a layout, so an observer tells it. */
const fitted = new WeakMap<Element, { text: string; width: number }>();
let widths: ResizeObserver | undefined;

function refit(field: HTMLTextAreaElement): void {
  fitted.set(field, { text: field.value || field.placeholder, width: field.clientWidth });
  for (field.rows = 1; field.rows < MOST_ROWS && field.scrollHeight > field.clientHeight + 2; ) field.rows++;
}

/** Gives a field as many rows as its text takes, in whatever script and at whatever width. */
export function fitToText(field: HTMLTextAreaElement): void {
  if (fitted.get(field)?.text === (field.value || field.placeholder)) return;
  widths ??= new ResizeObserver((entries) => {
    for (const { target } of entries) {
      // In the next frame, since a browser reports it as an error if an observer resizes what it observes.
      if (target.clientWidth !== fitted.get(target)?.width)
        requestAnimationFrame(() => refit(target as HTMLTextAreaElement));
    }
  });
  widths.observe(field);
  refit(field);
}

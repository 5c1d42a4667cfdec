/** Returns -1 for an Undo shortcut and 1 for a Redo shortcut. */
export function undoDirection({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: KeyboardEvent): -1 | 1 | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return ({ z: shiftKey ? 1 : -1, y: 1 } as const)[key.toLowerCase()];
}

/** Whether a key is a shortcut that belongs to the browser or to the host page. */
export const isHostShortcut = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey || event.altKey) && !undoDirection(event);

/** Whether the control that has the focus needs this key itself. */
export function isKeyForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return (
    target.matches("textarea, input:not([type=range], [type=checkbox])") ||
    (target.matches("select") && !/^(Page|[zy]$)/i.test(key)) ||
    (target.matches("button, summary, [type=checkbox]") && key === " ")
  );
}

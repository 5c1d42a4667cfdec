import { LitElement } from "lit";

/**
 * An element with no shadow root of its own. It renders into the widget's, so it shares the widget's styles and
 * parts.
 */
export class LightElement extends LitElement {
  protected override createRenderRoot(): this {
    return this;
  }
}

/**
 * Renders an element and the elements in its shadow root now. Lit would wait for a microtask, which is too late for a
 * browser that is about to print.
 */
export function renderNow(host: LitElement): void {
  const render = (node: Node) => (node as { performUpdate?(): void }).performUpdate?.();
  render(host);
  // The walker also visits the elements that are made on the way.
  const walker = document.createTreeWalker(host.renderRoot, NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) render(walker.currentNode);
}

/** Registers an element, unless another copy of this script has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!globalThis.customElements?.get(name)) globalThis.customElements?.define(name, element);
}

/** The value of the field that fired `event`. */
export const inputValue = (event: Event): string => (event.target as HTMLInputElement).value;

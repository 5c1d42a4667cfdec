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

/** Registers an element, unless another copy of this script has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!globalThis.customElements?.get(name)) globalThis.customElements?.define(name, element);
}

/** The value of the field that fired `event`. */
export const inputValue = (event: Event): string => (event.target as HTMLInputElement).value;

import { LitElement } from "lit";

/** An inner element. It draws into the widget's own shadow root, so one style sheet and one set of parts serve all. */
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

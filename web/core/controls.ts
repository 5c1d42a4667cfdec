// Buttons, menus and tabs.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Icon, icon } from "./icons.js";
import { inputValue } from "./light-element.js";

export interface ButtonOptions {
  icon?: Icon;
  /** Shows the icon alone. */
  isIconOnly?: boolean;
  isPrimary?: boolean;
  isDisabled?: boolean;
  /** Set only for a toggle button. */
  isPressed?: boolean;
  title?: string;
}

/**
 * A disabled button uses `aria-disabled`. With `disabled` it would lose the keyboard focus at the end of a
 * replay.
 */
export function button(
  label: string,
  onPress: () => void,
  { icon: name, isIconOnly, isPrimary, isDisabled, isPressed, title }: ButtonOptions = {},
) {
  return html`<button type="button" part="button" class=${["screen-only", isIconOnly && "icon-only", isPrimary && "primary"].filter(Boolean).join(" ")}
    aria-label=${isIconOnly ? label : nothing} title=${title ?? (isIconOnly ? label : nothing)} aria-disabled=${isDisabled ? "true" : nothing} aria-pressed=${isPressed ?? nothing}
    @click=${() => isDisabled || onPress()}>${name ? icon(name) : nothing}${isIconOnly ? nothing : html`<span>${label}</span>`}</button>`;
}

export type Choices<T, Label = string> = readonly (readonly [value: T, label: Label])[];

export function menu<T extends string | number>(
  label: string,
  choices: Choices<T>,
  chosen: T,
  onChoose: (value: T) => void,
  { isLabelHidden = false, isDisabled = false } = {},
) {
  const change = (event: Event) =>
    onChoose(choices.find(([value]) => String(value) === inputValue(event))?.[0] ?? chosen);
  return html`<label class="field screen-only"><span class=${isLabelHidden ? "visually-hidden" : ""}>${label}</span>
    <select aria-label=${label} title=${label} ?disabled=${isDisabled} @change=${change}>
      ${choices.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select></label>`;
}

export function tabs<T extends string>(
  label: string,
  choices: Choices<T, string | TemplateResult>,
  chosen: T,
  onChoose: (value: T) => void,
) {
  const onKey = (event: KeyboardEvent, index: number) => {
    const step = { ArrowLeft: choices.length - 1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    const next = (index + step) % choices.length;
    event.preventDefault();
    ((event.target as Element).parentElement?.children[next] as HTMLElement | undefined)?.focus();
    onChoose(choices[next]?.[0] ?? chosen);
  };
  const onClick = ({ detail, currentTarget: target }: MouseEvent, value: T) => {
    if (value !== chosen) onChoose(value);
    // After a pointer click the focus leaves the tabs, so that the arrow keys control the puzzle.
    if (detail === 0) return;
    (target as HTMLElement).blur();
    (target as HTMLElement).closest<HTMLElement>(".root")?.focus({ preventScroll: true });
  };
  const isAnyChosen = choices.some(([value]) => value === chosen);
  return html`<div class="tabs screen-only" part="tabs" role="tablist" aria-label=${label}>${choices.map(
    ([value, name], index) => html`<button type="button" role="tab" aria-selected=${value === chosen}
      tabindex=${value === chosen || !isAnyChosen ? 0 : -1} @click=${(event: MouseEvent) => onClick(event, value)}
      @keydown=${(event: KeyboardEvent) => onKey(event, index)}>${name}</button>`,
  )}</div>`;
}

export const choicesOf = <T extends string, Label>(names: Record<T, Label>): Choices<T, Label> =>
  Object.entries(names) as [T, Label][];

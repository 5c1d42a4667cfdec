import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { count } from "../engine/format.js";
import { button, type Choices, menu } from "./controls.js";
import { inputValue } from "./light-element.js";
import type { Player } from "./player.js";
import type { Messages } from "./wording.js";

export interface Playback {
  player: Player;
  rates: Choices<number>;
  step: number;
  first: number;
  last: number;
  isAtFirst: boolean;
  isAtLast: boolean;
  /** Which step is the last gives the answer away, so it can be kept back, with the ways to leap there. */
  isLastHidden?: boolean;
  seek(step: number): void;
  /** One unit forward (1) or back (-1). */
  by(direction: number): void;
  extra?: TemplateResult;
}

/** What each control does. Any of them but Play takes over from a running player. */
function actionsOf({ player, first, last, isLastHidden, seek, by }: Playback) {
  const paused = (act: () => void) => () => {
    player.pause();
    act();
  };
  return {
    first: paused(() => seek(first)),
    previous: paused(() => by(-1)),
    toggle: () => (last > first ? player.toggle() : undefined),
    next: paused(() => by(1)),
    last: paused(() => isLastHidden || seek(last)),
  };
}

/** Acts on a key, and says whether it is one of the transport's. A clicker sends PageUp and PageDown. */
export function playbackKey(state: Playback, key: string): boolean {
  const { first, previous, toggle, next, last } = actionsOf(state);
  const action = {
    ArrowLeft: previous,
    PageUp: previous,
    ArrowRight: next,
    PageDown: next,
    Home: first,
    End: last,
    " ": toggle,
  }[key];
  action?.();
  return action !== undefined;
}

export function playbackControls(state: Playback, { playback: text }: Messages) {
  const { player, rates, step, first, last, isAtFirst, isAtLast, isLastHidden, seek, extra } = state;
  const act = actionsOf(state);
  const scrub = (event: Event) => {
    player.pause();
    seek(Number(inputValue(event)));
  };
  const filled = last > first && !isLastHidden ? (100 * (step - first)) / (last - first) : 0;
  return html`<div class="transport" part="controls" role="group" aria-label=${text.label}>
    <div class="buttons">
      ${button(text.first, act.first, { icon: "first", isBare: true, isOff: isAtFirst })}
      ${button(text.previous, act.previous, { icon: "previous", isBare: true, isOff: isAtFirst })}
      ${button(player.isPlaying ? text.pause : text.play, act.toggle, { icon: player.isPlaying ? "pause" : "play", isPrimary: true, isOff: last <= first })}
      ${button(text.next, act.next, { icon: "next", isBare: true, isOff: isAtLast })}
      ${button(text.last, act.last, { icon: "last", isBare: true, isOff: isAtLast || isLastHidden })}
    </div>
    <div class="scrubber">
      <input type="range" class=${isLastHidden ? "withheld" : ""} aria-label=${text.step} aria-valuetext=${isLastHidden ? nothing : text.stepOf(step, last)}
        min=${first} max=${isLastHidden ? step : last} .value=${live(String(step))} .style=${`--filled:${filled}%`} @input=${scrub}>
      <span class="count" aria-hidden="true">${count(step)} / ${isLastHidden ? "?" : count(last)}</span>
      ${menu(text.speed, rates, player.rate, (rate) => player.setRate(rate), { isLabelHidden: true })}
    </div>
    ${extra ?? nothing}
  </div>`;
}

// The playback buttons, slider and keys. The replay and the search lesson both use them.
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
  /** Hides the number of steps, which would give the answer away, and turns off the controls that jump to the end. */
  isLastHidden?: boolean;
  seek(step: number): void;
  /** Goes one step forward (1) or back (-1). */
  stepBy(direction: number): void;
  /** Another control to show after the standard ones. */
  extra?: TemplateResult;
}

/** What each control does. Every control except Play pauses the player first. */
function actionsOf({ player, first, last, isLastHidden, seek, stepBy }: Playback) {
  const afterPausing = (action: () => void) => () => {
    player.pause();
    action();
  };
  return {
    first: afterPausing(() => seek(first)),
    previous: afterPausing(() => stepBy(-1)),
    toggle: () => (last > first ? player.toggle() : undefined),
    next: afterPausing(() => stepBy(1)),
    last: afterPausing(() => isLastHidden || seek(last)),
  };
}

/**
 * Acts on a key, and returns whether it did. A presenter's clicker sends PageUp and PageDown. At the ends these are
 * not taken, so that a slide show can have them.
 */
export function handlePlaybackKey(playback: Playback, key: string): boolean {
  const { first, previous, toggle, next, last } = actionsOf(playback);
  const action = {
    ArrowLeft: previous,
    PageUp: playback.isAtFirst ? undefined : previous,
    ArrowRight: next,
    PageDown: playback.isAtLast ? undefined : next,
    Home: first,
    End: last,
    " ": toggle,
  }[key];
  action?.();
  return action !== undefined;
}

export function playbackControls(playback: Playback, { playback: text }: Messages) {
  const { player, rates, step, first, last, isAtFirst, isAtLast, isLastHidden, seek, extra } = playback;
  const actions = actionsOf(playback);
  const scrub = (event: Event) => {
    player.pause();
    seek(Number(inputValue(event)));
  };
  const percentDone = last > first && !isLastHidden ? (100 * (step - first)) / (last - first) : 0;
  return html`<div class="playback screen-only" part="controls" role="group" aria-label=${text.label}>
    <div class="buttons">
      ${button(text.first, actions.first, { icon: "first", isIconOnly: true, isDisabled: isAtFirst })}
      ${button(text.previous, actions.previous, { icon: "previous", isIconOnly: true, isDisabled: isAtFirst })}
      ${button(player.isPlaying ? text.pause : text.play, actions.toggle, { icon: player.isPlaying ? "pause" : "play", isPrimary: true, isDisabled: last <= first })}
      ${button(text.next, actions.next, { icon: "next", isIconOnly: true, isDisabled: isAtLast })}
      ${button(text.last, actions.last, { icon: "last", isIconOnly: true, isDisabled: isAtLast || isLastHidden })}
    </div>
    <div class="scrubber">
      <input type="range" class=${isLastHidden ? "invisible" : ""} aria-label=${text.step} aria-valuetext=${isLastHidden ? nothing : text.stepOf(step, last)}
        min=${first} max=${isLastHidden ? step : last} .value=${live(String(step))} .style=${`--filled:${percentDone}%`} @input=${scrub}>
      <span class="count" aria-hidden="true">${count(step)} / ${isLastHidden ? "?" : count(last)}</span>
      ${menu(text.speed, rates, player.rate, (rate) => player.setRate(rate), { isLabelHidden: true })}
    </div>
    ${extra ?? nothing}
  </div>`;
}

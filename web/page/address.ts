import { type Attributes, attributesIn, fragmentOf } from "../model/link.js";

/** Safari allows a hundred history calls in thirty seconds, and a replay can step far faster. */
const REPLACE_MS = 350;

/** Keeps the address in step with the page, and tells the page when the address changes. */
export class Address {
  private pending?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(open: (attributes: Attributes) => void) {
    const follow = () => {
      this.pending = undefined;
      open(attributesIn(location.hash));
    };
    addEventListener("hashchange", follow);
    addEventListener("beforeunload", () => this.flush());
  }

  /** A new entry, which Back leaves. */
  push(attributes: Attributes): void {
    this.flush();
    if (fragmentOf(attributes) !== location.hash) history.pushState(null, "", fragmentOf(attributes));
  }

  replace(attributes: Attributes): void {
    this.pending = fragmentOf(attributes);
    if (this.timer === undefined) this.tick();
  }

  private tick(): void {
    this.timer = this.pending === undefined ? undefined : setTimeout(() => this.tick(), REPLACE_MS);
    this.flush();
  }

  private flush(): void {
    if (this.pending !== undefined) history.replaceState(null, "", this.pending);
    this.pending = undefined;
  }
}

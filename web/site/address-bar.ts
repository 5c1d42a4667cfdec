import { addressOf, stateAt } from "../widget/state/address.js";
import type { Change, Session } from "../widget/state/session.js";
import { OPENING } from "./examples.js";

/** Back does not stop at these changes. It stops at each puzzle, edit and mode. */
const isMinor = (action: Change["action"]) =>
  action.type === "feature" ? action.isMinor : ["seek", "set", "pin"].includes(action.type);
/** Safari allows a hundred history calls in thirty seconds, and a replay can step far faster. */
const [BURST, REFILL_MS] = [25, 500];

/** Keeps the address a projection of the state, and opens whatever the address becomes. */
export class AddressBar {
  /** The fragment of the entry that the state belongs to. */
  private written?: string;
  private pending?: string;
  /** What was still to be written in entries that Back or Forward left, by each entry's id. */
  private readonly unwritten = new Map<number, string>();
  private entry = 0;
  private calls = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session) {
    session.listen((change) => change && change.action.type !== "open" && this.write(change));
    addEventListener("popstate", () => this.open());
    addEventListener("hashchange", () => location.hash === this.written || this.open());
    for (const type of ["beforeunload", "pagehide"]) addEventListener(type, () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
    this.open();
  }

  private open(): void {
    if (this.pending !== undefined) this.unwritten.set(this.entry, this.pending);
    this.entry = typeof history.state === "number" ? history.state : Math.random();
    this.written = location.hash;
    this.pending = this.unwritten.get(this.entry);
    this.unwritten.delete(this.entry);
    this.session.dispatch({ type: "open", state: stateAt(this.pending ?? location.hash, OPENING.tiles) });
    this.flush();
  }

  private write({ action, continues }: Change): void {
    const { state } = this.session;
    const fragment = addressOf(state);
    // An iframe's entries would join its host's history.
    if (continues || isMinor(action) || "embed" in state.view) {
      this.pending = fragment;
      // Chromium fetches and draws the page's icon again at each call, so fast play is written only now and then.
      const limit = action.type === "seek" && action.isFast ? 1 : BURST;
      if (this.calls < limit) this.flush();
      return;
    }
    this.flush();
    if (fragment === location.hash) return;
    this.entry = Math.random();
    this.call("pushState", fragment);
  }

  /** Never into another entry: the address changes a moment before the page hears of it. */
  private flush(): void {
    if (this.pending === undefined || location.hash !== this.written) return;
    if (this.pending !== this.written) this.call("replaceState", this.pending);
    this.pending = undefined;
  }

  private call(method: "pushState" | "replaceState", fragment: string): void {
    history[method](this.entry, "", fragment);
    this.written = location.hash;
    this.calls++;
    this.timer ??= setTimeout(() => this.refill(), REFILL_MS);
  }

  private refill(): void {
    this.timer = --this.calls > 0 ? setTimeout(() => this.refill(), REFILL_MS) : undefined;
    this.flush();
  }
}

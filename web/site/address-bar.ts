import { addressOf, parseAddress } from "../widget/state/address.js";
import type { Change, Session } from "../widget/state/session.js";
import { DEFAULT_PUZZLES } from "./examples.js";

/** Back does not stop at these changes. It stops at each puzzle, edit and mode. */
const isMinor = (action: Change["action"]) =>
  action.type === "feature" ? action.isMinor : ["seek", "set", "pin"].includes(action.type);
/** Safari allows a hundred history calls in thirty seconds, and a replay can step far faster. */
const MAX_RECENT_CALLS = 25;
const REFILL_MS = 500;

/** Keeps the address a projection of the state, and opens whatever the address becomes. */
export class AddressBar {
  /** The fragment of the entry that the state belongs to. */
  private currentFragment?: string;
  private pendingFragment?: string;
  /** What was still to be written in entries that Back or Forward left, by each entry's id. */
  private readonly pendingByEntry = new Map<number, string>();
  private entryId = 0;
  private recentCalls = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session) {
    session.listen((change) => change && change.action.type !== "open" && this.write(change));
    addEventListener("popstate", () => this.open());
    addEventListener("hashchange", () => location.hash === this.currentFragment || this.open());
    for (const type of ["beforeunload", "pagehide"]) addEventListener(type, () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
    this.open();
  }

  private open(): void {
    if (this.pendingFragment !== undefined) this.pendingByEntry.set(this.entryId, this.pendingFragment);
    this.entryId = typeof history.state === "number" ? history.state : Math.random();
    this.currentFragment = location.hash;
    this.pendingFragment = this.pendingByEntry.get(this.entryId);
    this.pendingByEntry.delete(this.entryId);
    this.session.dispatch({
      type: "open",
      state: parseAddress(this.pendingFragment ?? location.hash, DEFAULT_PUZZLES.tiles),
    });
    this.flush();
  }

  private write({ action, continues }: Change): void {
    const { state } = this.session;
    const fragment = addressOf(state);
    // An iframe's entries would join its host's history.
    if (continues || isMinor(action) || "embed" in state.view) {
      this.pendingFragment = fragment;
      // Chromium fetches and draws the page's icon again at each call, so fast play is written only now and then.
      const limit = action.type === "seek" && action.isFast ? 1 : MAX_RECENT_CALLS;
      if (this.recentCalls < limit) this.flush();
      return;
    }
    this.flush();
    if (fragment === location.hash) return;
    this.entryId = Math.random();
    this.callHistory("pushState", fragment);
  }

  /** Never into another entry: the address changes a moment before the page hears of it. */
  private flush(): void {
    if (this.pendingFragment === undefined || location.hash !== this.currentFragment) return;
    if (this.pendingFragment !== this.currentFragment) this.callHistory("replaceState", this.pendingFragment);
    this.pendingFragment = undefined;
  }

  private callHistory(method: "pushState" | "replaceState", fragment: string): void {
    history[method](this.entryId, "", fragment);
    this.currentFragment = location.hash;
    this.recentCalls++;
    this.timer ??= setTimeout(() => this.refill(), REFILL_MS);
  }

  private refill(): void {
    this.timer = --this.recentCalls > 0 ? setTimeout(() => this.refill(), REFILL_MS) : undefined;
    this.flush();
  }
}

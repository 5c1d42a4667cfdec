// Text that outlasts a reload, in sessionStorage. Where that is refused or full, it lasts until the page is left.

/** The version of the format is part of each key, so data in any other format is never read. */
const KEY_PREFIX = "hopslide:1:";
/** A replay changes the state at every frame, so writes are collected for this long. */
const WRITE_DELAY_MS = 200;

export class SessionStore {
  private readonly unwritten = new Map<string, string>();
  private timer?: ReturnType<typeof setTimeout>;

  /** `storage` is a function because merely reading `sessionStorage` throws where it is blocked. */
  constructor(private readonly storage: () => Storage = () => sessionStorage) {}

  get(key: string): string | undefined {
    try {
      return this.unwritten.get(key) ?? this.storage().getItem(KEY_PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(key: string, value: string): void {
    this.unwritten.set(key, value);
    this.timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const [key, value] of this.unwritten) {
      try {
        // If the new value does not fit, the old one must not come back after a reload.
        this.storage().removeItem(KEY_PREFIX + key);
        this.storage().setItem(KEY_PREFIX + key, value);
        this.unwritten.delete(key);
      } catch {
        // The value stays in `unwritten`, where `get` finds it.
      }
    }
  }
}

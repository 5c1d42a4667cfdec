/** Runs one piece of work at a time: starting another cancels the one before. */
export class LatestTask {
  private controller?: AbortController;

  /**
   * `work` may reject once its signal is aborted. That is how cancelled work ends, so it is not reported as an
   * error.
   */
  start(work: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    this.controller = new AbortController();
    const { signal } = this.controller;
    work(signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  cancel(): void {
    this.controller?.abort();
  }
}

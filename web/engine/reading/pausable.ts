// Reading is synchronous, but a list of megabytes would hold up a page. So it is written as a generator, which
// yields wherever it may pause.
export type Pausable<T> = Generator<undefined, T>;

const SLICE_MS = 15;

export function atOnce<T>(work: Pausable<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Lets the event loop turn if `SLICE_MS` have passed since it last did. An abort can only arrive then. */
export function pacer(signal?: AbortSignal): () => Promise<void> | undefined {
  let began = performance.now();
  const pause = async () => {
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    began = performance.now();
  };
  return () => (performance.now() - began > SLICE_MS ? pause() : undefined);
}

export async function inSlices<T>(work: Pausable<T>, signal?: AbortSignal): Promise<T> {
  const pauseIfDue = pacer(signal);
  for (let steps = 1; ; steps++) {
    const step = work.next();
    if (step.done) return step.value;
    const pause = steps % 16 === 0 && pauseIfDue();
    if (pause) await pause;
  }
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function millisecondsOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/**
 * The median milliseconds of each named piece of work: `{ a, b }` gives `{ a: 1.5, b: 60 }`.
 * They take turns, so that a busy moment on the machine slows them alike. A turn is
 * several runs, since the first one pays for the caches and pages that the others have disturbed.
 */
export async function medianTimes(works, { rounds = 7, runs = 5 } = {}) {
  const entries = Object.entries(works).map(([name, work]) => ({ name, work, times: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) {
      for (let run = 0; run < runs; run++) times.push(await millisecondsOf(work));
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

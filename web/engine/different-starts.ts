/**
 * Makes up to `count` exercises with different starts, from `first` and the seeds after its own. It gives up
 * when many seeds in a row give nothing new, since there may be no more starts.
 */
export async function* differentStarts<Exercise extends { start: string; seed: number }>(
  first: Exercise,
  count: number,
  make: (seed: number) => Promise<Exercise>,
): AsyncGenerator<Exercise> {
  const starts = new Set([first.start]);
  // The last of N starts takes N seeds on average.
  const maxMisses = () => Math.min(30 + 8 * starts.size, 500);
  yield first;
  for (let seed = first.seed + 1, misses = 0; starts.size < count && misses < maxMisses(); seed++) {
    const next = await make(seed);
    misses = starts.has(next.start) ? misses + 1 : 0;
    starts.add(next.start);
    if (misses === 0) yield next;
  }
}

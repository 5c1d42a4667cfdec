import fc from "fast-check";

/** Seeded random choices, for a property that is measured over many texts and so cannot shrink one of them. */
export function randomOf(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat({ max: 2 ** 30 })), { seed, numRuns: 50_000 });
  let at = 0;
  const below = (limit) => (numbers[at++ % numbers.length] + Math.floor(at / numbers.length)) % limit;
  const pick = (choices) => choices[below(choices.length)];
  const shuffled = (items) =>
    items
      .map((item) => [below(2 ** 20), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { below, pick, shuffled, chance: (outOf) => below(outOf) === 0 };
}

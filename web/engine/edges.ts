/** The C++ lists edges flat, as from, to, from, to and so on. This makes a pair of each. */
export const edgesOf = (ends: Int32Array): [from: number, to: number][] =>
  Array.from({ length: ends.length / 2 }, (_, at) => [ends[2 * at] ?? 0, ends[2 * at + 1] ?? 0]);

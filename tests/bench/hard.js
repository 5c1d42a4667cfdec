// The longest 15-puzzle in the file that `--hard` names, from a cold start.
import assert from "node:assert/strict";
import { casesIn, settings } from "./helpers/boards.js";
import { loadLibrary } from "./helpers/library.js";
import { millisecondsOf } from "./helpers/timing.js";

export default async function measure() {
  if (!settings.hard) return [];
  const { input, options, moves } = casesIn(settings.hard).reduce((a, b) => (b.moves > a.moves ? b : a));
  let bytes = 0;
  const onProgress = (progress) => {
    bytes = progress.bytes;
  };
  const time = await millisecondsOf(async () => {
    const { solve } = await loadLibrary();
    assert.equal((await solve(input, { ...options, onProgress })).moves, moves);
  });
  return [{ work: `a 4x4 of ${moves} moves, cold`, time, bytes, maxRatio: 0.6 }];
}

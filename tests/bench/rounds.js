// A fixed round of the search behind `within`, which is the same work in every build.
import { randomBoards } from "./helpers/boards.js";
import { loadLibrary } from "./helpers/library.js";
import { median, millisecondsOf } from "./helpers/timing.js";

const { solve } = await loadLibrary();
const ROUND = 100;

export default async function measure() {
  const times = [];
  for (const { cells } of randomBoards(7, 5))
    times.push(await millisecondsOf(() => solve(cells.join(" "), { goal: "blank-first", round: ROUND })));
  return [{ work: `round ${ROUND} of a random 7x7`, time: median(times), maxRatio: 0.6 }];
}

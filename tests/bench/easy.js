// Easy 4×4s with `auto`, each in a new process, against npm's node-sliding-puzzle-solver with `shortest`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { generate } from "../../lib/index.js";
import { boards, settings, turned } from "./helpers/boards.js";

const WARM_RATIO = 100;
const GENERATED_MOVES = 44;

function inNewProcess(solver, cells) {
  const script = fileURLToPath(new URL("helpers/cold.js", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, solver, cells.join(" "), "blank-last"]));
}

/** The boards have the goal blank-last, which is the only goal that the other solver supports. */
async function easyBoards() {
  if (settings.easy)
    return settings.easy
      .map((line) => boards()[line - 1])
      .map(({ name, cells }) => ({ name, cells: turned(cells) }));
  const easy = [];
  for (const seed of [1, 2, 3]) {
    const { start } = await generate(turned([...Array(16).keys()]).join(" "), {
      moves: GENERATED_MOVES,
      seed,
    });
    easy.push({
      name: `${GENERATED_MOVES} moves, seed ${seed}`,
      cells: start.replace(".", "0").match(/\d+/g),
    });
  }
  return easy;
}

export default async function measure() {
  return (await easyBoards()).flatMap(({ name, cells }) => {
    const [ours, peer] = [inNewProcess("hopslide", cells), inNewProcess("peer", cells)];
    assert(ours.moves <= peer.moves, name);
    const row = (state, ratio) => ({
      work: `4x4, ${name}, ${state}`,
      time: ours[state],
      baseline: peer[state],
      target: `at least ${ratio}x`,
      isMet: peer[state] / ours[state] >= ratio,
      bytes: ours.bytes,
    });
    return [row("cold", 1), row("warm", WARM_RATIO)];
  });
}

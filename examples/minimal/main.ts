// The smallest page that solves a puzzle in the worker and replays the path. It uses only the engine and the core.
import "../../web/core/replay.js";
import { call } from "../../web/engine/client.js";
import { asHopslideError } from "../../web/engine/error.js";
import { requestFor } from "../../web/engine/request.js";
import { notesOf } from "../../web/engine/solution.js";
import { en } from "../../web/engine/wording/en.js";
import "./style.css";

const start = document.querySelector("#start") as HTMLTextAreaElement;
const goal = document.querySelector("#goal") as HTMLTextAreaElement;
const status = document.querySelector("[role=status]") as HTMLElement;
const replay = document.querySelector("hopslide-replay") as HTMLElementTagNameMap["hopslide-replay"];
let search = new AbortController();

async function solve(): Promise<void> {
  // Each keystroke cancels the search that the previous keystroke started.
  search.abort();
  search = new AbortController();
  const { signal } = search;
  status.textContent = "Searching…";
  goal.placeholder = "optional";
  replay.show(undefined);
  try {
    // On a large board the search gives the best path that it has after three seconds.
    const { args: request, notes } = requestFor(start.value, {
      goal: goal.value.trim() || undefined,
      within: 3,
    });
    const puzzle = await call("parse", request, { signal });
    const { moves, optimal, route } = await call("solve", request, { signal });
    const count = `${moves} ${moves === 1 ? "move" : "moves"}${optimal ? "" : ", not proved to be the fewest"}.`;
    status.textContent = [
      moves < 0 ? "No route." : count,
      ...notesOf(notes, en).map((note) => note.message),
    ].join(" ");
    goal.placeholder = puzzle.goal.text;
    replay.show(puzzle, route);
  } catch (error) {
    if (!signal.aborted) status.textContent = asHopslideError(error).message;
  }
}

if (matchMedia("(prefers-color-scheme: dark)").matches) document.documentElement.className = "dark";
addEventListener("input", (event) => event.target instanceof HTMLTextAreaElement && solve());
void solve();

// The page's state while a path is still getting shorter.

import { solve } from "hopslide";
import { expect, test } from "vitest";
import { editingOf } from "../../../web/features/editor/editing.ts";
import { addressOf } from "../../../web/widget/state/address.ts";
import { readCases } from "../helpers/cases.js";
import { openSession, until, waitForResult } from "../helpers/session.js";

const LARGE = readCases("any-size").at(-1).input;
const link = (more) => `#${new URLSearchParams({ start: LARGE, ...more })}`;
const pathOf = ({ route }) => route.slice(1).join("-");

test("the path follows the search until the user steps, and then waits to be replaced", async () => {
  const session = openSession(link({ within: "3600" }));
  const { answer: first } = await until(session, ({ answer }) => answer);
  expect(session.values.round).toBeUndefined();
  session.dispatch({ type: "seek", cursor: { step: 3 } });
  expect(session.values.round).toBe(String(first.round));

  const { answer, best } = await until(session, (now) => now.best.moves < first.moves);
  expect(answer.path).toEqual(first.path);
  session.stop();
  session.showBest();
  expect(session.solveState.answer.path).toEqual(best.path);
  expect(session.values).toMatchObject({ round: String(best.round) });
  expect(session.values.step).toBeUndefined();
});

test("a search that ends unproved names its round, and that link shows no other path", async () => {
  const session = openSession(link({ within: "0.1" }));
  const { answer } = await waitForResult(session);
  const other = openSession(addressOf(session.state).replace("within=0%2E1", "within=0"));
  expect(other.values).toMatchObject({ within: "0", round: String(answer.round), path: pathOf(answer) });
  expect((await until(other, (now) => now.answer)).answer.path).toEqual(answer.path);
});

test("a link with only a round gets the library's path for that round, and then holds it", async () => {
  const session = openSession(link({ round: "40", within: "0" }));
  const { answer, found } = await waitForResult(session);
  const { path, atLeast } = await solve(LARGE, { round: 40 });
  expect([answer.path, found.atLeast]).toEqual([path, atLeast]);
  expect(session.state.work).toEqual({ round: "40", path: pathOf(answer) });
});

test("Keep looking goes on from the round at which the search ended or was stopped", async () => {
  const session = openSession(link({ round: "30" }));
  let { progress: before } = await waitForResult(session);
  for (let turn = 0; turn < 2; turn++) {
    session.keepLooking();
    const { progress } = await until(session, (now) => now.progress !== before);
    session.stop();
    expect(progress.expanded).toBeGreaterThan(before.expanded);
    expect(progress.milliseconds).toBeGreaterThan(before.milliseconds);
    before = progress;
  }
  const { found } = session.solveState;
  expect(found.path).toEqual((await solve(LARGE, { round: found.round })).path);
});

test("a reload keeps the path that the user follows, and the shorter one on offer", async () => {
  const session = openSession(link({ round: "0", step: "5" }));
  const { answer } = await waitForResult(session);
  session.keepLooking();
  const { best } = await until(session, (now) => now.best.moves < answer.moves);
  session.stop();

  const reloaded = openSession(addressOf(session.state));
  const first = await until(reloaded, ({ parsed }) => parsed);
  expect([first.found, first.answer.path, first.best.path]).toEqual([undefined, answer.path, best.path]);
  reloaded.showBest();
  expect(reloaded.state.work).toEqual({ round: String(best.round), path: pathOf(best) });
  reloaded.setRunning(false);
});

test("a reload in the middle of a search keeps the best path so far, and goes on searching", async () => {
  const session = openSession(link({ within: "3600" }));
  const { best } = await until(session, ({ answer }) => answer);
  session.setRunning(false);
  const reloaded = openSession(addressOf(session.state));
  expect((await until(reloaded, ({ parsed }) => parsed)).answer.path).toEqual(best.path);
  await until(reloaded, ({ answer }) => answer.moves < best.moves);
  reloaded.setRunning(false);
});

test("Keep looking goes past a link's round, and never shows a longer path", async () => {
  const session = openSession(link({ round: "3" }));
  const lengths = [(await waitForResult(session)).answer.moves];
  session.listen(() => lengths.push(session.solveState.answer.moves));
  session.keepLooking();
  expect(session.values.round).toBe("3");
  await until(session, ({ answer }) => answer.moves < lengths[0]);
  session.stop();
  expect(Number(session.values.round)).toBeGreaterThan(3);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
});

test("a round is cleared with its puzzle, and comes back at once with Undo", async () => {
  const session = openSession(link({ round: "2" }));
  const { answer } = await waitForResult(session);
  editingOf(session).type("start", "6 13 3 7/10 . 14 8/5 2 12 11/9 1 15 4", "paste");
  expect((await waitForResult(session)).answer).toMatchObject({ moves: 46, optimal: true });
  expect(session.values.round).toBeUndefined();
  session.navigateHistory(-1);
  expect(session.solveState.answer.path).toEqual(answer.path);
});

test("another round of the same puzzle is looked for, and Stop on the way shows the best so far", async () => {
  const session = openSession(link({ round: "2" }));
  const { answer } = await waitForResult(session);
  session.dispatch({ type: "set", values: { round: "999999" } });
  await until(session, ({ status }) => status === "searching");
  expect(session.values.path).toBeUndefined();
  expect(session.solveState).toMatchObject({ isPinned: false, answer: { moves: answer.moves } });
  session.stop();
  expect(session.solveState.answer.moves).toBeLessThanOrEqual(answer.moves);
  expect(session.values.round).toBe(String(session.solveState.answer.round));
});

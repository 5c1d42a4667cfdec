import { solve } from "hopslide";
import { describe, expect, test } from "vitest";
import { SEARCH_OPTIONS } from "../../../../web/engine/options.ts";
import { editingOf } from "../../../../web/features/editor/editing.ts";
import { gameOf } from "../../../../web/features/play/game.ts";
import { play } from "../../../../web/features/play/index.ts";
import { fieldOf } from "../../../../web/widget/state/request.ts";
import { optionErrorOf } from "../../../../web/widget/state/validation.ts";
import { movesOrReason, openSession, waitForResult } from "../../helpers/session.js";

const SAMPLE = "#start=13524678.&goal=46758123.";

describe("text in Start", () => {
  test.for([
    ["样例输入\n13524678.\n46758122.\n样例输出\n22", "tile-twice"],
    ["12345678.\n123.46759", "tile-too-high"],
    ["WWW*BBB\nBBB*WW", "rows-differ"],
    ["12345678. 123.46758", 3],
    ["WWW*BBB\nBBB*WWW", 10],
  ])("%j uses its own second board as the goal, typed or pasted", async ([text, expected]) => {
    for (const isPaste of [true, false]) {
      const session = openSession(SAMPLE);
      await editingOf(session).type("start", text, isPaste);
      expect(await movesOrReason(session)).toBe(expected);
      if (typeof expected === "number") continue;
      expect(fieldOf(session.solveState.error)).toBe("start");
      expect(session.state.puzzle.start).toBe(text);
    }
  });

  test.for(["Sample Input\n2 3 4 1 5 x 7 6 8\nSample Output\nullddrurdllurdruldr", "2 3 4 1 5 x 7 6 8"])(
    "a paste of %j drops the example's goal",
    async (text) => {
      const session = openSession(SAMPLE);
      await editingOf(session).type("start", text, true);
      expect(await movesOrReason(session)).toBe(19);
    },
  );

  test("a goal that the user wrote survives a paste that it fits, and any keystroke", async () => {
    const session = openSession(SAMPLE);
    await editingOf(session).type("goal", "1238.4765");
    await editingOf(session).type("start", "2 8 3 1 0 4 7 6 5", true);
    expect(await movesOrReason(session)).toBe(4);
    await editingOf(session).type("start", "W*B");
    expect(await movesOrReason(session)).toBe("mixed-puzzles");
    await editingOf(session).type("start", "WW*BB", true);
    expect(session.state.puzzle).toEqual({ start: "WW*BB" });
  });

  test("a paste drops a link's reach, but keeps one that the user chose", async () => {
    const session = openSession("#start=W*B&reach=2");
    await editingOf(session).type("start", "WWW*BBB\nBBB*WWW", true);
    expect(await movesOrReason(session)).toBe(10);
    await editingOf(session).type("reach", "2", true);
    await editingOf(session).type("start", "WW*BB", true);
    expect(await movesOrReason(session)).toBe(8);
  });

  test("an example's goal survives the first keys of a start, but not frogs typed over tiles", async () => {
    const session = openSession(SAMPLE);
    for (const text of [".", ".1", ".13524678"]) await editingOf(session).type("start", text);
    expect(session.state.puzzle.goal).toBe("46758123.");
    await editingOf(session).type("start", "WW*BB");
    expect(session.state.puzzle).toEqual({ start: "WW*BB" });
  });

  test("a stray key that is deleted leaves the game and the step as they were", async () => {
    const session = openSession(`${SAMPLE}&played=7&step=3`);
    const before = session.state;
    for (const text of ["13524678.9", "13524678."]) await editingOf(session).type("start", text);
    expect(session.state).toEqual(before);
  });

  test("a link's size lasts only while the text needs it", async () => {
    const session = openSession("#start=412503&size=2x3");
    await waitForResult(session);
    for (const text of ["4125", "41253", "412530"]) await editingOf(session).type("start", text);
    expect((await waitForResult(session)).answer.start).toBe("4 1 2/5 3 .");
    await editingOf(session).type("start", "12345677.");
    expect(await movesOrReason(session)).toBe("tile-twice");
    await editingOf(session).type("start", "123.46758");
    expect([await movesOrReason(session), session.state.puzzle]).toEqual([3, { start: "123.46758" }]);
  });

  test("a link's goal still overrules a good second board", async () => {
    expect(await movesOrReason(openSession("#start=12345678.%0A123.46758&goal=1234567.8"))).toBe(1);
  });
});

test("no tool overwrites invalid text", async () => {
  const session = openSession("#start=21345678.");
  await editingOf(session).type("start", "12345677.");
  for (const tool of ["repair", "shuffle", "exchange", "resize"])
    await editingOf(session).edit(tool, "start", 2, 2);
  expect(session.state.puzzle).toEqual({ start: "12345677." });
});

test("two quick edits are both made, and one that typing overtakes is dropped", async () => {
  const session = openSession("#start=W*B");
  await Promise.all([editingOf(session).edit("addWhite"), editingOf(session).edit("addWhite")]);
  expect(session.state.puzzle.start).toBe("WWW*B");
  const late = editingOf(session).edit("addBlack");
  await null;
  await Promise.all([editingOf(session).type("start", "B*W"), late]);
  expect(session.state.puzzle.start).toBe("B*W");
});

test("one Undo reverts a whole paste, or a whole run of keystrokes", async () => {
  const session = openSession(`${SAMPLE}&step=5&played=7`);
  const before = session.state;
  await editingOf(session).type("start", "WWW*BBB\nBBB*WWW", true);
  const pasted = session.state;
  for (const text of ["WWW*BB", "WWW*B"]) await editingOf(session).type("start", text);
  session.navigateHistory(-1);
  expect(session.state).toEqual(pasted);
  session.navigateHistory(-1);
  expect(session.state).toEqual(before);
  expect([session.navigateHistory(-1), session.navigateHistory(1), session.state]).toEqual([
    false,
    true,
    pasted,
  ]);
});

test("a saved game stops before its first illegal move, and says so", async () => {
  const session = openSession("#start=12345678.&played=7-4-0-1");
  const { parsed } = await waitForResult(session);
  expect(gameOf(parsed.puzzle, session.values).route).toEqual([8, 7, 4]);
  expect(optionErrorOf(session, [play]).message).toContain("Move 3 of the saved game, to cell “0”");
});

test("the budget reaches the search, in full-width digits too", async () => {
  expect(await movesOrReason(openSession(`${SAMPLE}&budget=１００`))).toBe("out-of-budget");
});

test.for(SEARCH_OPTIONS)("the C++ knows the option %s", async (name) => {
  const error = await solve("W*B", { [name]: "nonsense" }).catch((thrown) => thrown);
  expect(error.code).toBe("bad-option");
  expect(error.reason).not.toBe("unknown-option");
});

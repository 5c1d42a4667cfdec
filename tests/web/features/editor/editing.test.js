import { solve } from "hopslide";
import { describe, expect, test } from "vitest";
import { SEARCH_OPTIONS } from "../../../../web/engine/options.ts";
import { editingOf } from "../../../../web/features/editor/editing.ts";
import { gameOf } from "../../../../web/features/play/game.ts";
import { play } from "../../../../web/features/play/index.ts";
import { fieldOf } from "../../../../web/widget/state/request.ts";
import { optionErrorOf } from "../../../../web/widget/state/validation.ts";
import { movesOrReason, openSession, waitForResult } from "../../helpers/session.js";

const ENTRIES = ["keys", "paste", "replacement"];
const LABELLED = "Sample Input\n2 3 4 1 5 x 7 6 8\nSample Output\nullddrurdllurdruldr";
const SAMPLE = "#start=13524678.&goal=46758123.";

describe("text in Start", () => {
  test.for([
    ["样例输入\n13524678.\n46758122.\n样例输出\n22", "tile-twice"],
    ["12345678.\n123.46759", "tile-too-high"],
    ["WWW*BBB\nBBB*WW", "rows-differ"],
    ["12345678. 123.46758", 3],
    ["WWW*BBB\nBBB*WWW", 10],
  ])("%j uses its own second board as the goal, typed or pasted", async ([text, expected]) => {
    for (const entry of ENTRIES) {
      const session = openSession(SAMPLE);
      await editingOf(session).type("start", text, entry);
      expect(await movesOrReason(session)).toBe(expected);
      if (typeof expected === "number") continue;
      expect(fieldOf(session.solveState.error)).toBe("start");
      expect(session.state.puzzle.start).toBe(text);
    }
  });

  test("a labelled sample drops the goal, and a bare board keeps it", async () => {
    for (const [text, expected] of [
      [LABELLED, 19],
      ["2 3 4 1 5 x 7 6 8", -1],
    ]) {
      const session = openSession(SAMPLE);
      await editingOf(session).type("start", text, "replacement");
      expect(await movesOrReason(session)).toBe(expected);
    }
  });

  test("a goal survives a board of its own kind, and goes with the other kind", async () => {
    const session = openSession(SAMPLE);
    await editingOf(session).type("goal", "1238.4765");
    await editingOf(session).type("start", "2 8 3 1 0 4 7 6 5", "replacement");
    expect(await movesOrReason(session)).toBe(4);
    await editingOf(session).type("start", "1 2/3 .");
    expect(await movesOrReason(session)).toBe("frames-differ");
    await editingOf(session).type("start", "WW*BB", "replacement");
    expect(session.state.puzzle).toEqual({ start: "WW*BB" });
  });

  test("Reach stays for frogs, and goes with tiles, which have no menu for it", async () => {
    const session = openSession("#start=W*B&reach=2");
    await editingOf(session).type("start", "WW*BB", "replacement");
    expect(await movesOrReason(session)).toBe(8);
    await editingOf(session).type("start", "1 2/3 .");
    expect(session.state.puzzle).toEqual({ start: "1 2/3 ." });
  });

  test("a list with a typo gives its cause, and then what the clean text gives", async () => {
    const session = openSession(SAMPLE);
    const list = "12345678.\n123.46758\n13524678.\n4675812";
    await editingOf(session).type("start", `${list}2.`, "replacement");
    expect(await movesOrReason(session)).toBe("tile-twice");
    await editingOf(session).type("start", `${list}3.`);
    expect(await movesOrReason(session)).toBe("which-cases");
  });

  test.for([
    ["#start=WWW*BBB&goal=*WWWBBB", ["WW*W*BBB", "WW*WBBB"]],
    [SAMPLE, ["1 3 5\n2 4a6\n7 8 .", "13524678\n.", "1 3 5\n2 4 6\n7 8 None"]],
    ["#rules=grid&start=s.A/ssB&goal=??B/??A", ["s.A/s.B", "s.A/s", "s.A/", "ssA/s.B"]],
  ])("in %s, a typo that splits the board in two keeps the goal", async ([link, texts]) => {
    const session = openSession(link);
    const { goal } = session.state.puzzle;
    for (const text of texts) await editingOf(session).type("start", text);
    expect(session.state.puzzle.goal).toBe(goal);
  });

  test("a 4×4 that is typed key by key keeps the goal", async () => {
    const session = openSession(SAMPLE);
    await editingOf(session).type("goal", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 . 15");
    const text = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 . 14 15";
    for (let length = 0; length <= text.length; length++)
      await editingOf(session).type("start", text.slice(0, length));
    expect(await movesOrReason(session)).toBe(1);
  });

  test("one labelled board is solved for the usual goal, and Undo brings the old goal back", async () => {
    const session = openSession("#start=12345678.&goal=46758123.");
    await editingOf(session).type("start", "Start: 13524678.", "replacement");
    const { parsed } = await waitForResult(session);
    expect(parsed.puzzle).toMatchObject({ goalAssumed: true, goal: { text: "12345678." } });
    session.navigateHistory(-1);
    expect(session.state.puzzle).toEqual({ start: "12345678.", goal: "46758123." });
  });

  test("a pair is never answered with the old goal, even for a moment", async () => {
    const session = openSession(SAMPLE);
    await waitForResult(session);
    const answers = new Set();
    session.listen(() => answers.add(session.solveState.answer?.moves));
    await editingOf(session).type("start", "12345678.\n123.46758");
    await waitForResult(session);
    expect([...answers].filter((moves) => moves !== undefined)).toEqual([3]);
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

test("Rows and then Columns, with no pause, are both applied", async () => {
  const session = openSession(SAMPLE);
  editingOf(session).edit("resize", "start", 2);
  await editingOf(session).edit("resize", "start", undefined, 4);
  expect((await waitForResult(session)).parsed.puzzle.shape).toMatchObject({ rows: 2, columns: 4 });
});

test.for([
  "Case 1: 21345678.\nCase 2: 21345678.\nCase 3: 12345677.",
  "3\n1 2 3\n4 5 6\n7 0 8\n\n2 1 3\n4 5 6\n7 8 0\n\n1 2 3\n4 5 6\n0 7 8",
  "W*B\nB*W\n*wwb\n*wbb\nWW*\n*WW",
])("repairing the second puzzle of %j changes only its pieces", async (start) => {
  const session = openSession(`#${new URLSearchParams({ start, case: 2 })}`);
  expect(await movesOrReason(session)).toBe(-1);
  await editingOf(session).edit("repair");
  expect(await movesOrReason(session)).toBeGreaterThanOrEqual(0);
  const { puzzle } = session.state;
  expect(puzzle).toEqual({ start: expect.any(String), case: "2" });
  expect(puzzle.start.length).toBe(start.length);
  expect([...start].filter((symbol, at) => symbol !== puzzle.start[at]).length).toBeLessThanOrEqual(2);
});

test("a list that cannot be edited in place is written again, with all of its puzzles", async () => {
  const session = openSession(
    `#${new URLSearchParams({ start: "１２３４５６７．８\n２１３４５６７８．\n１２３４５６．７８", case: 2 })}`,
  );
  await editingOf(session).edit("repair");
  const { parsed, answer } = await waitForResult(session);
  expect([parsed.puzzle.puzzles, answer.moves >= 0]).toEqual([3, true]);
  expect(session.state.puzzle.start).toMatch(/^1234567\.8\n.{9}\n123456\.78$/);
});

test.for([
  [
    { start: "1234567.8\n123456.78\n123.46758" },
    "1234567.8\n12345678.\n12345678.\n123456.78\n123.46758\n12345678.",
  ],
  [{ start: "W*B\n*WB", goal: "B*W", each: "start" }, "W*B\nB*W\nB*W\n*WB"],
  [{ start: "W*B\nB*W\n*WB\nWB*", each: "pair" }, "W*B\nB*W\nWB*\n*WB"],
])("swapping the second puzzle's start and goal in %j keeps the other puzzles", async ([fields, start]) => {
  const session = openSession(`#${new URLSearchParams({ ...fields, case: 2 })}`);
  await editingOf(session).edit("exchange");
  expect(session.state.puzzle).toEqual({ start, each: "pair", case: "2" });
});

test("one Undo reverts a whole paste, or a whole run of keystrokes", async () => {
  const session = openSession(`${SAMPLE}&step=5&played=7`);
  const before = session.state;
  await editingOf(session).type("start", "WWW*BBB\nBBB*WWW", "replacement");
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

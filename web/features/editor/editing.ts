// Turns typing, pasting, dropped files and the editor's tools into changes of the puzzle.

import { call, MAX_BYTES, randomSeed } from "../../engine/client.js";
import { asHopslideError, HopslideError } from "../../engine/error.js";
import type { OptionValues } from "../../engine/options.js";
import type { Tool } from "../../engine/types/puzzle.js";
import { reduce } from "../../widget/state/actions.js";
import { argumentsFor } from "../../widget/state/request.js";
import type { Session } from "../../widget/state/session.js";
import { opensPuzzle } from "../../widget/state/session.js";
import type { State } from "../../widget/state/state.js";
import { areSame, pick } from "../../widget/state/values.js";
import { changesForStart } from "./start-text.js";

/** Keystrokes that are closer together than this count as one change for Undo and for the Back button. */
const TYPING_MS = 1500;

export type BoardName = "start" | "goal";
export type Field = Exclude<keyof State["puzzle"], "size" | "each" | "case">;

class Editing {
  /** The run of keystrokes that is under way, and the state from before it. */
  private typingRun?: { field: Field; time: number; from: State };
  private userValues: OptionValues = {};
  private lastEdit: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session) {
    session.listen((change) => {
      if (change && !change.continues) this.typingRun = undefined;
      if (change && opensPuzzle(change.action)) this.userValues = {};
    });
  }

  /** Applies the new text of a field. start-text.ts says how a paste differs from typing. */
  async type(field: Field, text: string, isPaste = false): Promise<void> {
    const { session, typingRun } = this;
    const before = session.state;
    const continues = !isPaste && typingRun?.field === field && Date.now() - typingRun.time < TYPING_MS;
    const from = typingRun?.from ?? before;
    // If correcting a typo restores the puzzle, its game and its steps are restored too.
    const isRestored =
      !isPaste &&
      areSame(
        { ...before.puzzle, [field]: text, size: from.puzzle.size, case: from.puzzle.case },
        from.puzzle,
      );
    const puzzle =
      field === "start"
        ? { start: text, size: undefined, case: undefined, ...(isPaste && { each: undefined }) }
        : { [field]: text };
    const after = isRestored ? from : reduce(before, { type: "edit", puzzle });
    if (field === "start") session.postpone(after.puzzle);
    else this.userValues[field] = text;
    session.dispatch({ type: "feature", apply: () => after }, continues);
    this.typingRun = isPaste ? undefined : { field, time: Date.now(), from };
    if (field === "start") await this.applyStartText(text, isPaste, after !== before);
  }

  /** Treats a file like a paste. A file that cannot be parsed changes nothing, and its error is returned. */
  async openFile(file: Uint8Array): Promise<HopslideError | undefined> {
    const text = await call("decode", [file]).catch(asHopslideError);
    if (text instanceof HopslideError) return text;
    // Decoding may shorten a file that is over the limit, which would hide that it was cut off.
    return this.applyStartText(file.length < MAX_BYTES ? text : text.padEnd(MAX_BYTES), true, false);
  }

  /** Asks the C++ to apply a tool. Each edit waits for the previous one, so that two quick edits are both made. */
  edit(tool: Tool, boardName: BoardName = "start", first = -1, second = -1): Promise<unknown> {
    const { session } = this;
    this.lastEdit = this.lastEdit.then(async () => {
      const { puzzle } = session.state;
      const args = argumentsFor({ request: puzzle }, { seed: randomSeed() });
      const edited = await call("edit", [...args, tool, boardName === "goal", first, second]).catch(
        asHopslideError,
      );
      if (edited instanceof HopslideError || puzzle !== session.state.puzzle) return;
      if (boardName === "goal" || this.typedByUser.goal) this.userValues.goal = edited.goal;
      const goal = edited.goalAssumed ? undefined : edited.goal;
      session.dispatch({
        type: "edit",
        puzzle: { start: edited.start, goal, size: undefined, each: undefined, case: undefined },
      });
    });
    return this.lastEdit;
  }

  /** The parts of this puzzle that the user typed, and did not get from an example, a link or a paste. */
  private get typedByUser(): OptionValues<"puzzle"> {
    const { puzzle } = this.session.state;
    return pick(puzzle, (name) => this.userValues[name] === (puzzle as OptionValues)[name]);
  }

  private async applyStartText(
    input: string,
    isPaste: boolean,
    continues: boolean,
  ): Promise<HopslideError | undefined> {
    const { session } = this;
    const { puzzle } = session.state;
    const sizeBefore = session.solver.lastParsed?.request.size;
    const changes = await changesForStart(
      { input, isPaste, typedByUser: this.typedByUser, sizeBefore },
      puzzle,
    );
    const isCurrent = puzzle === session.state.puzzle;
    const isError = changes instanceof HopslideError;
    if (isCurrent && !isError) session.dispatch({ type: "edit", puzzle: changes }, continues);
    session.proceed(puzzle);
    return isCurrent && isError ? changes : undefined;
  }
}

const editingBySession = new WeakMap<Session, Editing>();

export function editingOf(session: Session): Editing {
  const editing = editingBySession.get(session) ?? new Editing(session);
  editingBySession.set(session, editing);
  return editing;
}

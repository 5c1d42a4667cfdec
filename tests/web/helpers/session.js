// A session as the page drives it, on the real WebAssembly.
import { parseAddress } from "../../../web/widget/state/address.ts";
import { Session } from "../../../web/widget/state/session.ts";

export function openSession(fragment) {
  const session = new Session();
  session.dispatch({ type: "open", state: parseAddress(fragment) });
  session.setRunning(true);
  return session;
}

/** Waits until parsing and searching are over, and returns the solve state. */
export async function waitForResult(session) {
  while (["parsing", "searching"].includes(session.solveState.status)) await new Promise(setImmediate);
  return session.solveState;
}

/** The number of moves, or the reason that there is none. */
export async function movesOrReason(session) {
  const { answer, error } = await waitForResult(session);
  return answer?.moves ?? error.reason;
}

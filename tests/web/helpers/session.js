// A session as the page drives it, on the real WebAssembly.
import { stateAt } from "../../../web/widget/state/address.ts";
import { Session } from "../../../web/widget/state/session.ts";

export function opened(fragment) {
  const session = new Session();
  session.dispatch({ type: "open", state: stateAt(fragment) });
  session.run(true);
  return session;
}

/** The outcome, once reading and searching are over. */
export async function settled(session) {
  while (["reading", "searching"].includes(session.solveState.state)) await new Promise(setImmediate);
  return session.solveState;
}

/** The number of moves, or the reason that there is none. */
export async function said(session) {
  const { answer, error } = await settled(session);
  return answer?.moves ?? error.reason;
}

import { until } from "lit/directives/until.js";
import { call, encodeRequest } from "../../engine/client.js";

const answers = new Map<string, Promise<number | string>>();

/**
 * A template value that shows the fewest moves for a fixed input, once they are known. If the solver cannot run,
 * it shows "?", and the widget says why.
 */
export function answerTo(input: string) {
  const answer =
    answers.get(input) ??
    call("solve", encodeRequest(input)).then(
      ({ moves }) => moves,
      () => "?",
    );
  answers.set(input, answer);
  return until(answer, "…");
}

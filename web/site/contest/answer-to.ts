import { until } from "lit/directives/until.js";
import { call, encodeRequest } from "../../engine/client.js";

const answers = new Map<string, Promise<number | string>>();

/** For a template: the fewest moves for a fixed input, once the solver has them. Where it cannot run, the widget says why. */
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

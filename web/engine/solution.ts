import type { Messages } from "../messages/en.js";
import type { Answer, RoutedAnswer } from "./core.js";

export interface Solution extends Answer {
  /** Why the goal cannot be reached, when `moves` is -1. */
  reason?: string;
}

/** An answer as the library gives it: without what only the views need. */
export function solutionOf({ route: _, obstacle, ...answer }: RoutedAnswer, text: Messages): Solution {
  return obstacle ? { ...answer, reason: text.obstacles[obstacle.kind](obstacle) } : answer;
}

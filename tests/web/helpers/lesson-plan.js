// The links in docs/lesson.md, each with what the plan says that it shows.
import { readFileSync } from "node:fs";

export const PLAN = readFileSync(new URL("../../../docs/lesson.md", import.meta.url), "utf8");

export const PLAN_ROWS = [...PLAN.matchAll(/^\|.*\]\(http:\/\/localhost:4173\/(#[^)]*)\)(.*)$/gm)].map(
  ([, link, rest]) => ({
    link,
    isSearch: link.includes("mode=search"),
    // A quoted number must not match the end of a longer one.
    quotes: [...rest.matchAll(/“(.+?)”/g)].map(
      ([, quote]) => new RegExp(`(?<![\\d,])${quote.replace(/[.*?()+]/g, "\\$&")}`),
    ),
    counts: [...rest.matchAll(/\b(Expanded|Stored) \*\*([\d,]+)\*\*/g)],
    runs: [...rest.matchAll(/(Bidirectional BFS|BFS|IDA\\\*|A\\\*|DFS) \*\*([\d,]+)\*\*/g)],
  }),
);

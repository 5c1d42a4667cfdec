import type { Shape } from "../engine/core.js";
import type { PageMessages } from "../messages/en.js";
import type { Attributes } from "../model/link.js";

type Example = [name: (text: PageMessages) => string, puzzle: Attributes];

export const OPENING: Record<Shape["kind"], Attributes> = {
  tiles: { start: "4137265.8", goal: "12345678." },
  frogs: { start: "WWW*BBB", goal: "BBB*WWW" },
};

export const EXAMPLES: Record<Shape["kind"], Example[]> = {
  tiles: [
    [(text) => text.sample(1), { start: "12345678.", goal: "123.46758" }],
    [(text) => text.sample(2), { start: "13524678.", goal: "46758123." }],
    [(text) => text.hardest, { start: "8672543.1", goal: "12345678." }],
    [(text) => text.noRoute, { start: "21345678.", goal: "12345678." }],
    [() => "4×4", { start: "6 13 3 7/10 . 14 8/5 2 12 11/9 1 15 4" }],
  ],
  frogs: [
    [(text) => text.sample(1), { start: "*WWBB", goal: "WWBB*" }],
    [(text) => text.sample(2), { start: "WWW*BBB", goal: "BBB*WWW" }],
    [(text) => text.sample(3), { start: "*WWWBBB", goal: "WWW*BBB" }],
    [(text) => text.hardest, { start: "WWWWWWW*BBBBBBB", goal: "BBBBBBB*WWWWWWW" }],
    [(text) => text.noRoute, { start: "*WWB", goal: "*WBB" }],
  ],
};

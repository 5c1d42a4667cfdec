// The few tests that are most likely to notice a change. `npm test` alone is what proves it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "./process.js";
import { root, stop } from "./project.js";

const web = (...names) => names.map((name) => `tests/web/${name}.test.js`);
const e2e = (...names) => names.map((name) => `tests/e2e/${name}.spec.js`);

/** The first row that matches a file gives its tests. */
const NEAREST = [
  [/^tests\/(cpp\/|cases\/pinned)/, ["cpp"]],
  [/^(cpp\/notation|tests\/cases|docs\/notation)/, web("cases", "notation", "lists")],
  [/^cpp\/diagnosis\/|^textbook\//, web("diagnose")],
  [/^cpp\/(anytime|training)\/|anytime|piecemeal/, web("within")],
  [/^cpp\/|^web\/engine\/|CMake/, web("cases", "pinned", "library")],
  [/^web\/cli\/check\//, web("check")],
  [/^web\/cli\//, web("command", "page")],
  [/^web\/model\/(lesson|now|growth)/, web("model/lesson")],
  [/^web\/model\//, web("model/session", "model/state", "model/intents", "model/rounds")],
  [/^web\/messages\//, e2e("languages")],
  [/^web\/.*(learn|quiz)/, e2e("learn")],
  [/^web\/.*(lesson|search|tree)/, e2e("search")],
  [/^web\/.*compare/, e2e("compare")],
  [/^web\/.*(\bplay|standing|attempt)/, e2e("play")],
  [/^web\/.*(gallery|rules-field|own-|arrows)/, e2e("boards")],
  [/^web\/element\/cases/, e2e("lists")],
  [/^web\/page\/(exercise|test-cases)/, e2e("exercises")],
  [/^web\/page\/address|^docs\/lesson\.md/, e2e("address")],
  [/^web\/element\/(puzzle|mirror|properties|surroundings)|^docs\/embedding/, e2e("widget")],
  [/^vite\.config|^scripts\/vite\/|^package\.json/, e2e("package")],
  [/^web\/.*editor/, e2e("editor")],
  [/^web\/page\/(share|snippets|pictures)/, e2e("share")],
  [/^web\/page\/(diagnosis|mends|programs)/, e2e("diagnosis")],
  [/^web\/|^index\.html$|^tests\/e2e\//, e2e("replay")],
  [/^tests\/web\//, web("cases")],
  [/^docs\//, web("docs")],
  [/^scripts\//, web("setup")],
];

export function testsFor(file) {
  if (/\.(test|spec)\.js$/.test(file)) return existsSync(join(root, file)) ? [file] : [];
  return NEAREST.find(([pattern]) => pattern.test(file))?.[1] ?? [];
}

/** For the files that differ from a commit, new ones included. */
export function testsForChanges(commit) {
  const listed = (...args) => {
    const { status, stdout, stderr, error } = attempt("git", args);
    return status === 0
      ? stdout.split("\0")
      : stop(`git could not list the changes: ${error?.message ?? stderr}`);
  };
  const files = [
    ...listed("diff", "--name-only", "-z", commit, "--"),
    ...listed("ls-files", "-z", "--others", "--exclude-standard"),
  ];
  return [...new Set(files.flatMap(testsFor))];
}

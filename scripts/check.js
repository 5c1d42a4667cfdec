// npm run check [-- COMMIT]: the quick linters, and the tests nearest to what differs from that commit.
import { testsForChanges } from "./steps/changed.js";
import { run } from "./steps/process.js";
import { say } from "./steps/project.js";

const commit = process.argv[2] ?? "HEAD";
const tests = testsForChanges(commit);
run(process.execPath, ["scripts/lint.js", "biome", "tsc", "clang-format"]);
if (tests.length > 0) run(process.execPath, ["scripts/test.js", ...tests]);
else
  say(
    `no test is near to what differs from ${commit}. To compare with another commit: npm run check -- main`,
  );

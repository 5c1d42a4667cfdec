// npm run check [-- COMMIT]: the quick linters, and the tests for the files that differ from that commit.
import { testsForChanges } from "./steps/changed.js";
import { attempt } from "./steps/process.js";
import { log } from "./steps/project.js";

const commit = process.argv[2] ?? "HEAD";
const tests = testsForChanges(commit);
const statusOf = (...args) => attempt(process.execPath, args, { stdio: "inherit" }).status ?? 1;

process.exitCode = statusOf("scripts/lint.js", "biome", "tsc", "clang-format");
if (tests.length > 0) process.exitCode ||= statusOf("scripts/test.js", ...tests);
else
  log(
    `no test covers the files that differ from ${commit}. To compare with another commit: npm run check -- main`,
  );

// npm run bench -- [GROUP...] [FILE...] [--nodes N] [--easy LINES] [--hard FILE] [--against FOLDER]
// docs/performance.md has the method.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { measureGroup } from "../tests/bench/helpers/group.js";
import { printTable } from "../tests/bench/helpers/table.js";
import { buildNative } from "./steps/cmake.js";
import { buildProduct } from "./steps/product.js";
import { exitWithError, log, root } from "./steps/project.js";

const TURNS = 2;
const folder = join(root, "tests/bench");
const groups = readdirSync(folder)
  .filter((file) => file.endsWith(".js"))
  .map((file) => basename(file, ".js"));
const options = Object.fromEntries(
  ["nodes", "easy", "hard", "against"].map((name) => [name, { type: "string" }]),
);
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const pathOf = (word) => resolve(process.env.INIT_CWD ?? ".", word);
const asked = positionals.filter((word) => groups.includes(word));
const files = positionals.filter((word) => !groups.includes(word)).map(pathOf);
const missing = files.find((file) => !existsSync(file));
if (missing) exitWithError(`${missing} is neither a file of boards nor one of: ${groups.join(", ")}.`);
const near = files.filter((file) => readFileSync(file, "utf8").includes('"bestKnown"'));
process.env.HOPSLIDE_BENCH = JSON.stringify({
  file: files.find((file) => !near.includes(file)),
  near,
  hard: values.hard && pathOf(values.hard),
  nodes: Number(values.nodes) || undefined,
  easy: values.easy?.split(",").map(Number),
});

buildProduct();
buildNative();

/** Keeps the shortest time for each row, because other work on the machine can only make a time longer. */
const quickest = (runs) =>
  runs[0].map((_, at) => runs.map((rows) => rows[at]).reduce((a, b) => (b.time < a.time ? b : a)));

/** The two builds take turns. A group that the other build cannot run has no previous time. */
async function compare(file, other) {
  const [ours, theirs] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    ours.push(await measureGroup(file));
    theirs.push(await measureGroup(file, other).catch(() => []));
  }
  const before = quickest(theirs);
  return quickest(ours).map((row, at) => ({ ...row, previous: before[at]?.time }));
}

const against = values.against && pathOf(values.against);
if (against && !existsSync(join(against, "lib/index.js")))
  exitWithError(`${against} is not a built checkout.`);
const rows = [];
for (const group of asked.length > 0 ? asked : groups) {
  log(`measuring ${group}`);
  const file = join(folder, `${group}.js`);
  try {
    rows.push(...(await (against ? compare(file, against) : measureGroup(file))));
  } catch (error) {
    // The other groups take minutes, so their figures are still printed.
    log(error.message);
    process.exitCode = 1;
  }
}
printTable(rows);

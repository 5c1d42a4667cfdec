// npm test -- [cpp] [fuzz] [web] [e2e] [FILE...]: builds what the suites need, runs them, and prints one total.
// npm test -- fuzz --fuzz-seconds=600: fuzzes for that long, from a new seed.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findChromium } from "./steps/chromium.js";
import { buildFuzzer, buildNative, buildTests } from "./steps/cmake.js";
import { languages } from "./steps/languages.js";
import { exitStatusOf, scriptOf } from "./steps/process.js";
import { buildProduct } from "./steps/product.js";
import { exitWithError, log, root } from "./steps/project.js";

const words = process.argv.slice(2);
const fuzzOption = words.find((word) => /^--fuzz-seconds=[1-9]\d*$/.test(word));

/** A new folder with a file for each input that the fuzzer starts from. */
function fuzzCorpus() {
  const read = (file) => readFileSync(join(root, "tests", file), "utf8").trim();
  const casesIn = (name) =>
    read(`cases/${name}.jsonl`)
      .split("\n")
      .map((line) => JSON.parse(line));
  const withRules = casesIn("rules").map(
    ({ input, options }) => `${input}\n\n${options.goal ?? ""}@${options.rules}`,
  );
  const seeds = [
    ...casesIn("contest").map(({ input }) => input),
    ...withRules,
    ...JSON.parse(read("fuzz/seeds.json")),
  ];
  const folder = join(root, "build/fuzz/corpus");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [index, seed] of seeds.entries()) writeFileSync(join(folder, `seed-${index}`), seed);
  return folder;
}

/**
 * `command` says how to run a suite so that it writes the file `report`, and `count` reads that file.
 * A suite with no `count` counts as one test. `command` returns `skipped`, with a reason, if the suite cannot run here.
 */
const SUITES = {
  cpp: {
    command: (report) => ({
      program: join(buildTests(), "tests/cpp/hopslide-tests"),
      args: ["--reporter", "console", "--reporter", `xml::out=${report}`],
    }),
    count(xml) {
      const totals = xml.match(/<OverallResultsCases successes="(\d+)" failures="(\d+)"/);
      return { passed: Number(totals?.[1] ?? 0), failed: Number(totals?.[2] ?? 0) };
    },
  },
  fuzz: {
    command() {
      const program = buildFuzzer();
      if (!program) return { skipped: "there is no libFuzzer here" };
      const length = fuzzOption ? [`-max_total_time=${fuzzOption.split("=")[1]}`] : ["-seed=1", "-runs=5000"];
      const output = ["-verbosity=0", "-print_final_stats=1", "-artifact_prefix=build/fuzz/"];
      return { program, args: [...length, ...output, "-max_len=1024", "-timeout=20", fuzzCorpus()] };
    },
  },
  web: {
    command(report, files) {
      // Some tests run the native judge, and programs in other languages. These folders have none that do.
      const runsPrograms =
        files.length === 0 || !files.every((file) => /\/(core|widget|features)\b/.test(file));
      if (runsPrograms) buildNative();
      const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
      return {
        program: process.execPath,
        args: [scriptOf("vitest"), "run", ...reporters, ...files],
        env: runsPrograms && languages(),
      };
    },
    count(json) {
      const { numPassedTests, numFailedTests } = JSON.parse(json);
      return { passed: numPassedTests, failed: numFailedTests };
    },
  },
  e2e: {
    command: async (report, files) => ({
      program: process.execPath,
      args: [scriptOf("@playwright/test", "playwright"), "test", "--reporter=list,json", ...files],
      env: { HOPSLIDE_CHROMIUM: await findChromium(), PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    }),
    count(json) {
      const { expected, flaky, unexpected } = JSON.parse(json).stats;
      return { passed: expected + flaky, failed: unexpected };
    },
  },
};

async function runSuite(name) {
  const report = join(root, "build/reports", name);
  mkdirSync(dirname(report), { recursive: true });
  rmSync(report, { force: true });

  const { command, count } = SUITES[name];
  const { program, args, env, skipped } = await command(
    report,
    files.filter((file) => suiteOf(file) === name),
  );
  if (skipped) {
    log(`skipping the ${name} tests: ${skipped}`);
    return { name, passed: 0, failed: 0 };
  }
  log(`running the ${name} tests`);
  const status = await exitStatusOf(program, args, { env: { ...process.env, ...env } });
  if (!count) return { name, passed: Number(status === 0), failed: Number(status !== 0) };
  const { passed = 0, failed = 0 } = existsSync(report) ? count(readFileSync(report, "utf8")) : {};
  // A suite can fail without a failing test, when a sanitizer aborts it or a file does not load.
  return { name, passed, failed: status === 0 ? failed : Math.max(failed, 1) };
}

const known = Object.keys(SUITES);
const named = words.filter((word) => word !== fuzzOption).map((word) => word.replaceAll("\\", "/"));
const suiteOf = (word) => word.match(/tests\/(web|e2e)\b/)?.[1] ?? word;
const files = named.filter((word) => suiteOf(word) !== word);
const chosen = named.length > 0 ? named.map(suiteOf) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) exitWithError(`there is no suite "${unknown}". The suites are ${known.join(", ")}.`);

if (chosen.some((name) => name !== "cpp" && name !== "fuzz")) buildProduct();

// The C++ suites use one core each, so they run beside Vitest. The browser tests get the machine to themselves.
const results = [];
for (const together of [["cpp", "fuzz", "web"], ["e2e"]])
  results.push(...(await Promise.all(together.filter((name) => chosen.includes(name)).map(runSuite))));

const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
for (const { name, failed } of results) if (failed > 0) log(`the ${name} tests failed`);
console.log(`${total("passed")} passed, ${total("failed")} failed`);
process.exitCode = total("failed") > 0 ? 1 : 0;

// npm run test:browsers [firefox] [webkit]: a smoke test in the engines that `npm test` leaves out.
import { join } from "node:path";
import { BROWSERS } from "../tests/browsers/browsers.js";
import { attempt } from "./steps/process.js";
import { buildProduct } from "./steps/product.js";
import { exitWithError, log, root } from "./steps/project.js";

const known = Object.keys(BROWSERS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) exitWithError(`there is no browser "${unknown}". The browsers are ${known.join(", ")}.`);

const missing = chosen.filter((name) => !BROWSERS[name].isInstalled);
for (const name of missing) log(`${name} is missing. ${BROWSERS[name].howToInstall}`);
if (missing.length > 0) exitWithError("to test one browser alone, name it: npm run test:browsers -- NAME");

buildProduct();

const args = ["--test-reporter=spec", join(root, "tests/browsers/smoke.js"), ...chosen];
const { status } = attempt(process.execPath, args, { stdio: "inherit" });
log(`a screenshot from each test is in ${join(root, "build/screenshots")}`);
process.exitCode = status ?? 1;

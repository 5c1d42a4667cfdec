// `npm run bench` measures every group of rows in tests/bench; `npm run bench -- bfs` measures one.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { measureGroup } from "../tests/bench/helpers/group.js";
import { printTable } from "../tests/bench/helpers/table.js";
import { buildPackage, buildSite } from "./steps/bundles.js";
import { buildNative, buildWasm } from "./steps/cmake.js";
import { installDependencies } from "./steps/dependencies.js";
import { root, say, stop } from "./steps/process.js";

const folder = join(root, "tests/bench");
const groups = readdirSync(folder)
  .filter((file) => file.endsWith(".js"))
  .map((file) => basename(file, ".js"));
const asked = process.argv.slice(2);
const unknown = asked.find((group) => !groups.includes(group));
if (unknown) stop(`there is no benchmark "${unknown}". Choose from: ${groups.join(", ")}.`);

installDependencies();
buildWasm();
buildNative();
await buildPackage();
await buildSite();

const rows = [];
for (const group of asked.length > 0 ? asked : groups) {
  say(`measuring ${group}`);
  rows.push(...(await measureGroup(join(folder, `${group}.js`)).catch((error) => stop(error.message))));
}
printTable(rows);

import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildWasm } from "./cmake.js";
import { runPackage } from "./process.js";
import { root } from "./project.js";

function writeTypes() {
  runPackage("typescript", "tsc", ["--project", "tsconfig.types.json"]);
  // tsc writes an inferred type as from lit-html, which only a flat node_modules would let users find.
  const folder = join(root, "lib/types");
  for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"))) {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll('import("lit-html', 'import("lit'));
  }
}

/** The site in dist/ and the package in lib/, from a bare checkout. */
export function buildProduct() {
  buildWasm();
  runPackage("vite", "vite", ["build", "--logLevel", "warn"]);
  chmodSync(join(root, "lib/cli.js"), 0o755);
  writeTypes();
}

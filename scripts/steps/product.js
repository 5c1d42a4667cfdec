import { chmodSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { buildWasm } from "./cmake.js";
import { runPackage } from "./process.js";
import { root } from "./project.js";

/** Builds the site in dist/ and the package in lib/, from a bare checkout. */
export function buildProduct() {
  buildWasm();
  runPackage("vite", "vite", ["build", "--logLevel", "warn"]);
  copyFileSync(join(root, "examples/minimal/index.html"), join(root, "dist/minimal.html"));
  chmodSync(join(root, "lib/cli.js"), 0o755);
  runPackage("typescript", "tsc", ["--project", "tsconfig.types.json"]);
  // tsc does not copy a declaration file.
  copyFileSync(join(root, "web/frameworks.d.ts"), join(root, "lib/types/frameworks.d.ts"));
}

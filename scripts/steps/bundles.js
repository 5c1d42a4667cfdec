// What Vite builds: the package in lib/ and the site in dist/.
import { chmodSync, copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "./process.js";

const at = (path) => join(root, path);
const BROWSERS_OF_2021 = ["chrome90", "edge90", "firefox90", "safari15"];

async function bundle(build, alias = {}) {
  const vite = await import("vite");
  await vite.build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "error",
    resolve: { alias: { "#core": at("build/wasm/core.js"), ...alias } },
    // A classic worker: a module worker made from a blob does not start on file:// in Chromium.
    worker: { format: "iife" },
    build: { target: BROWSERS_OF_2021, emptyOutDir: false, ...build },
  });
}

/** One classic script, in ASCII so that it means the same in a page of any encoding. */
async function classicScript(entry, name) {
  const lib = {
    entry: at(entry),
    name: "hopslide",
    formats: ["iife"],
    fileName: () => `${name}.js`,
    cssFileName: name,
  };
  await bundle({ outDir: at("dist"), lib }, { "#connect": at("web/engine/in-worker.ts") });
  const file = at(`dist/${name}.js`);
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // Wrapped, so that it leaves no global behind.
  const script = `(()=>{${readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, escaped)}\n})();\n`;
  writeFileSync(file, script);
  return script;
}

export async function buildSite() {
  rmSync(at("dist"), { recursive: true, force: true });
  mkdirSync(at("dist"));
  const widget = await classicScript("web/element/index.ts", "hopslide");
  // For the offline export. As a script and not a fetch, so that it loads from file:// too.
  writeFileSync(at("dist/offline.js"), `self.hopslideSource = ${JSON.stringify(widget)};\n`);
  await classicScript("web/page/main.ts", "page");
  copyFileSync(at("index.html"), at("dist/index.html"));
  cpSync(at("web/static"), at("dist"), { recursive: true });
}

export async function buildPackage() {
  rmSync(at("lib"), { recursive: true, force: true });
  const entry = {
    index: at("web/engine/index.ts"),
    element: at("web/element/index.ts"),
    cli: at("web/cli/main.ts"),
    "in-thread": at("web/engine/in-thread.ts"),
    "in-worker": at("web/engine/in-worker.ts"),
  };
  const { dependencies } = JSON.parse(readFileSync(at("package.json"), "utf8"));
  // `#connect` is left for the user's runtime or bundler, which picks by the `imports` of package.json.
  const external = (id) => id === "#connect" || id.startsWith("node:") || id.split("/")[0] in dependencies;
  await bundle({ outDir: at("lib"), lib: { entry, formats: ["es"] }, rolldownOptions: { external } });
  chmodSync(at("lib/cli.js"), 0o755);
  runPackage("typescript", "tsc", ["--project", "tsconfig.types.json"]);
}

// What Vite builds: the package in lib/ and the site in dist/.
import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "./process.js";

const at = (path) => join(root, path);
const BROWSERS_OF_2021 = ["chrome90", "edge90", "firefox90", "safari15"];

const read = (path) => readFileSync(at(path), "utf8");
const from = (text, opening) => text.slice(text.indexOf(opening)).replace(/\s+/g, " ").trim();

/**
 * The notices that must go with the code in a script, which is often copied alone. Each licence's
 * terms are given once. Apache's are long, so they are in licenses.txt and linked from here.
 * `mitFiles` has the licence file of each MIT package inside. libc++ asks for no notice once compiled.
 */
function notices(mitFiles) {
  const holder = (name, file) => `${name}: ${read(file).match(/^Copyright .*/m)[0]}`;
  return [
    holder("hopslide", "LICENSE"),
    "Emscripten: Copyright (c) 2010-2014 Emscripten authors",
    "musl: Copyright (c) 2005-2020 Rich Felker, et al.",
    ...Object.entries(mitFiles).map(([name, file]) => holder(name, `node_modules/${name}/${file}`)),
    `MIT: ${from(read("LICENSE"), "Permission")}\n`,
    holder("Lit", "node_modules/lit/LICENSE"),
    `BSD-3-Clause: ${from(read("node_modules/lit/LICENSE"), "Redistribution")}\n`,
    "Comlink: Copyright 2019 Google LLC",
    "Apache-2.0: https://www.apache.org/licenses/LICENSE-2.0",
  ].join("\n");
}

const IN_WIDGET = { fflate: "LICENSE" };
const IN_PAGE = { ...IN_WIDGET, gifenc: "LICENSE.md" };

async function bundle(build, alias = {}) {
  const vite = await import("vite");
  await vite.build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "error",
    resolve: { alias: { "#core": at("build/wasm/core.js"), ...alias } },
    // A classic worker: a module worker made from a blob does not start on file:// in Chromium.
    // It ends up in a string, which no later step can shorten.
    worker: { format: "iife", rolldownOptions: { output: { minify: true, comments: false } } },
    build: { target: BROWSERS_OF_2021, emptyOutDir: false, ...build },
  });
}

/** One classic script, in ASCII so that it means the same in a page of any encoding. */
async function classicScript(entry, name, mitFiles) {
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
  const wrapped = `(()=>{${readFileSync(file, "utf8")}\n})();\n`;
  const script = `/*! @license\n${notices(mitFiles)}\n*/\n${wrapped}`.replace(/[\u0080-\uffff]/g, escaped);
  writeFileSync(file, script);
  return script;
}

export async function buildSite() {
  rmSync(at("dist"), { recursive: true, force: true });
  mkdirSync(at("dist"));
  const widget = await classicScript("web/element/index.ts", "hopslide", IN_WIDGET);
  // For the offline export. As a script and not a fetch, so that it loads from file:// too.
  writeFileSync(at("dist/offline.js"), `self.hopslideSource = ${JSON.stringify(widget)};\n`);
  await classicScript("web/page/main.ts", "page", IN_PAGE);
  writeFileSync(at("dist/licenses.txt"), `${notices(IN_PAGE)}\n\n${read("node_modules/comlink/LICENSE")}`);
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
  const { dependencies } = JSON.parse(read("package.json"));
  // `#connect` is left for the user's runtime or bundler, which picks by the `imports` of package.json.
  const external = (id) => id === "#connect" || id.startsWith("node:") || id.split("/")[0] in dependencies;
  await bundle({ outDir: at("lib"), lib: { entry, formats: ["es"] }, rolldownOptions: { external } });
  chmodSync(at("lib/cli.js"), 0o755);
  runPackage("typescript", "tsc", ["--project", "tsconfig.types.json"]);
  // tsc writes an inferred type as from lit-html, which only a flat node_modules would let users find.
  for (const file of readdirSync(at("lib/types"), { recursive: true })) {
    const path = `lib/types/${file}`;
    if (file.endsWith(".ts"))
      writeFileSync(at(path), read(path).replaceAll('import("lit-html', 'import("lit'));
  }
}

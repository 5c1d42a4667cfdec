// `vite` serves the page from its sources. `vite build` writes the site to dist/ and the package to lib/.
// Both need the WebAssembly in build/wasm, which `npm run dev` and `npm run build` make first.
import { resolve } from "node:path";
import { defaultClientConditions, type EnvironmentOptions } from "vite";
import { defineConfig } from "vitest/config";
import manifest from "./package.json" with { type: "json" };
import { classicScripts, offlineCopy } from "./scripts/vite/classic.ts";
import { decoderOnly } from "./scripts/vite/decoder-only.ts";
import { notices, workerNotices } from "./scripts/vite/notices.ts";
import { rebuildWasm } from "./scripts/vite/rebuild-wasm.ts";

const at = (path: string) => resolve(import.meta.dirname, path);

/** Where the site will be. Most link previews want their picture's whole address. */
const siteUrl = process.env.HOPSLIDE_URL?.replace(/\/?$/, "/") ?? "";

/** In ASCII, so that it means the same in a page of any encoding. */
const classic = (name: string) =>
  ({
    format: "iife",
    entryFileNames: `${name}.js`,
    assetFileNames: `${name}[extname]`,
    minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
    comments: { legal: true },
  }) as const;

/** Picks the sources, and not lib/, for `#connect` in the `imports` of package.json. */
const fromSource = { conditions: ["hopslide-source", ...defaultClientConditions] };

const page: EnvironmentOptions = {
  resolve: fromSource,
  build: { cssCodeSplit: false, modulePreload: false, rolldownOptions: { output: classic("page") } },
};

const widget: EnvironmentOptions = {
  resolve: fromSource,
  consumer: "client",
  build: {
    emptyOutDir: false,
    rolldownOptions: { input: at("web/element/index.ts"), output: classic("hopslide") },
  },
};

const library: EnvironmentOptions = {
  consumer: "client",
  build: {
    outDir: "lib",
    copyPublicDir: false,
    lib: {
      formats: ["es"],
      entry: {
        index: at("web/engine/index.ts"),
        element: at("web/element/index.ts"),
        cli: at("web/cli/main.ts"),
        "in-thread": at("web/engine/in-thread.ts"),
        "in-worker": at("web/engine/in-worker.ts"),
      },
    },
    // `#connect` is left for the user's runtime or bundler, which picks by the `imports` of package.json.
    rolldownOptions: {
      external: [
        /^node:/,
        "#connect",
        ...Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
      ],
    },
  },
};

export default defineConfig({
  base: "./",
  define: { "import.meta.env.HOPSLIDE_URL": JSON.stringify(siteUrl) },
  publicDir: "web/static",
  resolve: { alias: { "#core": at("build/wasm/core.js") } },
  plugins: [classicScripts(), offlineCopy(), rebuildWasm(), decoderOnly(), notices()],
  // A module worker made from a blob does not start on file:// in Chromium.
  worker: { format: "iife", plugins: () => [decoderOnly(), workerNotices()] },
  environments: { client: page, widget, library },
  build: { target: ["chrome90", "edge90", "firefox90", "safari15"], chunkSizeWarningLimit: 1000 },
  builder: {},
  test: {
    include: ["tests/web/**/*.test.js"],
    // Only to end a hang: no test depends on how fast the machine is.
    testTimeout: 60_000,
    // Node loads the built package itself, as it does for a user, so `exports` and `imports` are tested.
    server: { deps: { external: [/\/lib\/[^/]+\.js$/] } },
  },
});

import { readFileSync } from "node:fs";
import license, { type Dependency } from "rollup-plugin-license";
import type { Plugin } from "vite";

/** The notices for the code inside the WebAssembly, which no bundler can see. libc++ asks for no notice once compiled. */
const OWN = `hopslide, Emscripten and musl (MIT)

Emscripten: Copyright (c) 2010-2014 Emscripten authors
musl: Copyright (c) 2005-2020 Rich Felker, et al.
hopslide: ${readFileSync("LICENSE", "utf8").replace(/^MIT License\s*/, "")}`;

function textFor(dependencies: Dependency[]): string {
  const theirs = dependencies.map(
    ({ name, license, licenseText }) => `${name} (${license})\n\n${licenseText}`,
  );
  return [OWN, ...theirs].join("\n\n");
}

/** Every bundled package. The worker is built separately, before the script that holds it, so its packages are kept here. */
const bundled = new Map<string | null, Dependency>();

function collect(dependencies: Dependency[]): string {
  for (const dependency of dependencies) bundled.set(dependency.name, dependency);
  return textFor([...bundled.values()]);
}

export const workerNotices = () => license({ thirdParty: collect }) as Plugin;

/** Puts the licences of all that is bundled at the head of each script, which is often copied alone. */
export function notices(): Plugin {
  const plugin = (file?: string) =>
    license({
      sourcemap: false,
      banner: { commentStyle: "ignored", content: "<%= data.collect(dependencies) %>", data: { collect } },
      thirdParty: file ? { output: { file, template: collect } } : undefined,
    }) as Plugin;
  return {
    name: "hopslide:notices",
    apply: "build",
    // The page holds all that the widget does, so its list serves for the site.
    applyToEnvironment: ({ name }) =>
      name === "page" ? plugin("dist/licenses.txt") : ["widget", "replay"].includes(name) && plugin(),
  };
}

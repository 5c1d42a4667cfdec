// When npm or Yarn 1 installs hopslide from a git URL, this is the only script that it runs, so it has to build.
// pnpm and later Yarns run `prepack`. A plain install in a checkout runs this too, and should not wait for a toolchain.
import { realpathSync } from "node:fs";
import { root } from "./steps/project.js";

// The project that is being installed into. Yarn 1 gives only the folder that it was started in.
const project = process.env.npm_config_local_prefix ?? process.env.INIT_CWD ?? root;
// npm 10 runs this script even under `--ignore-scripts`.
const isUnwanted = process.env.npm_config_ignore_scripts === "true";

if (!isUnwanted && realpathSync(project) !== realpathSync(root)) await import("./build.js");

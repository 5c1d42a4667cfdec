// npm runs this before it packs, when it installs hopslide from a git URL, and after a plain
// `npm install` in a checkout. The first two need a build. The last does not, and should not wait for a toolchain.
import { realpathSync } from "node:fs";
import { root } from "./steps/project.js";

const isInCheckout = realpathSync(process.env.npm_config_local_prefix ?? root) === realpathSync(root);
const isPacking = ["pack", "publish"].includes(process.env.npm_command);
// npm 10 runs this script even under `npm pack --ignore-scripts`.
const isUnwanted = process.env.npm_config_ignore_scripts === "true";

if (!isUnwanted && (isPacking || !isInCheckout)) await import("./build.js");

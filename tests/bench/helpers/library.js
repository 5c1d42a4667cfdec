import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../../scripts/steps/project.js";

/** The checkout whose lib/ and dist/ are measured: this one, or the one that `--against` names. */
export const build = process.env.HOPSLIDE_BUILD ?? root;

export const loadLibrary = () => import(pathToFileURL(join(build, "lib/index.js")));

import { buildPackage, buildSite } from "./steps/bundles.js";
import { buildWasm } from "./steps/cmake.js";
import { installDependencies } from "./steps/dependencies.js";

installDependencies();
buildWasm();
await buildPackage();
await buildSite();

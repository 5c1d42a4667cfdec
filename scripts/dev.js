import { buildWasm } from "./steps/cmake.js";
import { runPackage } from "./steps/process.js";

buildWasm();
runPackage("vite", "vite", process.argv.slice(2), { stdio: "inherit" });

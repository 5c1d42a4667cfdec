import "./build.js";
import { runPackage } from "./steps/process.js";

runPackage("vite", "vite", ["preview", ...process.argv.slice(2)], { stdio: "inherit" });

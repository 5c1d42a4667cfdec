// Installs the npm packages and the C++ toolchain, so that commands that run side by side do not both try to.
import { environment } from "./steps/toolchain.js";

environment("clang++", "Clang with libFuzzer");

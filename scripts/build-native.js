import { buildNative } from "./steps/cmake.js";

buildNative();

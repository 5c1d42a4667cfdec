// Each browser has `isInstalled`, `howToInstall`, and `launch({ width, height })`, which gives a window:
//   goto(url), evaluate(function, ...args), click({ x, y }), pressRight(), screenshot() and close().
import { firefox } from "./firefox.js";
import { webkit } from "./webkit.js";

export const BROWSERS = { firefox, webkit };

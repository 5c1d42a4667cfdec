// The system's Firefox, through Puppeteer. Playwright drives only its own patched build.
import { which } from "../../scripts/steps/process.js";

const executablePath = process.env.HOPSLIDE_FIREFOX || which("firefox-esr") || which("firefox");

async function launch(defaultViewport) {
  // The import is here because this file is loaded before the npm packages are installed.
  const puppeteer = await import("puppeteer-core");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport,
    // Puppeteer turns this off, which makes file:// more lenient than it is for users.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    pressRight: () => page.keyboard.press("ArrowRight"),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export const firefox = {
  isInstalled: Boolean(executablePath),
  howToInstall: "On Debian: apt-get install firefox-esr. Or set HOPSLIDE_FIREFOX to the path of a Firefox.",
  launch,
};

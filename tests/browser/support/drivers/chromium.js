import { launchChromium } from "../site.js";

/** @returns {Promise<import("./webdriver.js").Driver>} */
export async function chromium() {
  const browser = await launchChromium();
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...given) => page.evaluate(`(${script})(...${JSON.stringify(given)})`),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    chooseFile: (selector, path) => page.setInputFiles(selector, path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

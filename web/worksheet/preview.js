// Shows a worksheet's own page inside this one, and prints it from there.
//
// The content security policy allows no frame and no <style>. So a shadow root keeps the two pages'
// styles apart, and the sheet's are handed to it as an object.

import { h } from "../ui/dom.js";

/** The generator escapes all text, so the first of these is its own. */
const STYLE = /<style>(.*?)<\/style>/s;

/** @param {AbortSignal} signal */
export function sheetPreview(signal) {
  const element = h("div", "printed");
  const shadow = element.attachShadow({ mode: "open" });
  const [styles, margins] = [new CSSStyleSheet(), new CSSStyleSheet()];
  shadow.adoptedStyleSheets = [styles];

  /** Gives its title. @param {string} html */
  function show(html) {
    styles.replaceSync(html.match(STYLE)?.[1] ?? "");
    // The paper's margins count only in the document's own styles.
    const forPaper = [...styles.cssRules].filter((rule) => rule instanceof CSSPageRule);
    margins.replaceSync(forPaper.map((rule) => rule.cssText).join(""));
    const page = new DOMParser().parseFromString(html.replace(STYLE, ""), "text/html");
    shadow.replaceChildren(...page.querySelectorAll(".worksheet"));
    return page.title;
  }

  if (!signal.aborted) document.adoptedStyleSheets = [...document.adoptedStyleSheets, margins];
  signal.addEventListener("abort", () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((it) => it !== margins);
  });
  return { element, show, clear: () => shadow.replaceChildren() };
}

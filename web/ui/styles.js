import { assetAddress } from "../core/site.js";
import { h } from "./dom.js";

/** Fetches a style sheet that only some screens need. @param {string} name */
export function loadStyles(name) {
  const href = assetAddress(`css/${name}.css`);
  if (document.querySelector(`link[href="${href}"]`)) return Promise.resolve();
  // A screen without its styles is better than none.
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}

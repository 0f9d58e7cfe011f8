import { h } from "./dom.js";

/** A word in tumbled tiles, to head a page that has little else. @param {string} word */
export const motif = (word) =>
  h(
    "div",
    { class: "motif", "aria-hidden": "true" },
    [...word].map((letter) => h("span", "tile", letter)),
  );

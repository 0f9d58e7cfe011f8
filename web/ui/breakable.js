import { h } from "./dom.js";

/** An address that wraps before a slash, and not within a word or a code. @param {string} address */
export const breakable = (address) =>
  address.split(/\b(?=\/)/).flatMap((part, index) => (index > 0 ? [h("wbr"), part] : part));

import { assetAddress } from "../core/site.js";
import { h } from "./dom.js";

/** A game's picture, to stand beside its name. @param {import("../generated/api.js").GameKind} game */
export const emblem = (game) =>
  h("img", { class: "emblem", src: assetAddress(`games/${game}.svg`), alt: "" });

// Small pieces that a room's stages share, their styles included.

import { say } from "../core/messages.js";
import { openDuringPlay } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { closeButton } from "../ui/sheet.js";
import { loadStyles } from "../ui/styles.js";

await Promise.all([loadStyles("rooms"), loadStyles("race")]);

/** @param {string} label @param {() => unknown} onclick */
export const button = (label, onclick, looks = "button") =>
  h("button", { type: "button", class: looks, onclick }, label);

/** Asks before something that cannot be undone. @param {string} question @param {string} label @param {() => unknown} act */
export function confirmFirst(question, label, act) {
  const agree = closeButton(label, "button primary");
  agree.addEventListener("click", act);
  openDuringPlay(question, h("div", "row", closeButton(say("rooms_cancel"), "button"), agree));
}

/**
 * Draws only when the facts are new, since a redraw drops the focus and any tap under way.
 * @template Facts @param {(facts: Facts) => void} draw @returns {(facts: Facts) => void}
 */
export function whenChanged(draw) {
  let drawn = "";
  return (facts) => {
    if (JSON.stringify(facts) === drawn) return;
    drawn = JSON.stringify(facts);
    draw(facts);
  };
}

import { say } from "../core/messages.js";
import { h, icon } from "./dom.js";

const MOST_STARS = 3;
const STAR = "m12 2.5 2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-4.9-4.6 6.6-.8z";

/** Such as "54 of 60 stars". @param {number[]} levels The stars of each. */
export function starsOf(levels) {
  const earned = levels.reduce((sum, stars) => sum + stars, 0);
  return say("page_stars", { earned, count: levels.length * MOST_STARS });
}

/** Three stars, of which so many are lit. @param {number} count */
export function starRow(count) {
  const stars = Array.from({ length: MOST_STARS }, (_, index) => {
    const star = icon(STAR);
    star.classList.toggle("lit", index < count);
    return star;
  });
  return h("span", { class: "star-row", role: "img", "aria-label": starsOf([count]) }, stars);
}

// What answers a move beyond the rules: notes, a buzz, a banner and sparks. A rack is playable
// before this has come.

/** @import { View } from "../core/types.js" */

import { say } from "../core/messages.js";
import { player } from "../core/player.js";
import { announce, h } from "../ui/dom.js";
import { animate, painted, pulse } from "../ui/motion.js";
import { playEnd, playNotes } from "./sound.js";

export { playTick } from "./sound.js";

const HIGHEST_NOTE = 17;
const BANNER_MS = 1_600;
const SPARKS = 12;

/** @param {number | number[]} pattern Milliseconds of buzz and of rest. */
function buzz(pattern) {
  // Browsers refuse, noisily, until the page has been touched.
  if (player.settings.haptics && navigator.userActivation.hasBeenActive)
    navigator.vibrate?.(pattern);
}

/** The entry has become this long, by a letter more or fewer. @param {number} length */
export function spelled(length) {
  playNotes([Math.min(length + 2, HIGHEST_NOTE)], 0.18);
  buzz(6);
}

export function missed() {
  playNotes([1, 0], 0.12);
}

/** @param {string} word @param {View} view @param {View} before @param {HTMLElement} game */
export function found(word, view, before, game) {
  const news = view.phase === "playing" && eventOf(word, view, before);
  if (news) {
    playNotes([5, 7, 8, 10, 12, 13], 0.4, 0.07);
    buzz([20, 50, 20, 50, 40]);
    cheer(news, game);
    return;
  }
  playNotes(view.outcome === "bonus" ? [9, 10, 12] : [5, 7, 8], 0.5, 0.025);
  buzz(20);
}

/** @param {string} word @param {View} view @param {View} before */
function eventOf(word, view, before) {
  if (view.found.length === 0) return null;
  if (word.length === view.letters.length) return say("play_every_letter");
  if (view.rank && view.rank !== before.rank) return say("play_new_rank", { rank: view.rank });
  return (view.helps?.free ?? 0) > (before.helps?.free ?? 0) ? say("play_free_help") : null;
}

/** @param {View} view */
export function ended({ result }) {
  playEnd(result === "won");
  if (result === "won") buzz([30, 60, 30, 60, 90]);
}

/** Resolves when the last word has landed and the puzzle has taken its bow. @param {HTMLElement} game */
export function bow(game) {
  const cells = [...game.querySelectorAll(".cell")];
  const wave = cells.map((cell, index) => pulse(cell, 450 + (index * 350) / cells.length));
  return Promise.allSettled([...wave, ...burst(game)].map((it) => it?.finished));
}

/** @param {string} text @param {HTMLElement} game */
async function cheer(text, game) {
  announce(text);
  // The verdict's frame is full, and so is the next, in which the letters set off.
  await painted().then(painted);
  game.querySelector(".cheer")?.remove();
  const banner = h("p", { class: "cheer", "aria-hidden": "true" }, text);
  game.append(banner);
  animate(banner, { scale: [0.4, 1.1, 1] }, 600);
  setTimeout(() => banner.remove(), BANNER_MS);
  burst(game);
}

/** @param {HTMLElement} game */
function burst(game) {
  const sparks = h("div", "sparks");
  game.append(sparks);
  const flights = Array.from({ length: SPARKS }, (_, index) => {
    const heading = `rotate(${(index / (SPARKS - 1) - 0.5) * 200}deg)`;
    const transform = [20, 90 + (index % 3) * 32].map((far) => `${heading} translateY(${-far}px)`);
    return animate(sparks.appendChild(h("span")), { transform, opacity: [1, 1, 1, 0] }, 1_000);
  });
  Promise.allSettled(flights.map((it) => it?.finished)).then(() => sparks.remove());
  return flights;
}

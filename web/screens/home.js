/** @import { GameName } from "../core/types.js" */
import { addressOf } from "../core/addresses.js";
import { choiceLabel, GAME_NAMES, GAMES } from "../core/catalogue.js";
import { onPlayerChange, player, refreshPlayer } from "../core/player.js";
import { fill, h, isPageKey, unseen } from "../ui/dom.js";
import { animate } from "../ui/motion.js";
import { report } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";
import { dailyCard, practiceCard, raceCard } from "./home-today.js";

await loadStyles("home");

/** Each card's picture: a row of tiles per string; capitals are lit and dots are blank. */
const PICTURES = {
  unscramble: ["rwdo", "WORD"],
  warp: ["WARP", "wr.."],
  sprint: ["FAST", "..×5"],
  hunt: ["HUNTS", "shu.."],
};

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root, signal }) {
  const cards = GAME_NAMES.map(card);
  const daily = dailyCard(signal);
  const practice = practiceCard();
  const race = raceCard();
  const draw = () => {
    practice.update();
    for (const { update } of cards) update();
  };
  fill(
    root,
    h(
      "div",
      "home",
      wordmark(),
      h("p", "lead", "Four ways to untangle a word."),
      h("ul", "today", daily.element, practice.element, race.element),
      h(
        "ul",
        "cards",
        cards.map(({ element }) => element),
      ),
      h(
        "nav",
        { class: "actions", "aria-label": "More" },
        h("a", { class: "button", href: "/lists" }, "Your own words"),
        h("a", { class: "button", href: "/challenge" }, "Enter a code"),
        player.solver && h("a", { class: "button", href: "/solver" }, "Solver"),
      ),
      h(
        "p",
        "keys",
        h("span", {}, h("kbd", {}, "1"), "to", h("kbd", {}, "4"), "play"),
        h("span", {}, h("kbd", {}, "D"), "daily"),
        h("span", {}, h("kbd", {}, "P"), "practice"),
        h("span", {}, h("kbd", {}, "R"), "race"),
      ),
    ),
  );
  draw();
  onPlayerChange(draw, signal);
  refreshPlayer().catch(report);

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!isPageKey(event) || event.repeat) return;
    const chosen = { d: daily, p: practice, r: race }[event.key.toLowerCase()];
    (chosen ?? cards[Number(event.key) - 1])?.play.click();
  };
  document.addEventListener("keydown", onKey, { signal });
}

function wordmark() {
  const offsets = [3, 5, -2, 4, -3, 3, -4, -3, -3];
  const tiles = [..."wordtwirl"].map((letter, index) => {
    const tile = h("span", index < 4 ? "tile plain" : "tile", letter);
    const translate = [`${offsets[index] * 110}%`, "0"];
    animate(tile, { translate, rotate: [`${offsets[index] * 6}deg`, "0deg"] }, 800, 150);
    return tile;
  });
  return h("div", { class: "wordmark", "aria-hidden": "true" }, tiles);
}

/** @param {string} row */
function pictureRow(row) {
  const tiles = [...row].map((letter) => {
    if (letter === ".") return h("span", "tile hollow");
    return h("span", /[A-Z]/.test(letter) ? "tile" : "tile plain", letter);
  });
  return h("div", {}, tiles);
}

/** @param {GameName} game @param {number} index */
function card(game, index) {
  const { title, tagline, paths, options } = GAMES[game];
  const play = h(
    "a",
    { href: paths[0], "data-start": true, "aria-keyshortcuts": index + 1 },
    title,
  );
  const best = h("p", "best");
  const links = h("div", "card-links");
  const element = h(
    "li",
    "card",
    h("div", { class: "picture", "aria-hidden": "true" }, PICTURES[game].map(pictureRow)),
    h("div", "card-text", h("h2", {}, play), h("p", "quiet", tagline), best),
    links,
  );

  let drawn = "";
  function update() {
    const { high_score } = player.stats[game];
    fill(best, high_score !== null && `Best ${high_score}`);
    const unfinished = player.games.find((other) => other.game === game);
    const chosen = Object.entries(options)
      .slice(0, 2)
      .filter(([name]) => player.settings[game]?.[name] != null)
      .map(([name, option]) => choiceLabel(option, player.settings[game]?.[name] ?? null))
      .join(" · ");
    // Rebuilding unchanged links would drop the keyboard's focus.
    if (drawn === `${chosen} ${unfinished?.id}`) return;
    drawn = `${chosen} ${unfinished?.id}`;
    const href = unfinished && (addressOf(unfinished.id) ?? `${paths[0]}?id=${unfinished.id}`);
    fill(
      links,
      chosen
        ? h("a", { href: paths[0] }, unseen(`${title} options: `), chosen)
        : h("span", {}, "No clock"),
      unfinished && h("a", { class: "resume", href }, "Continue", unseen(` ${title}`)),
    );
  }
  return { element, play, update };
}

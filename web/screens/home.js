/** @import { GameKind } from "../generated/api.js" */
import { addressOf } from "../core/addresses.js";
import { choiceLabel, GAME_NAMES, GAMES, titleOf } from "../core/catalogue.js";
import { rich, say } from "../core/messages.js";
import { onPlayerChange, player, refreshPlayer, savedOptions } from "../core/player.js";
import { HAS_SERVER, HAS_SOLVER, inSite } from "../core/site.js";
import { fill, h, isPageKey, unseen, unseenWords } from "../ui/dom.js";
import { animate } from "../ui/motion.js";
import { report } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";
import { dailyCard, practiceCard, raceCard } from "./home-today.js";

await loadStyles("home");

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root, signal }) {
  const cards = GAME_NAMES.map(card);
  const daily = dailyCard(signal);
  const practice = practiceCard();
  const race = HAS_SERVER ? raceCard() : null;
  const draw = () => {
    practice.update();
    for (const { update } of cards) update();
  };
  fill(
    root,
    h(
      "div",
      "home",
      // app/offline.js fills it in.
      h("p", { id: "offline" }),
      wordmark(),
      h("p", "lead", say("home_lead")),
      h("ul", "today", daily.element, practice.element, race?.element),
      h(
        "ul",
        "cards",
        cards.map(({ element }) => element),
      ),
      h(
        "nav",
        { class: "actions", "aria-label": say("home_more") },
        h("a", { class: "button", href: inSite("/lists") }, say("page_own_words")),
        h("a", { class: "button", href: inSite("/challenge") }, say("home_code")),
        HAS_SOLVER && h("a", { class: "button", href: inSite("/solver") }, say("page_solver")),
      ),
      h(
        "p",
        "keys",
        h("span", {}, rich("home_keys_play", { first: kbd(1), last: kbd(cards.length) })),
        h("span", {}, kbd(daily.key), say("home_key_daily")),
        h("span", {}, kbd(practice.key), say("home_key_practice")),
        race && h("span", {}, kbd(race.key), say("home_key_race")),
      ),
      h("a", { class: "small-print", href: inSite("/licenses.txt") }, say("home_licenses")),
    ),
  );
  draw();
  onPlayerChange(draw, signal);
  refreshPlayer().catch(report);

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!isPageKey(event) || event.repeat) return;
    const chosen = [daily, practice, race].find((it) => it?.key === event.key.toUpperCase());
    (chosen ?? cards[Number(event.key) - 1])?.play.click();
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {string | number} key */
const kbd = (key) => h("kbd", {}, key);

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
    return h("span", /\p{Lu}/u.test(letter) ? "tile" : "tile plain", letter);
  });
  return h("div", {}, tiles);
}

/** @param {GameKind} game @param {number} index */
function card(game, index) {
  const { paths, option_names } = GAMES[game];
  const title = titleOf(game);
  const picture = say(`${game}_picture`).split(" ").map(pictureRow);
  const play = h(
    "a",
    { href: inSite(paths[0]), "data-start": true, "aria-keyshortcuts": index + 1 },
    title,
  );
  const best = h("p", "best");
  const links = h("div", "card-links");
  const element = h(
    "li",
    "card",
    h("div", { class: "picture", "aria-hidden": "true" }, picture),
    h("div", "card-text", h("h2", {}, play), h("p", "quiet", say(`${game}_tagline`)), best),
    links,
  );

  let drawn = "";
  function update() {
    const { high_score } = player.stats[game];
    fill(best, high_score !== null && say("home_best", { score: high_score }));
    const unfinished = player.games.find((other) => other.game === game);
    const saved = savedOptions(game);
    const chosen = option_names
      .slice(0, 2)
      .flatMap((name) => (saved[name] == null ? [] : choiceLabel(name, saved[name])))
      .join(" · ");
    // Rebuilding unchanged links would drop the keyboard's focus.
    if (drawn === `${chosen} ${unfinished?.id}`) return;
    drawn = `${chosen} ${unfinished?.id}`;
    const path = unfinished && (addressOf(unfinished.id) ?? `${paths[0]}?id=${unfinished.id}`);
    fill(
      links,
      chosen
        ? h(
            "a",
            { href: inSite(paths[0]) },
            unseenWords(rich("home_options", { game: title, chosen: new Text(chosen) })),
          )
        : h("span", {}, say("page_no_clock")),
      path &&
        h("a", { class: "resume", href: inSite(path) }, say("home_continue"), unseen(` ${title}`)),
    );
  }
  return { element, play, update };
}

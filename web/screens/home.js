/** @import { GameKind } from "../generated/api.js" */
import { addressOf } from "../core/addresses.js";
import { choiceLabel, GAME_NAMES, GAMES, titleOf } from "../core/catalogue.js";
import { rich, say } from "../core/messages.js";
import {
  onPlayerChange,
  player,
  refreshPlayer,
  savedOptions,
  wordsLanguage,
} from "../core/player.js";
import { HAS_SERVER, HAS_SOLVER, inSite } from "../core/site.js";
import { roomLinks } from "../rooms/own-rooms.js";
import { fill, h, icon, isPageKey, unseen, unseenWords } from "../ui/dom.js";
import { emblem } from "../ui/emblem.js";
import { GLOBE, languageName, wordsChip } from "../ui/languages.js";
import { report } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";
import { journeyCard } from "./home-journey.js";
import { dailyCard, practiceCard, raceCard } from "./home-today.js";

loadStyles("home");

const PLUS = "M12 5v14M5 12h14";
const DOTS = "M5 12h.5m6.25 0h.5m6.25 0h.5";

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root, signal, isFirst }) {
  const cards = GAME_NAMES.map(card);
  const journey = journeyCard();
  const daily = dailyCard(signal);
  const practice = practiceCard();
  const race = HAS_SERVER ? raceCard() : null;
  const chip = wordsChip();
  const draw = () => {
    chip.show(wordsLanguage());
    journey.update();
    practice.update();
    for (const { update } of cards) update();
    if (player.games.some(({ deadline }) => deadline)) {
      import("./home-clocks.js").then((it) => it.watchClocks(signal), report);
    }
  };
  fill(
    root,
    h(
      "div",
      "home",
      // app/offline.js fills it in.
      h("p", { id: "offline" }),
      chip.element,
      HAS_SERVER && roomLinks(),
      journey.element,
      h("ul", "today", daily.element),
      h(
        "ul",
        "cards",
        cards.map(({ element }) => element),
      ),
      h("ul", "extras", practice.element, race?.element),
      h(
        "nav",
        { "aria-label": say("home_more") },
        tool("/statistics", say("page_statistics")),
        tool("/lists", say("page_own_words")),
        HAS_SERVER && tool("/homework", say("page_homework")),
        tool("/challenge", say("home_code")),
        HAS_SOLVER && tool("/solver", say("page_solver")),
        HAS_SOLVER && tool("/drill", say("page_drill")),
      ),
      h(
        "p",
        "keys",
        h("span", {}, kbd(journey.key), say("home_key_journey")),
        h("span", {}, rich("home_keys_play", { first: kbd(1), last: kbd(cards.length) })),
        h("span", {}, kbd(daily.key), say("home_key_daily")),
        h("span", {}, kbd(practice.key), say("home_key_practice")),
        race && h("span", {}, kbd(race.key), say("home_key_race")),
      ),
      h(
        "p",
        "small-print",
        h(
          "button",
          { type: "button", "data-settings": "language" },
          icon(GLOBE),
          say("page_language"),
        ),
        h("a", { href: inSite("/credits") }, say("home_licenses")),
      ),
    ),
  );
  draw();
  onPlayerChange(draw, signal);
  if (!isFirst) refreshPlayer().catch(report);

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!isPageKey(event) || event.repeat) return;
    const chosen = [journey, daily, practice, race].find(
      (it) => it?.key === event.key.toUpperCase(),
    );
    (chosen ?? cards[Number(event.key) - 1])?.play.click();
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {string | number} key */
const kbd = (key) => h("kbd", {}, key);

/** @param {string} path @param {string} label */
const tool = (path, label) => h("a", { class: "button", href: inSite(path) }, label);

/** @param {string} code */
const languageTag = (code) => [
  h("small", { "aria-hidden": "true" }, code.toUpperCase()),
  unseen(`, ${languageName(code)}`),
];

/** @param {GameKind} game @param {number} index */
function card(game, index) {
  const { paths, option_names } = GAMES[game];
  const title = titleOf(game);
  const play = h(
    "a",
    { href: inSite(paths[0]), "data-start": true, "aria-keyshortcuts": index + 1 },
    title,
  );
  const best = h("p", "best");
  const links = h("div", "card-links");
  const element = h(
    "li",
    { class: "card", "data-game": game },
    emblem(game),
    h("div", "card-text", h("h2", {}, play), best, h("p", "quiet", say(`${game}_tagline`))),
    links,
  );

  let drawn = "";
  function update() {
    const { high_score } = player.stats[game];
    fill(best, high_score !== null && say("home_best", { score: high_score }));
    const open = player.games.filter(
      (other) =>
        other.game === game &&
        (other.deadline ?? Infinity) > Date.now() &&
        !player.journey.unfinished.includes(other.id),
    );
    const own = open.find(({ language }) => !language || language === wordsLanguage());
    // One in another language stays within reach, but the card itself deals the player's own words.
    const unfinished = own ?? open.at(0);
    const saved = savedOptions(game);
    const chosen = option_names
      .slice(0, 2)
      .flatMap((name) => (saved[name] == null ? [] : choiceLabel(name, saved[name])))
      .join(" · ");
    // Rebuilding unchanged links would drop the keyboard's focus.
    const state = `${chosen} ${unfinished?.id} ${own?.id}`;
    if (drawn === state) return;
    drawn = state;
    const path = unfinished && (addressOf(unfinished.id) ?? `${paths[0]}?id=${unfinished.id}`);
    play.href = inSite((own && path) ?? paths[0]);
    const tag = !own && unfinished?.language && languageTag(unfinished.language);
    const label = path
      ? [say("home_new"), unseen(` ${title}`)]
      : chosen && unseenWords(rich("home_options", { game: title, chosen: new Text(chosen) }));
    fill(
      links,
      path &&
        h(
          "a",
          { class: "resume", href: inSite(path) },
          say("home_continue"),
          unseen(` ${title}`),
          tag,
        ),
      label &&
        h("a", { href: inSite(paths[0]) }, icon(path ? PLUS : DOTS), h("span", "label", label)),
    );
  }
  return { element, play, update };
}

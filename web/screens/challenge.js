import { backend } from "../backend/index.js";
import { GAMES, titleOf } from "../core/catalogue.js";
import { rich, say } from "../core/messages.js";
import { pastedCode } from "../core/pasted-code.js";
import { isOtherLanguage } from "../core/player.js";
import { go, namedInPath } from "../core/router.js";
import { HAS_SERVER } from "../core/site.js";
import { GAME_SCREENS } from "../games/index.js";
import { introOf } from "../play/intro.js";
import { fill, h } from "../ui/dom.js";
import { emblem } from "../ui/emblem.js";
import { labelled } from "../ui/forms.js";
import { wordsIn } from "../ui/languages.js";
import { motif } from "../ui/motif.js";
import { report, sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("forms", "sheets", "ending");

/**
 * Home's "Enter a code" leads here, whichever kind the player was given. A challenge's starts with
 * a digit. The others are consonants, and differ in length.
 * @type {Record<number, string>}
 */
const SCREENS_BY_LENGTH = { 6: "/rooms/", 8: "/lists/", 10: "/homework#" };

/** @param {string} code */
function addressOf(code) {
  if (!HAS_SERVER) return `/challenge?code=${encodeURIComponent(code)}`;
  const letters = code.replace(/[\s-]/g, "");
  const screen = /^[b-df-hj-np-tv-xz]+$/i.test(letters) && SCREENS_BY_LENGTH[letters.length];
  return screen ? screen + letters : `/challenge/${encodeURIComponent(code)}`;
}

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, params, signal }) {
  const code = params.get("code") ?? namedInPath();
  const content = code
    ? await backend.challenge(code).then(
        (invitation) => offer(code, invitation, signal),
        (error) => codeForm(code, sentence(error)),
      )
    : codeForm("", null);
  if (signal.aborted) return;
  fill(
    root,
    h("div", "page narrow", content.matches("form") && motif(say("challenge_motif")), content),
  );
  (content.querySelector("input") ?? content.querySelector("button"))?.focus();
}

/** @param {string} value @param {string | null} fault */
function codeForm(value, fault) {
  const input = h("input", {
    type: "text",
    value,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-invalid": fault !== null && "true",
    "aria-describedby": fault !== null && "fault",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const code = pastedCode(input.value);
    if (code) go(addressOf(code), { replace: true });
  };
  return h(
    "form",
    { class: "sheet", onsubmit },
    h("h2", {}, say("challenge_take")),
    h("p", "note quiet", say("challenge_about"), HAS_SERVER && ` ${say("challenge_or_room")}`),
    h(
      "div",
      "row",
      labelled(say("challenge_code"), input),
      h("button", "button primary", say("challenge_open")),
    ),
    fault && h("p", { id: "fault", class: "note bad" }, fault),
  );
}

/** @param {string} code @param {import("../generated/api.js").Invitation} invitation @param {AbortSignal} signal */
function offer(code, { game, score_to_beat, language }, signal) {
  const start = h("button", { type: "button", class: "button primary" }, say("page_start"));
  start.addEventListener("click", async () => {
    start.disabled = true;
    try {
      // The clock starts with the deal, so the game's code comes first.
      await GAME_SCREENS[game]();
      const { id } = await backend.acceptChallenge(code);
      if (!signal.aborted) go(`${GAMES[game].paths[0]}?id=${id}`, { replace: true });
    } catch (error) {
      start.disabled = false;
      report(error);
    }
  });
  return h(
    "section",
    { class: "sheet invitation", "data-game": game },
    emblem(game),
    h("p", "eyebrow", say("challenge_received")),
    h("h2", {}, say("challenge_game", { game: titleOf(game) })),
    isOtherLanguage(language) && h("p", "quiet", wordsIn(language)),
    h("p", "final", rich("challenge_to_beat", { score: h("strong", {}, score_to_beat) })),
    h("p", "note quiet", introOf(game).join(" ")),
    start,
  );
}

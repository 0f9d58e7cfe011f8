/** @import { GameName } from "../core/types.js" */
import { request } from "../core/api.js";
import { GAMES } from "../core/catalogue.js";
import { go } from "../core/router.js";
import { fill, h } from "../ui/dom.js";
import { labelled, sentence } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

await Promise.all([loadStyles("forms"), loadStyles("sheets")]);

/** Home's "Enter a code" leads here, whichever kind the player was given. */
const ROOM_CODE = /^[b-df-hj-np-tv-xz]{6}$/i;

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, signal }) {
  const code = location.pathname.split("/")[2];
  const content = code
    ? await request("GET", `/api/challenges/${code}`).then(
        (invitation) => offer(code, invitation, signal),
        (error) => codeForm(new URLSearchParams(`code=${code}`).get("code"), sentence(error)),
      )
    : codeForm("", null);
  if (signal.aborted) return;
  fill(root, h("div", "page narrow", content));
  (content.querySelector("input") ?? content.querySelector("button"))?.focus();
}

/** @param {string | null} value @param {string | null} fault */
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
    // A whole link may have been pasted.
    const code = input.value.trim().split("/").filter(Boolean).at(-1);
    if (!code) return;
    const screen = ROOM_CODE.test(code) ? "rooms" : "challenge";
    go(`/${screen}/${encodeURIComponent(code)}`, { replace: true });
  };
  return h(
    "form",
    { class: "sheet", onsubmit },
    h("h2", {}, "Take a challenge"),
    h(
      "p",
      "note quiet",
      "Play a friend’s words, and try to beat their score. A race’s room code works here too.",
    ),
    h("div", "row", labelled("Code", input), h("button", "button primary", "Open")),
    fault && h("p", { id: "fault", class: "note bad" }, fault),
  );
}

/** @param {string} code @param {{game: GameName, score_to_beat: number}} invitation @param {AbortSignal} signal */
function offer(code, { game, score_to_beat }, signal) {
  const { title, intro, paths, load } = GAMES[game];
  const start = h("button", { type: "button", class: "button primary" }, "Start");
  start.addEventListener("click", async () => {
    start.disabled = true;
    try {
      // The clock starts with the deal, so the game's code comes first.
      await load();
      const { id } = await request("POST", `/api/challenges/${code}`);
      if (!signal.aborted) go(`${paths[0]}?id=${id}`, { replace: true });
    } catch (error) {
      start.disabled = false;
      report(error);
    }
  });
  return h(
    "section",
    "sheet invitation",
    h("p", "eyebrow", "You have been challenged"),
    h("h2", {}, `A game of ${title}`),
    h("p", "final", h("strong", {}, score_to_beat), " to beat"),
    h("p", "note quiet", intro.join(" ")),
    start,
  );
}

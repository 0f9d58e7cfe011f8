import { backend } from "../backend/index.js";
import { Refusal } from "../backend/refusal.js";
import { rich, say } from "../core/messages.js";
import { player, refreshPlayer } from "../core/player.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/notice.js";

const COUNTDOWN_SECONDS = 10;

/**
 * Asks for a name and enters the game's score.
 * @param {import("../core/types.js").View} view @param {AbortSignal} signal
 * @returns {Promise<number | null>} The rank taken, if any.
 */
export function askName(view, signal) {
  const fallback = player.name ?? say("leaderboard_anonymous");
  const input = h("input", {
    type: "text",
    placeholder: fallback,
    maxlength: 24,
    autocomplete: "nickname",
    "aria-describedby": "countdown name-error",
  });
  const countdown = h("p", { id: "countdown", class: "quiet", role: "timer" });
  const error = h("p", { id: "name-error", class: "bad", role: "alert" });
  const decline = { type: "button", class: "button", onclick: () => dialog.close() };
  const form = h(
    "form",
    "name-form",
    h("p", {}, say("leaderboard_place", { count: view.score, place: view.qualifies ?? "" })),
    h("label", {}, h("span", "eyebrow", say("page_your_name")), input),
    countdown,
    error,
    h(
      "div",
      "actions",
      h("button", decline, say("leaderboard_decline")),
      h("button", "button primary", say("leaderboard_save")),
    ),
  );
  const dialog = openDialog(say("leaderboard_made"), form);

  /** @type {number | null} */
  let rank = null;
  let saving = false;
  const deadline = performance.now() + COUNTDOWN_SECONDS * 1000;
  const timer = setInterval(count, 200);
  count();

  function count() {
    const left = Math.ceil((deadline - performance.now()) / 1000);
    if (left > 0)
      fill(countdown, rich("leaderboard_saving", { name: h("bdi", {}, fallback), left }));
    else save();
  }

  function stopCounting() {
    clearInterval(timer);
    fill(countdown);
  }

  async function save() {
    stopCounting();
    if (saving) return;
    saving = true;
    try {
      ({ rank } = await backend.enterScore({ id: view.id, name: input.value }));
      dialog.close();
      refreshPlayer().catch(report);
    } catch (refusal) {
      if (refusal instanceof Refusal && refusal.kind !== "conflict") {
        fill(error, refusal.message);
        input.focus();
      } else {
        // Entered already, or pushed off the board: the server's sentence says which.
        dialog.close();
        report(refusal);
      }
    }
    saving = false;
  }

  input.addEventListener("input", () => {
    stopCounting();
    fill(error);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save();
  });
  // A stray Esc should not throw away a high score.
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    save();
  });
  signal.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      stopCounting();
      resolve(rank);
    });
  });
}

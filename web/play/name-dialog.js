import { ApiError, hasStatus, request } from "../core/api.js";
import { player, refreshPlayer } from "../core/player.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { report } from "../ui/notice.js";

const COUNTDOWN_SECONDS = 10;

/**
 * Asks for a name and enters the game's score.
 * @param {import("../core/types.js").View} view @param {AbortSignal} signal
 * @returns {Promise<number | null>} The rank taken, if any.
 */
export function askName(view, signal) {
  const fallback = player.name ?? "Anonymous";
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
    h("p", {}, `${plural(view.score, "point")}: number ${view.qualifies} on the board.`),
    h("label", {}, h("span", "eyebrow", "Your name"), input),
    countdown,
    error,
    h("div", "actions", h("button", decline, "Don’t save"), h("button", "button primary", "Save")),
  );
  const dialog = openDialog("You made the top 10", form);

  /** @type {number | null} */
  let rank = null;
  let saving = false;
  const deadline = performance.now() + COUNTDOWN_SECONDS * 1000;
  const timer = setInterval(count, 200);
  count();

  function count() {
    const left = Math.ceil((deadline - performance.now()) / 1000);
    if (left > 0) fill(countdown, "Saving as ", h("bdi", {}, fallback), ` in ${left} s`);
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
      ({ rank } = await request("POST", "/api/highscores", { id: view.id, name: input.value }));
      dialog.close();
      refreshPlayer().catch(report);
    } catch (refusal) {
      if (refusal instanceof ApiError && !hasStatus(refusal, 409)) {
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

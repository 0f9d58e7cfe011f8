import { isRefusal } from "../backend/refusal.js";
import { rich, say } from "../core/messages.js";
import { player } from "../core/player.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { report, sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("name-form");

const COUNTDOWN_SECONDS = 10;

/**
 * Asks for the name to put on the board, and resolves when the dialog has closed.
 * @param {import("../core/types.js").View} view
 * @param {(name: string) => Promise<void>} enter @param {() => void} decline
 */
export function askName(view, enter, decline) {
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
  const onclick = () => {
    decline();
    dialog.close();
  };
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
      h("button", { type: "button", class: "button", onclick }, say("leaderboard_decline")),
      h("button", "button primary", say("leaderboard_save")),
    ),
  );
  const dialog = openDialog(say("leaderboard_made"), form);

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
      await enter(input.value);
      dialog.close();
    } catch (refusal) {
      if (!isRefusal(refusal, "conflict")) {
        fill(error, sentence(refusal));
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

  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      stopCounting();
      resolve(null);
    });
  });
}

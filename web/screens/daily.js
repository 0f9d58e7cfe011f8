/** @import { Parts, View } from "../core/types.js" */
/** @import { Shell } from "../play/shell.js" */
import { hasStatus, request } from "../core/api.js";
import { fetchCalendar, localDate, written } from "../core/dates.js";
import { mount as mountWarp } from "../games/warp.js";
import { openDialog } from "../ui/dialog.js";
import { byId, fill, h, keepFocus } from "../ui/dom.js";
import { sentence } from "../ui/forms.js";
import { report } from "../ui/notice.js";
import { copyField } from "../ui/share.js";
import { closeButton } from "../ui/sheet.js";
import { pastDays } from "./daily-calendar.js";

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const date = visit.params.get("date") ?? localDate();
  /** @type {View} */
  let view;
  try {
    view = await request("POST", "/api/daily", { date });
  } catch (error) {
    if (!hasStatus(error, 400)) throw error;
    return refused(visit, error);
  }
  if (visit.signal.aborted) return;
  const day = written(date, { day: "numeric", month: "short", year: "numeric" });
  fill(byId("title"), `Daily · ${day}`);
  const next = () => openPastDays(date, visit.signal).catch(report);
  mountWarp({
    ...visit,
    occasion: { view, next, adapt: (warp, shell) => asDaily(warp, shell, next) },
  });
}

/** @param {Parts} warp @param {Shell} shell @param {() => void} openDays @returns {Parts} */
function asDaily(warp, shell, openDays) {
  const streak = h("span", { "data-meter": "Streak" }, "–");
  const streakLine = h("p", "streak-line good");
  const meter = h("div", {}, h("dt", "eyebrow", "Streak"), h("dd", {}, streak));
  const looks = { type: "button", class: "button", onclick: openDays, onmousedown: keepFocus };
  let counted = -1;
  return {
    ...warp,
    tools: [h("dl", "meters streak", meter), h("button", looks, "Days"), ...(warp.tools ?? [])],
    actions: [
      { label: "Give up", move: "quit", run: () => confirmGivingUp(shell) },
      { label: "Share", move: "guess", run: () => shell.view && openShare(shell.view) },
      ...warp.actions.filter(({ move }) => move !== "quit"),
    ],
    draw(view, move) {
      warp.draw(view, move);
      if (!view || view.found.length === counted) return;
      counted = view.found.length;
      fetchCalendar().then((calendar) => {
        fill(streak, calendar.streak);
        fill(streakLine, calendar.streak > 0 && `${calendar.streak}-day streak`);
      }, report);
    },
    ending(view) {
      const summary = warp.ending(view);
      const share = h("div", "day-result", streakLine, shareField(view));
      return { ...summary, again: "Past days", details: [share, ...summary.details] };
    },
  };
}

/** @param {View} view */
const shareField = (view) => copyField("Your line to share", view.share ?? "", { rows: 2 });

/** @param {View} view */
function openShare(view) {
  const note = h("p", "quiet", "It gives no letter away.");
  openDialog("Share", closeButton(), note, ...shareField(view)).classList.add("passing");
}

/** @param {Shell} shell */
function confirmGivingUp(shell) {
  const quit = closeButton("Give up and see the answers", "button");
  quit.addEventListener("click", () => shell.send({ move: "quit" }));
  openDialog(
    "Give up this day?",
    h("p", "quiet", "It cannot be played again. To take a break, just leave: your words are kept."),
    h("div", "choices", closeButton("Keep playing", "button primary"), quit),
  );
}

/** @param {string} shown @param {AbortSignal} signal */
async function openPastDays(shown, signal) {
  const days = await pastDays(localDate(), shown);
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  const dialog = openDialog("Past days", closeButton(), days);
  dialog.classList.add("days");
  signal.addEventListener("abort", () => dialog.close());
}

/** @param {import("../core/router.js").Visit} visit @param {unknown} error */
async function refused({ root, signal }, error) {
  // The device's clock may be the trouble, so the days run up to the server's.
  const { headers } = await fetch("/", { method: "HEAD", cache: "no-store" });
  const days = await pastDays(localDate(new Date(headers.get("Date") ?? Date.now())));
  if (signal.aborted) return;
  const why = [h("h2", {}, "That day did not open"), h("p", "bad", sentence(error))];
  const past = h("section", "sheet days", h("h2", {}, "Past days"), days);
  fill(root, h("div", "page narrow", h("section", "sheet", why), past));
}

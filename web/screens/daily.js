/** @import { View } from "../core/types.js" */
/** @import { Shell } from "../play/shell.js" */
/** @import { Parts } from "../play/types.js" */

import { backend } from "../backend/index.js";
import { hasWords } from "../backend/language.js";
import { isRefusal } from "../backend/refusal.js";
import { fetchCalendar, localDate, written } from "../core/dates.js";
import { rich, say } from "../core/messages.js";
import { onLanguageChange, wordsLanguage } from "../core/player.js";
import { inSite } from "../core/site.js";
import { GAME_SCREENS } from "../games/index.js";
import { DEFAULT_LANGUAGE } from "../generated/specs.js";
import { openDialog, openOnceLoaded } from "../ui/dialog.js";
import { byId, fill, h, keepFocus } from "../ui/dom.js";
import { report, sentence } from "../ui/notice.js";
import { copyField, linkTo } from "../ui/share.js";
import { closeButton } from "../ui/sheet.js";
import { pastDays } from "./daily-calendar.js";
import { untilNext } from "./daily-countdown.js";

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const date = visit.params.get("date") ?? localDate();
  // A day's link must open the same puzzle for everyone.
  const named =
    visit.params.get("language") ?? (visit.params.has("date") ? DEFAULT_LANGUAGE : undefined);
  onLanguageChange(() => history.replaceState(null, "", inSite("/daily")), visit.signal);
  /** @type {View} */
  let view;
  try {
    view = await backend.openDaily(date, named);
  } catch (error) {
    if (!isRefusal(error, "invalid")) throw error;
    return refused(visit, error, hasWords(named) ? named : wordsLanguage());
  }
  const screen = await GAME_SCREENS[view.game]();
  if (visit.signal.aborted) return;
  const day = written(date, { day: "numeric", month: "short", year: "numeric" });
  fill(byId("title"), rich("daily_heading", { day: h("time", { datetime: date }, day) }));
  const next = () => openOnceLoaded(pastDays(view.language, localDate(), date), openPastDays);
  const countdown = () => untilNext(date, view.language, visit.signal);
  screen.mount({
    ...visit,
    mode: { view, next, adapt: (parts, shell) => asDaily(parts, shell, next, countdown) },
  });
}

/**
 * @param {Parts} parts @param {Shell} shell @param {() => void} openDays
 * @param {() => HTMLElement} countdown @returns {Parts}
 */
function asDaily(parts, shell, openDays, countdown) {
  const streak = h("span", { "data-meter": say("play_streak") }, "–");
  const streakLine = h("p", "streak-line");
  const meter = h("div", {}, h("dt", "eyebrow", say("play_streak")), h("dd", {}, streak));
  const looks = { type: "button", class: "button", onclick: openDays, onmousedown: keepFocus };
  const asks = {
    question: say("daily_give_up_question"),
    warning: say("daily_give_up_warning"),
    label: say("daily_give_up"),
  };
  let counted = -1;
  return {
    ...parts,
    tools: [
      h("dl", "meters streak", meter),
      h("button", looks, say("daily_days")),
      ...(parts.tools ?? []),
    ],
    actions: [
      { label: say("play_give_up"), move: "quit", asks },
      {
        label: say("daily_share_button"),
        move: "guess",
        icon: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
        run: () => shell.view && openShare(shell.view),
      },
      ...parts.actions.filter(({ move }) => move !== "quit"),
    ],
    draw(view, guess) {
      parts.draw(view, guess);
      if (!view || view.found.length === counted) return;
      counted = view.found.length;
      fetchCalendar(view.language).then((calendar) => {
        fill(streak, calendar.streak);
        fill(streakLine, calendar.streak > 0 && say("page_streak", { count: calendar.streak }));
      }, report);
    },
    ending(view) {
      const summary = parts.ending(view);
      const share = h("div", "day-result", shareField(view));
      const reward = h("div", "day-next", streakLine, countdown());
      return {
        ...summary,
        again: say("daily_past_days"),
        reward,
        details: [share, ...summary.details],
      };
    },
  };
}

/** @param {View} view */
const shareField = ({ share, share_path }) =>
  copyField(say("daily_line"), `${share}\n${linkTo(share_path ?? "/daily")}`, { rows: 3 });

/** @param {View} view */
function openShare(view) {
  const note = h("p", "quiet", say("daily_no_spoiler"));
  openDialog(say("daily_share_button"), closeButton(), note, ...shareField(view)).classList.add(
    "passing",
  );
}

/** @param {HTMLElement} days */
function openPastDays(days) {
  if (document.querySelector("dialog[open]")) return;
  openDialog(say("daily_past_days"), closeButton(), days).classList.add("days");
}

/** @param {import("../core/router.js").Visit} visit @param {unknown} error @param {string} language */
async function refused({ root, signal }, error, language) {
  // The device's clock may be the trouble, so the days run up to the backend's.
  const days = await pastDays(language, localDate(await backend.now()));
  if (signal.aborted) return;
  const why = [h("h2", {}, say("daily_refused")), h("p", "bad", sentence(error))];
  const past = h("section", "sheet days", h("h2", {}, say("daily_past_days")), days);
  fill(root, h("div", "page narrow", h("section", "sheet", why), past));
}

// One class, for its teacher. The address names the view, so Back and a reload find it again.

/** @import { OpenClass } from "../classes/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { isRefusal } from "../backend/refusal.js";
import { assignmentsView } from "../classes/assignments.js";
import { cardsView } from "../classes/cards.js";
import { takeKeyFromAddress, unlock } from "../classes/keys.js";
import { linkForm } from "../classes/link-form.js";
import { classPath, linkButton, show } from "../classes/parts.js";
import { pupilView } from "../classes/pupil.js";
import { pupilsView } from "../classes/pupils.js";
import { isStored, remembered } from "../classes/remembered.js";
import { reportView } from "../classes/report.js";
import { keepLinkView } from "../classes/secret-link.js";
import { forgetButton, settingsView } from "../classes/settings.js";
import { say, withMessages } from "../core/messages.js";
import { namedInPath } from "../core/router.js";
import { fill, h } from "../ui/dom.js";
import { sentence } from "../ui/notice.js";

const TABS = /** @type {const} */ (["homework", "pupils", "settings"]);

/** @param {OpenClass} open */
const formView = async (open) =>
  (await withMessages(import("../classes/assignment-form.js"), "lists")).assignmentForm(open);

/** @type {Record<string, {tab: (typeof TABS)[number], draw: (open: OpenClass) => Child | Child[] | Promise<Child | Child[]>}>} */
const VIEWS = {
  homework: { tab: "homework", draw: assignmentsView },
  set: { tab: "homework", draw: formView },
  report: { tab: "homework", draw: reportView },
  pupils: { tab: "pupils", draw: pupilsView },
  pupil: { tab: "pupils", draw: pupilView },
  cards: { tab: "pupils", draw: cardsView },
  settings: { tab: "settings", draw: settingsView },
};

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ root, params, signal }) {
  const id = namedInPath();
  takeKeyFromAddress(id);
  // The last view stays on show until this one has come, but its buttons are no longer heard.
  root.firstElementChild?.toggleAttribute("inert", true);
  const opened = await unlock(id);
  const isOpen = typeof opened === "object";
  const page = isOpen
    ? await classPage({ ...opened, params, signal })
    : closedPage(id, opened, signal);
  if (signal.aborted) return;
  fill(root, h("div", "page classes", page));
  if (!isOpen) return;
  const names = [root.querySelector(".title")?.textContent, opened.school.name];
  document.title = say("page_title", { screen: names.filter(Boolean).join(" · ") });
  // Another tab may forget the class, or replace its link.
  addEventListener("storage", () => remembered(id)?.key !== opened.key && show(signal), { signal });
}

/** @param {OpenClass} open @returns {Promise<Child[]>} */
async function classPage(open) {
  const { school, params } = open;
  const entry = remembered(school.id);
  if (entry?.isUnsaved) return [keepLinkView(open, entry)];
  const asked = params.get("view") ?? "";
  const name = Object.hasOwn(VIEWS, asked) ? asked : "homework";
  const { tab, draw } = VIEWS[name];
  const tabs = TABS.map((view) => {
    const href = classPath(school, view === "homework" ? undefined : { view });
    const current = view === name ? "page" : view === tab && "true";
    return h("a", { href, "aria-current": current }, say("classes_tab", { view }));
  });
  return [
    h(
      "div",
      "class-head",
      h("h2", {}, h("bdi", {}, school.name)),
      linkButton(say("classes_all"), "/classes"),
      h("nav", { "aria-label": say("classes_views") }, tabs),
    ),
    !isStored() && h("p", "note advice unprinted", say("classes_not_remembered")),
    ...[await Promise.resolve(draw(open)).catch(gone)].flat(),
  ];
}

/** In place of a pupil or homework that has been deleted. @param {unknown} error */
function gone(error) {
  if (!isRefusal(error, "not_found")) throw error;
  return h("section", "sheet", h("h3", {}, say("classes_gone")), h("p", {}, sentence(error)));
}

/** @param {string} id @param {string} why @param {AbortSignal} signal */
function closedPage(id, why, signal) {
  const entry = remembered(id);
  const causes = [
    say("classes_cause_cut"),
    say("classes_cause_replaced"),
    say("classes_cause_deleted"),
  ];
  const explanation =
    why === "no_key"
      ? [h("h2", {}, say("classes_no_key")), h("p", {}, say("classes_no_key_about"))]
      : [
          h("h2", {}, say("classes_refused")),
          h(
            "ul",
            "causes",
            causes.map((it) => h("li", {}, it)),
          ),
        ];
  return [
    h("section", "sheet", explanation, linkForm()),
    h(
      "div",
      "row centred",
      linkButton(say("classes_all"), "/classes"),
      linkButton(say("classes_for_pupils"), "/homework"),
      entry && forgetButton(entry, signal),
    ),
  ];
}

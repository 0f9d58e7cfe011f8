import { say } from "../core/messages.js";
import { wordsLanguage } from "../core/player.js";
import { inSite } from "../core/site.js";
import { showBoard } from "../drill/board.js";
import { drillPath, duePath, planOf, Run } from "../drill/run.js";
import { setupForm, working } from "../drill/setup.js";
import { showSummary } from "../drill/summary.js";
import { fill, h } from "../ui/dom.js";
import { sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("forms", "rack", "sheets", "ending", "study");

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const { root, params, signal, start } = visit;
  /** @param {Parameters<typeof setupForm>} given */
  async function showSetup(...given) {
    const form = await setupForm(...given);
    if (!signal.aborted) fill(root, h("div", "page drill", form));
  }
  if (!["words", "length", "probability"].some((name) => params.has(name))) return showSetup({});

  const choice = {
    deck: params.get("words") ?? wordsLanguage(),
    length: params.get("length") ?? "7",
    probability: params.get("probability") ?? "1-100",
  };
  const path = params.has("due") ? duePath(choice.deck) : drillPath(choice);
  const kept = start ? null : Run.kept();
  if (kept?.plan.path === path) return show(kept, visit);

  const status = h("div", { class: "sheet", role: "status" }, working(say("study_preparing")));
  fill(root, h("div", "page drill", status));
  try {
    const plan = await planOf(path);
    if (!signal.aborted) show(Run.begin(plan), visit);
  } catch (error) {
    if (signal.aborted) return;
    history.replaceState(null, "", inSite("/drill"));
    await showSetup(choice, sentence(error));
  }
}

/** @param {Run} run @param {import("../core/router.js").Visit} visit */
function show(run, visit) {
  const finish = () => showSummary(run, visit.root);
  if (run.question) showBoard(run, visit, finish);
  else finish();
}

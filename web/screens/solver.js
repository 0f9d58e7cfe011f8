import { hasWords } from "../backend/language.js";
import { say } from "../core/messages.js";
import { wordsLanguage } from "../core/player.js";
import { inSite } from "../core/site.js";
import { phrasesPanel } from "../solver/phrases.js";
import { crosswordPanel, wordsPanel } from "../solver/words.js";
import { dropdown } from "../ui/choosers.js";
import { fill, h } from "../ui/dom.js";
import { languageOption } from "../ui/languages.js";
import { loadStyles } from "../ui/styles.js";
import { tabs } from "../ui/tabs.js";

loadStyles("forms", "ending", "solver");

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root, params }) {
  const named = params.get("language");
  /** @type {string} */
  let language = hasWords(named) ? named : wordsLanguage();
  const context = { language: () => language, onChange: writeAddress };
  const pages = [
    { id: "words", name: say("solver_words"), ...wordsPanel(context) },
    { id: "phrases", name: say("solver_phrases"), ...phrasesPanel(context) },
    { id: "crossword", name: say("solver_crossword"), ...crosswordPanel(context) },
  ];
  let open = pages.find(({ id }) => id === params.get("tab")) ?? pages[0];

  /** @param {boolean} isStep Back should undo it. */
  function writeAddress(isStep) {
    const query = new URLSearchParams(open === pages[0] ? {} : { tab: open.id });
    for (const [name, value] of open.changed()) query.set(name, value);
    if (language !== wordsLanguage()) query.set("language", language);
    const address = inSite(`/solver?${query}`).replace(/\?$/, "");
    try {
      history[isStep ? "pushState" : "replaceState"](null, "", address);
    } catch {
      // Safari refuses more than ten a second, as a held key would make.
    }
  }

  function followTab() {
    const shown = pages.find(({ panel }) => !panel.hidden) ?? open;
    if (shown === open) return;
    open = shown;
    writeAddress(true);
    open.refresh();
  }

  const chooser = dropdown(languageOption(), (chosen) => {
    language = chosen;
    writeAddress(false);
    open.refresh();
  });
  chooser.show(language);
  const { elements, select } = tabs(say("solver_tabs"), pages);
  for (const name of ["click", "keydown"]) elements[0].addEventListener(name, followTab);
  select(open.id);
  open.restore(params);
  const drill = h("a", { class: "button", href: inSite("/drill") }, say("solver_drill"));
  fill(root, h("div", "page solver", chooser.element, elements, drill));
  open.refresh();
  if (!open.main.value) open.main.focus();
}

// The tabs that find single words: from a rack, and from a pattern alone.

/** @import { Context } from "./panel.js" */

import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { h } from "../ui/dom.js";
import { labelled, ticked } from "../ui/forms.js";
import { namesSwitch, panel, textBox, tickBox } from "./panel.js";
import { matchResults, wordResults } from "./results.js";

/** @param {Context} context */
export function wordsPanel(context) {
  const letters = textBox("letters", say("solver_letters_example"));
  const pattern = textBox("pattern", say("solver_pattern_example"));
  const [exact, common, hooks] = ["exact", "common", "hooks"].map((name) => tickBox(name));
  return panel(context, {
    main: letters,
    inputs: [
      h(
        "div",
        "pair",
        labelled(say("solver_letters"), letters),
        labelled(say("solver_pattern"), pattern),
      ),
    ],
    filters: [
      ticked(say("solver_exact"), exact),
      ticked(say("solver_common"), common),
      ticked(say("solver_hooks"), hooks),
    ],
    read: () => ({
      letters: letters.value.trim(),
      pattern: pattern.value.trim(),
      exact: exact.checked,
      common: common.checked,
      hooks: hooks.checked,
      language: context.language(),
    }),
    search: async (query) => wordResults(await backend.solve(query), query),
  });
}

/** @param {Context} context */
export function crosswordPanel(context) {
  const pattern = textBox("pattern", say("solver_known_example"));
  const common = tickBox("common");
  const names = namesSwitch(context);
  return panel(context, {
    main: pattern,
    inputs: [
      labelled(say("solver_known"), pattern),
      h("p", "note quiet", say("solver_known_help")),
    ],
    filters: [ticked(say("solver_common"), common), names.element],
    draw: names.draw,
    read: () => ({
      // A phone's keyboard makes one sign of three dots.
      pattern: pattern.value.trim().replaceAll("…", "..."),
      common: common.checked,
      proper: names.isOn(),
      language: context.language(),
    }),
    search: async (query) => matchResults(await backend.match(query), query.language),
  });
}

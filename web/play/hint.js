import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";

/** The letters that hints have shown, in their places. */
export function hintPattern() {
  const element = h("div", { class: "pattern", role: "img", hidden: true });
  return {
    element,
    /** @param {import("../core/types.js").View | null} view */
    show(view) {
      const pattern = [...((view?.phase === "playing" && view.hint) || "")];
      const lang = view?.language;
      const spoken = pattern.map((letter) =>
        letter === "_" ? say("play_blank") : letter.toLocaleUpperCase(lang),
      );
      element.hidden = pattern.length === 0;
      element.setAttribute("aria-label", say("play_hint_is", { letters: spoken.join(", ") }));
      fill(
        element,
        pattern.map((letter) => h("span", { lang }, letter !== "_" && letter)),
      );
    },
  };
}

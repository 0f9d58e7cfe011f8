import { h, keepFocus } from "./dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {string} label @param {{id: string, name: string, panel: HTMLElement}[]} pages */
export function tabs(label, pages) {
  const buttons = pages.map(({ id, name, panel }, index) => {
    panel.id = `panel-${id}`;
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-label", name);
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (!STEPS[event.key]) return;
      const next = (index + STEPS[event.key] + pages.length) % pages.length;
      select(pages[next].id);
      buttons[next].focus();
    };
    const role = { type: "button", role: "tab", "aria-controls": panel.id };
    const onclick = () => select(id);
    return h("button", { ...role, onkeydown, onclick, onmousedown: keepFocus }, name);
  });

  /** @param {string} chosen */
  function select(chosen) {
    pages.forEach(({ id, panel }, index) => {
      buttons[index].setAttribute("aria-selected", String(id === chosen));
      buttons[index].tabIndex = id === chosen ? 0 : -1;
      panel.hidden = id !== chosen;
    });
  }

  select(pages[0].id);
  const list = h("div", { class: "tabs", role: "tablist", "aria-label": label }, buttons);
  return { elements: [list, ...pages.map(({ panel }) => panel)], select };
}

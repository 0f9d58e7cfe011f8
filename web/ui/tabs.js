import { h, keepFocus } from "./dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {string} label @param {Record<string, HTMLElement>} panels By the names of their tabs. */
export function tabs(label, panels) {
  const names = Object.keys(panels);
  const buttons = names.map((name, index) => {
    panels[name].id = `panel-${name}`;
    panels[name].setAttribute("role", "tabpanel");
    panels[name].setAttribute("aria-label", name);
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (!STEPS[event.key]) return;
      const next = (index + STEPS[event.key] + names.length) % names.length;
      select(names[next]);
      buttons[next].focus();
    };
    const role = { type: "button", role: "tab", "aria-controls": panels[name].id };
    const onclick = () => select(name);
    return h("button", { ...role, onkeydown, onclick, onmousedown: keepFocus }, name);
  });

  /** @param {string} chosen */
  function select(chosen) {
    names.forEach((name, index) => {
      buttons[index].setAttribute("aria-selected", String(name === chosen));
      buttons[index].tabIndex = name === chosen ? 0 : -1;
      panels[name].hidden = name !== chosen;
    });
  }

  select(names[0]);
  const list = h("div", { class: "tabs", role: "tablist", "aria-label": label }, buttons);
  return { elements: [list, ...Object.values(panels)], select };
}

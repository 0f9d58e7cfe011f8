import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { codeForm } from "../rooms/code-form.js";
import { nameInput, rememberName } from "../rooms/name-field.js";
import { roomLinks } from "../rooms/own-rooms.js";
import { SetupForm } from "../rooms/setup-form.js";
import { fill, h } from "../ui/dom.js";
import { labelled, ticked } from "../ui/forms.js";
import { sentence } from "../ui/notice.js";

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root, signal }) {
  const name = nameInput();
  const nameLabel = labelled(say("page_your_name"), name);
  const watch = h("input", { type: "checkbox" });
  watch.addEventListener("change", () => nameLabel.toggleAttribute("hidden", watch.checked));
  const choices = new SetupForm();
  const fault = h("p", { class: "note bad", role: "alert" });
  const make = h("button", "button primary", say("rooms_make"));

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    fill(fault);
    make.disabled = true;
    try {
      if (!(await choices.isReady())) return;
      const host = { name: watch.checked ? "" : name.value.trim(), watch: watch.checked };
      const { code } = await backend.createRoom({ ...host, setup: choices.setup });
      rememberName(host.name);
      choices.forgetDraft();
      if (!signal.aborted) go(`/rooms/${code}`);
    } catch (error) {
      fill(fault, sentence(error));
    } finally {
      make.disabled = false;
    }
  }

  const form = h(
    "form",
    { class: "sheet", onsubmit },
    h("h2", {}, say("rooms_host")),
    h("p", "note quiet", say("rooms_about")),
    h("div", {}, nameLabel, ticked(say("rooms_only_watch"), watch)),
    choices.element,
    fault,
    make,
  );
  fill(root, h("div", "page narrow", roomLinks(), codeForm(), form));
}

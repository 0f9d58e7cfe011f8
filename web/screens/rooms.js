import { backend } from "../backend/index.js";
import { say } from "../core/messages.js";
import { go } from "../core/router.js";
import { codeForm } from "../rooms/code-form.js";
import { nameInput, rememberName } from "../rooms/name-field.js";
import { roomLinks } from "../rooms/own-rooms.js";
import { SetupForm } from "../rooms/setup-form.js";
import { fill, h } from "../ui/dom.js";
import { labelled, ticked } from "../ui/forms.js";
import { loadStyles } from "../ui/styles.js";
import { submitter } from "../ui/submitter.js";

loadStyles("forms", "sheets", "rooms");

/** @param {import("../core/router.js").Visit} visit */
export function mount({ root, signal }) {
  const name = nameInput();
  const nameLabel = labelled(say("page_your_name"), name);
  const watch = h("input", { type: "checkbox", role: "switch" });
  watch.addEventListener("change", () => nameLabel.toggleAttribute("hidden", watch.checked));
  const choices = new SetupForm();
  const { button, fault, onsubmit } = submitter(say("rooms_make"), async () => {
    if (!(await choices.isReady())) return;
    const host = { name: watch.checked ? "" : name.value.trim(), watch: watch.checked };
    const { code } = await backend.createRoom({ ...host, setup: choices.setup });
    rememberName(host.name);
    choices.forgetDraft();
    if (!signal.aborted) go(`/rooms/${code}`);
  });
  const form = h(
    "form",
    { class: "sheet", onsubmit },
    h("h2", {}, say("rooms_host")),
    h("p", "note quiet", say("rooms_about")),
    h("div", {}, nameLabel, ticked(say("rooms_only_watch"), watch)),
    choices.element,
    fault,
    button,
  );
  fill(root, h("div", "page narrow", roomLinks(), codeForm(), form));
}

import { say } from "../core/messages.js";
import { h } from "./dom.js";
import { report, showNotice } from "./notice.js";

/** Long enough for a browser to ask where the file should go. */
const KEPT_MS = 600_000;

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** A button that downloads the player's profile. @param {string} label @param {() => Promise<Blob>} make */
export function exportButton(label, make) {
  let isBusy = false;
  /** @param {Blob} profile */
  async function save(profile) {
    saveFile(profile, "wordtwirl-profile.json");
    const start = await profile.slice(0, 100).text();
    if (start.includes('"left_out"')) showNotice(say("page_left_out"), { lasting: true });
  }
  async function onclick() {
    if (isBusy) return;
    isBusy = true;
    await make().then(save, report);
    isBusy = false;
  }
  return h("button", { type: "button", class: "button", onclick }, label);
}

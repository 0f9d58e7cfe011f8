import { h } from "./dom.js";
import { report } from "./notice.js";

/** Long enough for a browser to ask where the file should go. */
const KEPT_MS = 600_000;

/** A button that downloads the player's profile. @param {string} label @param {() => Promise<Blob>} make */
export function exportButton(label, make) {
  let isBusy = false;
  /** @param {Blob} profile */
  function save(profile) {
    const href = URL.createObjectURL(profile);
    h("a", { href, download: "wordtwirl-profile.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }
  async function onclick() {
    if (isBusy) return;
    isBusy = true;
    await make().then(save, report);
    isBusy = false;
  }
  return h("button", { type: "button", class: "button", onclick }, label);
}

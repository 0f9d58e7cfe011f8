/** @import { StorageFault } from "./types.js" */
import { say } from "../core/messages.js";
import { keep, recall } from "../core/storage.js";
import { h, keepFocus } from "../ui/dom.js";
import { exportButton } from "../ui/export.js";
import { loadStyles } from "../ui/styles.js";

/** @type {Set<StorageFault>} */
const told = new Set();

/**
 * Says once that storage has failed, without taking the keys from a game.
 * @param {StorageFault} fault @param {() => Promise<Blob>} exportProfile
 */
export async function tellFault(fault, exportProfile) {
  // A damaged row stays damaged, but a later visit must hear again that nothing is being saved.
  const store = fault === "damaged" ? "localStorage" : "sessionStorage";
  if (told.has(fault) || recall(store, `told ${fault}`)) return;
  told.add(fault);
  keep(store, `told ${fault}`, true);
  await loadStyles("device");
  const close = { type: "button", class: "button", onclick: () => banner.remove() };
  /** @type {HTMLElement} */
  const banner = h(
    "aside",
    { class: "fault", "aria-label": say("device_storage"), onmousedown: keepFocus },
    h("p", { role: "alert" }, say(`device_storage_${fault}`)),
    exportButton(say("device_export"), exportProfile),
    h("button", close, say("page_close")),
  );
  document.querySelector(".fault")?.remove();
  document.body.prepend(banner);
}

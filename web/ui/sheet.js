// What the dialogs that are fetched on demand share, their styles included.

import { say } from "../core/messages.js";
import { h } from "./dom.js";
import { loadStyles } from "./styles.js";

loadStyles("forms", "sheets");

/** Closes the dialog that it is in. */
export function closeButton(label = say("page_close"), looks = "button primary corner") {
  const button = h("button", { type: "button", class: looks }, label);
  button.addEventListener("click", () => button.closest("dialog")?.close());
  return button;
}

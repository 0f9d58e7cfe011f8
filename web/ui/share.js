import { fill, h } from "./dom.js";
import { labelled } from "./forms.js";

const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;

/** @param {string} id */
export const listPath = (id) => `/lists/${encodeURIComponent(id)}`;

/** A list's link, with a button to copy it. @param {import("../core/types.js").List} list */
export function shareLink({ id, share_url }) {
  const value = new URL(listPath(id), share_url ?? location.origin).href;
  const input = h("input", { type: "text", readonly: true, value });
  const status = h("p", { class: "note", role: "status" });

  function onclick() {
    input.focus();
    input.select();
    // Not navigator.clipboard, which a page on plain HTTP in a classroom does not have.
    fill(
      status,
      document.execCommand("copy") ? "Copied." : "The link is selected. Copy it from there.",
    );
  }

  const copy = h("button", { type: "button", class: "button", onclick }, "Copy");
  const local = share_url === null && LOOPBACK.test(location.hostname);
  return [
    h("div", "row share", labelled("Link for your class", input), copy),
    status,
    local &&
      h(
        "p",
        "note advice",
        "This link works only on this machine. Run ",
        h("code", {}, "wordtwirl serve --lan"),
        " to open it to others.",
      ),
  ];
}

import { h, unseen } from "../ui/dom.js";
import { spelled } from "../ui/format.js";
import { copyField, localAdvice } from "../ui/share.js";

/** Every way into a room: its code, a QR code, the link and the command. @param {import("./client.js").RoomClient} client */
export function invitation({ room: { code }, link, path }) {
  const tiles = [...code].map((letter) => h("span", "tile", letter));
  return h(
    "section",
    { class: "sheet ways-in", "aria-label": "Invitation" },
    h("p", "address", "Join at ", h("strong", {}, `${new URL(link).host}/rooms`)),
    h("p", { class: "room-code", "aria-hidden": "true" }, tiles),
    unseen(`Room code: ${spelled(code, "en")}`),
    h("img", { class: "qr", src: `${path}/qr`, alt: "The link as a QR code" }),
    copyField("Link", link),
    h("p", "note quiet command", "In a terminal: ", h("code", {}, `wordtwirl join ${link}`)),
    localAdvice(link),
  );
}

import { locale } from "../core/locale.js";
import { rich, say } from "../core/messages.js";
import { breakable } from "../ui/breakable.js";
import { h, unseen } from "../ui/dom.js";
import { spelled } from "../ui/format.js";
import { copyField, localAdvice } from "../ui/share.js";

/** Every way into a room: its code, a QR code, the link and the command. @param {import("./client.js").RoomClient} client */
export function invitation({ room: { code }, link, access }) {
  const tiles = [...code].map((letter) => h("span", "tile", letter));
  const address = h("strong", {}, breakable(`${new URL(link).host}/rooms`));
  const command = h("code", {}, "wordtwirl join ", breakable(link));
  return h(
    "section",
    { class: "sheet ways-in", "aria-label": say("rooms_invitation") },
    h("p", "address", rich("rooms_join_at", { address })),
    h("p", { class: "room-code", "aria-hidden": "true" }, tiles),
    unseen(say("rooms_code_is", { letters: spelled([...code], locale()) })),
    h("img", { class: "qr", src: access.qrLink, alt: say("rooms_qr") }),
    copyField(say("share_link"), link),
    h("p", "note quiet command", rich("rooms_in_terminal", { command })),
    localAdvice(link),
  );
}

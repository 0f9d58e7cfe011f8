/** @import { KeptList } from "../generated/api.js" */

import { backend } from "../backend/index.js";
import { connection, news } from "../backend/news.js";
import { isRefusal } from "../backend/refusal.js";
import { locale } from "../core/locale.js";
import { rich, say } from "../core/messages.js";
import { HAS_SERVER, inSite } from "../core/site.js";
import { breakable } from "../ui/breakable.js";
import { fill, h, unseen } from "../ui/dom.js";
import { spelled } from "../ui/format.js";
import { sentence } from "../ui/notice.js";
import { copyField, linkTo, listAddress, localAdvice } from "../ui/share.js";
import { carryingPath } from "./link.js";
import { strictSwitch } from "./strict.js";

/** Where its owner plays a list, as their class would. @param {KeptList} kept */
export function playAddress({ list, strict }) {
  const address = listAddress(list);
  return strict ? `${address}${address.includes("?") ? "&" : "?"}strict=true` : address;
}

/**
 * Every way to pass a kept list on: its code, a QR code and a link.
 * @param {KeptList} kept @param {AbortSignal} signal @param {(kept: KeptList) => void} onChange
 */
export function sharing(kept, signal, onChange) {
  const ways = h("div", "stack ways");
  let asked = 0;
  let isOffline = false;

  /** @param {boolean} strict */
  async function draw(strict) {
    const mine = ++asked;
    // The link that is on show is for the other choice.
    fill(ways, h("p", "note quiet", say("lists_making_link")));
    const content = await choose(strict).catch((error) => [h("p", "note bad", sentence(error))]);
    if (mine === asked) fill(ways, content);
  }

  /** @param {boolean} strict */
  async function choose(strict) {
    const { key, name, list } = kept;
    if (strict !== kept.strict) {
      kept = { ...kept, strict };
      onChange(await backend.labelList(key, { name, strict }));
    }
    if (!HAS_SERVER) return carried(say("lists_no_server"));
    try {
      isOffline = false;
      return coded(await backend.shareList(list, strict));
    } catch (error) {
      if (isRefusal(error, "not_found")) return [h("p", "note advice", say("lists_too_large"))];
      isOffline = isRefusal(error, "unreachable");
      if (isOffline) return carried(say("lists_offline"));
      throw error;
    }
  }

  /** @param {string} why */
  async function carried(why) {
    const path = carryingPath(await backend.keptList(kept.key), kept.strict);
    return [
      h("p", "note advice", why, " ", path ? say("lists_in_link") : say("lists_not_in_link")),
      ...(path ? copyField(say("share_link"), linkTo(path)) : []),
    ];
  }

  const retry = () => isOffline && !connection.isLost && draw(kept.strict);
  news.addEventListener("connection", retry, { signal });
  const strict = strictSwitch(draw);
  strict.show(kept.strict);
  draw(kept.strict);
  return h("div", "stack", strict.element, ways);
}

/** @param {import("../backend/types.js").SharedList} shared */
function coded({ code, qrLink }) {
  const link = linkTo(`/lists/${code}`);
  const address = h("strong", {}, breakable(new URL(link).host + inSite("/lists")));
  const tiles = [...code].map((letter) => h("span", "tile", letter));
  return [
    h("p", "note address", rich("lists_type_at", { address })),
    h("p", { class: "list-code", "aria-hidden": "true" }, tiles),
    unseen(say("lists_code_is", { letters: spelled([...code], locale()) })),
    h("img", { class: "qr", src: qrLink, alt: say("lists_qr") }),
    ...copyField(say("share_class_link"), link),
    localAdvice(link),
  ];
}

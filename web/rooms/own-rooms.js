// The rooms that this browser has a seat in, or hosts, and the links back to them.

import { say } from "../core/messages.js";
import { keep, recall } from "../core/storage.js";
import { h } from "../ui/dom.js";

const KEPT = 3;
/** A room closes after a day without play. */
const LIFETIME_MS = 24 * 3_600_000;

/** Latest first. @returns {{code: string, at: number}[]} */
function ownRooms() {
  /** @type {{code: string, at: number}[]} */
  const all = recall("localStorage", "rooms") ?? [];
  return all.filter(({ at }) => Date.now() - at < LIFETIME_MS);
}

/** @param {string} code @param {boolean} isOwn */
export function noteRoom(code, isOwn) {
  const others = ownRooms().filter((room) => room.code !== code);
  const all = isOwn ? [{ code, at: Date.now() }, ...others] : others;
  keep("localStorage", "rooms", all.slice(0, KEPT));
}

export function roomLinks() {
  const links = ownRooms().map(({ code }) =>
    h("a", { class: "button primary", href: `/rooms/${code}` }, say("page_back_to_room", { code })),
  );
  return links.length > 0 && h("p", "own-rooms", links);
}

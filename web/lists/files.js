// What a file needs in order to become a kept list.

import { Refusal } from "../backend/refusal.js";
import { say } from "../core/messages.js";

const MOST_MEBIBYTES = 64;
const LONGEST_NAME = 60;

export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("");

/** A list's name, from its file's. @param {string} name */
export const nameOfFile = (name) =>
  [...name.replace(/\.\w+$/, "").trim()].slice(0, LONGEST_NAME).join("");

/** @param {File} file */
export function checkSize(file) {
  if (file.size > MOST_MEBIBYTES << 20) {
    throw new Refusal("invalid", say("lists_file_too_large", { limit: MOST_MEBIBYTES }));
  }
}

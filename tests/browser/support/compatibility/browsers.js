// Which browsers have a feature, by MDN's data. A feature is named by its path there.

import { createRequire } from "node:module";

const MDN = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest that the pages support. */
export const OLDEST = {
  safari: "16.5",
  safari_ios: "16.5",
  chrome: "112",
  chrome_android: "112",
  firefox: "121",
};

/**
 * @typedef {object} Use One use of a feature.
 * @property {string} feature Such as "css.properties.user-select".
 * @property {number} [line]
 * @property {string[]} [prefixes] Those with which it is written as well.
 */

/** @param {string} feature @returns {object | undefined} */
export const entryOf = (feature) =>
  feature
    .split(".")
    .reduce((entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined), MDN);

/** The first of these that the data has. @param {string[]} features */
export const firstKnown = (...features) => features.find((it) => entryOf(it)?.__compat);

/** @param {string | false | undefined} version @param {string} limit */
const isBy = (version, limit) =>
  /^≤?\d/.test(version) &&
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** The supported browsers that lack a feature, or have only part of it. @param {Use} use */
export function lacking({ feature, prefixes = [] }) {
  const { support } = entryOf(feature).__compat;
  const has = (browser) =>
    [support[browser] ?? []]
      .flat()
      .filter((it) => !it.flags && !it.alternative_name && !it.partial_implementation)
      .filter((it) => !it.prefix || prefixes.includes(it.prefix))
      .some(
        (it) =>
          isBy(it.version_added, OLDEST[browser]) && !isBy(it.version_removed, OLDEST[browser]),
      );
  return Object.keys(OLDEST).filter((browser) => !has(browser));
}

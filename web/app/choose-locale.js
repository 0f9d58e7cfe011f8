// Written into each page, to choose its language before anything is painted. It also words the
// notice for a browser that is too old, so it keeps to the syntax of 2015.

{
  /** By locale, the texts that `data-say` names. @type {Record<string, Record<string, string>>} */
  const texts = JSON.parse("{{given}}");
  const locales = Object.keys(texts);
  const html = document.documentElement;
  /** @param {string | null} code */
  const isKnown = (code) => locales.indexOf(code || "") >= 0;

  /** As core/storage.js keeps it. A 404 page has no base, so any folder above may be the app's. */
  const chosen = () => {
    const base = document.querySelector("base");
    const folders = (base ? new URL(base.href) : location).pathname.split("/").slice(1, -1);
    try {
      do {
        const kept = localStorage.getItem(folders.concat("locale").join("/"));
        if (kept) return JSON.parse(kept);
      } while (!base && folders.pop());
    } catch (_) {}
    return null;
  };

  const reword = () => {
    for (const element of Array.from(document.querySelectorAll("[data-say]"))) {
      for (const mark of String(element.getAttribute("data-say")).split(" ")) {
        const [id, attribute] = mark.split("@");
        if (attribute) element.setAttribute(attribute, texts[html.lang][id]);
        else element.textContent = texts[html.lang][id];
      }
    }
  };

  const tags = (navigator.languages || []).concat(navigator.language, html.lang);
  const preferred = tags.map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]).find(isKnown);
  html.dataset.browserLocale = preferred;
  html.lang = [chosen(), preferred].find(isKnown);
  reword();
  document.addEventListener("wordtwirl:locale", reword);
}

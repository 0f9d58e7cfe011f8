// Written into each page of a static site, to run before anything loads.

{
  // A file server may give a page at NAME, NAME/, NAME.html or NAME/index.html, and the app then
  // changes the address. So the root is worked out once, from how deep the screen's path is.
  const base = document.getElementsByTagName("base")[0];
  const parts = location.pathname.replace(/\/$|(\/index)?\.html$/, "").split("/");
  const root = parts.slice(0, parts.length - Number(base.dataset.depth));
  base.href = `${location.origin}${root.join("/")}/`;

  // The browser may have kept this page from a release whose files have gone.
  /** @param {Event} event */
  const reloadOnce = ({ target }) => {
    if (!(target instanceof HTMLScriptElement) || history.state === target.src) return;
    history.replaceState(target.src, "");
    location.reload();
  };
  addEventListener("error", reloadOnce, true);
}

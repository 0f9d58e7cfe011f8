// Keeps a page up to date without disturbing whoever is reading it.

/**
 * Makes a node like another, and keeps each part that is the same, with its focus, its scrolling and
 * any selected text. A kept part keeps its own listeners.
 * @param {ChildNode} node @param {ChildNode} wanted
 */
export function patch(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (!node.cloneNode().isEqualNode(wanted.cloneNode())) return node.replaceWith(wanted);
  const [had, children] = [[...node.childNodes], [...wanted.childNodes]];
  children.forEach((child, index) => {
    if (had[index]) patch(had[index], child);
    else node.appendChild(child);
  });
  for (const extra of had.slice(children.length)) extra.remove();
}

/** Safari lets the page jump when something above the window grows. @param {Element[]} landmarks @param {() => void} change */
export function keepingPlace(landmarks, change) {
  const top = (/** @type {Element} */ it) => it.getBoundingClientRect().top;
  const inView = scrollY > 0 ? landmarks.filter((it) => top(it) > 0 && top(it) < innerHeight) : [];
  const anchor = inView.find((it) => it.contains(document.activeElement)) ?? inView[0];
  const before = anchor ? top(anchor) : 0;
  change();
  if (anchor?.isConnected && top(anchor) !== before) scrollBy(0, top(anchor) - before);
}

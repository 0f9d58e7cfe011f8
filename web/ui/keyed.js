/** @typedef {[key: string, make: () => HTMLElement]} Keyed A key says all that its element shows. */

/**
 * Gives a function that sets an element's children, and makes only the new ones. The others are not
 * styled or laid out again, and keep the focus and a screen reader's place.
 * @param {Element} parent
 */
export function keyed(parent) {
  /** @type {Map<string, HTMLElement>} */
  let shown = new Map();
  /** @param {Keyed[]} children */
  return (children) => {
    const wanted = children.map(([key, make]) => shown.get(key) ?? make());
    const next = new Map(children.map(([key], index) => [key, wanted[index]]));
    for (const [key, child] of shown) if (!next.has(key)) child.remove();
    shown = next;
    let place = parent.firstElementChild;
    for (const child of wanted) {
      if (child === place) place = child.nextElementSibling;
      else parent.insertBefore(child, place);
    }
    return wanted;
  };
}

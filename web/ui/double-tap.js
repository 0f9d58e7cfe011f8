const DOUBLE_TAP_MS = 400;
const SAME_PLACE_PX = 32;

/**
 * Has a double tap or a held Enter press a button once, since the first press may have put another
 * word, dialog or screen in its place. A button with `data-repeats` takes every tap.
 */
export function ignoreDoubleTaps() {
  /** @type {{x: number, y: number, time: number} | null} */
  let last = null;
  /** @param {MouseEvent} event */
  function onClick(event) {
    // A key or a script made it.
    if (event.detail === 0) return;
    const { x, y, timeStamp: time } = event;
    const isDouble =
      last &&
      Math.abs(time - last.time) < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX;
    if (isDouble) swallow(event);
    else last = isOnButton(event) ? { x, y, time } : null;
  }
  /** @param {KeyboardEvent} event */
  const onKey = (event) =>
    event.repeat && event.key === "Enter" && isOnButton(event) && swallow(event);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  // Whoever has typed in between means the second tap.
  addEventListener("input", () => {
    last = null;
  });
}

/** @param {Event} event */
const isOnButton = ({ target }) =>
  target instanceof Element && target.closest("a, button:not([data-repeats])");

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

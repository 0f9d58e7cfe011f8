import { COVERED } from "../ui/dialog.js";

/**
 * For a game whose pause is free: stops its clock, and its time played, while the player is away.
 * @param {import("./shell.js").Shell} shell @param {AbortSignal} signal
 */
export function pauseWhenAway(shell, signal) {
  const canPause = () => shell.view?.allowed.includes("pause");
  const hasClock = () => shell.view?.next_ms != null;
  const pause = () => canPause() && shell.send({ move: "pause" });
  const resume = () => shell.send({ move: "resume" });
  /** The player never asked for this pause, so it ends with its dialog. @param {Event} event */
  function onCovered(event) {
    if (!canPause() || !hasClock()) return;
    pause();
    /** @type {CustomEvent} */ (event).detail.addEventListener("close", resume, { signal });
  }
  function onHidden() {
    // With no clock to be ready for, the game goes on as soon as it is seen again.
    if (canPause() && !hasClock()) {
      document.addEventListener("visibilitychange", resume, { once: true, signal });
    }
    pause();
  }
  // A reload hides the page too, but never runs the timer, so it leaves the game running.
  const onHide = () => document.hidden && setTimeout(onHidden);
  document.addEventListener("visibilitychange", onHide, { signal });
  document.addEventListener(COVERED, onCovered, { signal });
  signal.addEventListener("abort", pause);
}

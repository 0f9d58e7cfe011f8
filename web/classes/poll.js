const POLL_MS = 3_000;

/** Calls `ask` again and again while the page is on show. @param {() => Promise<unknown>} ask @param {AbortSignal} signal */
export function poll(ask, signal) {
  let timer = setTimeout(turn, POLL_MS);
  let isAsking = false;
  async function turn() {
    clearTimeout(timer);
    if (isAsking || document.hidden || signal.aborted) return;
    isAsking = true;
    await ask();
    isAsking = false;
    timer = setTimeout(turn, POLL_MS);
  }
  document.addEventListener("visibilitychange", turn, { signal });
  addEventListener("online", turn, { signal });
}

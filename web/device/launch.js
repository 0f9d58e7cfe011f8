import { locale } from "../core/locale.js";

/**
 * Starts the engine's Worker. What it says waits in the port until a `Client` listens.
 * @param {string} language It fetches these words beside the engine.
 */
export function launch(language) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const { port1: port, port2 } = new MessageChannel();
  worker.postMessage({ language, locale: locale() }, [port2]);
  const died = new Promise((resolve) => worker.addEventListener("error", resolve));
  // Safari freezes a page that is left, and its open transaction would block every later page.
  addEventListener("pagehide", ({ persisted }) => persisted && worker.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return { worker, port, died, language };
}

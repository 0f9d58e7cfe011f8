// Makes the app work offline. It is loaded after the first paint, and only where it can.

import { onScreen } from "../core/router.js";
import { showOffline, watchOffline } from "./offline.js";
import { askToPersist } from "./persistence.js";
import { markTab, takeOverIfIdle } from "./takeover.js";

/** @param {Promise<boolean>} engineRuns Resolves when all that the first game needs has come. */
export async function install(engineRuns) {
  const review = () => markTab().then(takeOverIfIdle).catch(console.warn);
  review();
  // Dialogs come and go there.
  new MutationObserver(review).observe(document.body, { childList: true });
  onScreen(() => {
    review();
    showOffline();
    askToPersist();
  });
  await watchOffline(await engineRuns);
}

import { request } from "./api.js";

/**
 * Asks as the player types: one request at a time, and only the newest question is answered.
 * @param {(answer: any) => void} onAnswer Gets null for a null question.
 * @param {(error: unknown) => void} onError
 * @returns {(path: string | null) => Promise<void>}
 */
export function latestOnly(onAnswer, onError) {
  /** @type {string | null} */
  let wanted = null;
  let busy = false;
  return async (path) => {
    wanted = path;
    if (path === null) onAnswer(null);
    if (busy) return;
    busy = true;
    while (wanted !== null) {
      /** @type {string} */
      const asked = wanted;
      const deliver = await request("GET", asked).then(
        (answer) => () => onAnswer(answer),
        (error) => () => onError(error),
      );
      if (asked !== wanted) continue;
      wanted = null;
      deliver();
    }
    busy = false;
  };
}

// What a backend tells the pages unasked.

/** How long a player is kept waiting for a server that the device can do without. */
export const PATIENCE_MS = 5_000;

/** Fires "change" when a sync or another tab has changed the player, and "connection". */
export const news = new EventTarget();

/** Lost, if the server did not answer the last request that was tried just once. */
export const connection = { isLost: false };

export const tellChange = () => news.dispatchEvent(new Event("change"));

/** @param {boolean} isLost */
export function tellConnection(isLost) {
  if (connection.isLost === isLost) return;
  connection.isLost = isLost;
  news.dispatchEvent(new Event("connection"));
}

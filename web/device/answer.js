/** @import { Job, Outcome } from "./types.js" */

const FORGET = '"forget_rows"';

/**
 * Puts one request to the engine, with the rows that it turns out to need, and writes its changes.
 * @param {import("./instance.js").Call} call
 * @param {import("./stored-rows.js").Turn} turn
 * @param {Job} job
 * @param {() => void} onDamage
 * @returns {Promise<Outcome>}
 */
export async function answer(call, turn, job, onDamage) {
  const { request, file, ranks = false, trial, language = null, now = Date.now() } = job;
  if (turn.isStale) call(FORGET);
  const entropy = crypto.getRandomValues(new Uint32Array(2));
  const fixed = JSON.stringify({ now, entropy: [...entropy], ranks, language }).slice(1, -1);
  for (;;) {
    const outcome = call(`{"request":{${fixed},"request":${request}}}`, file);
    const { needs_rows: starts, done } = outcome.reply;
    if (!starts) {
      if (done && trial) {
        call(FORGET);
        done.changes = [];
      }
      if (done?.changes.length) turn.write(done.changes);
      return outcome;
    }
    const rows = (await Promise.all(starts.map(turn.under))).flat();
    const { reply } = call(JSON.stringify({ load_rows: { starts, rows } }));
    if (!reply.done) throw new Error(reply.refused?.error);
    if (reply.done.answer > 0) onDamage();
  }
}

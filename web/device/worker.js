// The engine's thread. It takes the page's jobs through a port, and runs one at a time.

/** @import { Runner } from "./runner.js" */
/** @import { Job, Need, Opening, Outcome, Reply, Report } from "./types.js" */
import { answer } from "./answer.js";
import { DownloadError, Downloads } from "./downloads.js";
import { openModules } from "./modules.js";
import { Rows } from "./rows.js";

const PARTS = /** @type {const} */ (["words", "meanings", "journey", "usage"]);

self.onmessage = ({ ports, data }) => serve(ports[0], data);

/** @param {MessagePort} port @param {Opening} opening */
async function serve(port, opening) {
  /** @param {Report} report */
  const tell = (report) => port.postMessage(report);
  const { engine, newReader } = openModules(new Downloads((progress) => tell({ progress })));
  /** This one has words, and is kept for a live preview's next request. */
  const reader = newReader();
  const rows = new Rows((fault) => tell({ fault }));
  /** @type {Promise<unknown>} */
  let line = Promise.resolve();

  /** @param {Runner} runner @param {Job} job */
  async function runNow(runner, job) {
    try {
      const call = await runner.running(job.locale);
      if (runner !== engine) return call(job.request, job.file);
      return await rows.take((turn) => answer(call, turn, job, () => tell({ fault: "damaged" })));
    } catch (error) {
      runner.discard();
      throw error;
    }
  }

  /** Downloads are waited for out of line, so that they hold up no other job. @param {Job} job @returns {Promise<Outcome>} */
  async function run({ reading, ...job }) {
    if (reading) {
      // A new instance reads each list, and takes its memory with it.
      const read = await runNow(newReader(), { ...job, request: JSON.stringify(reading) });
      return read.reply.done ? run({ ...job, file: read.file }) : read;
    }
    const runner = job.forReader ? reader : engine;
    const turn = (job.forReader ? Promise.resolve() : line).then(() => runNow(runner, job));
    if (!job.forReader) line = turn.catch(() => {});
    const outcome = await turn;
    const need = needOf(outcome.reply);
    if (!need) return outcome;
    await runner.load(need);
    return run(job);
  }

  /** @param {string} language @param {boolean} [persist] */
  async function hold(language, persist) {
    await engine.load({ part: "words", language, persist });
  }

  port.onmessage = ({ data: { id, job, language } }) =>
    (job ? run(job) : hold(language)).then(
      (outcome) => tell({ id, outcome: outcome ?? undefined }),
      (error) => tell({ id, ...failureOf(error) }),
    );
  try {
    const [isEmpty] = await Promise.all([
      rows.open(),
      engine.running(opening.locale),
      hold(opening.language, true),
    ]);
    tell({ id: 0, isEmpty });
  } catch (error) {
    tell({ id: 0, failure: failureOf(error).failure });
  }
}

/** @param {Reply} reply @returns {Need | undefined} */
function needOf(reply) {
  const part = PARTS.find((it) => reply[`needs_${it}`]);
  return part && { part, language: String(reply[`needs_${part}`]) };
}

/** @param {unknown} error @returns {Pick<Report, "failure" | "lacks">} */
function failureOf(error) {
  console.warn(error);
  if (!(error instanceof DownloadError)) return { failure: "crashed" };
  // A browser that lacks an instruction refuses the module as it would a damaged one.
  const isRefused = !self.WebAssembly || error.cause instanceof WebAssembly.CompileError;
  const lacks = error.path.match(/^data\/(.+)-words\.bin$/)?.[1];
  return isRefused ? { failure: "unsupported" } : { failure: "download", lacks };
}

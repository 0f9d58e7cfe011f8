// The engine's thread. It takes the page's jobs through a port, and runs one at a time.

/** @import { Failure, Job, Outcome, Report } from "./types.js" */
import { answer } from "./answer.js";
import { DownloadError, Downloads } from "./downloads.js";
import { Engine } from "./engine.js";
import { Rows } from "./rows.js";

self.onmessage = ({ ports }) => serve(ports[0]);

/** @param {MessagePort} port */
async function serve(port) {
  /** @param {Report} report */
  const tell = (report) => port.postMessage(report);
  const engine = new Engine(new Downloads((progress) => tell({ progress })));
  const rows = new Rows((fault) => tell({ fault }));
  /** @type {Promise<unknown>} */
  let line = Promise.resolve();

  /** @param {Job} job */
  async function runNow(job) {
    try {
      const call = await engine.running();
      return await rows.take((turn) => answer(call, turn, job, () => tell({ fault: "damaged" })));
    } catch (error) {
      engine.discard();
      throw error;
    }
  }

  /** Downloads are waited for out of line, so that they hold up no other job. @param {Job} job @returns {Promise<Outcome>} */
  async function run({ reading, ...job }) {
    if (reading) {
      const read = await engine.readList(job.file, reading);
      return read.reply.done ? run({ ...job, file: read.file }) : read;
    }
    if (job.forReader) return engine.askReader(job);
    const turn = line.then(() => runNow(job));
    line = turn.catch(() => {});
    const outcome = await turn;
    const { needs_meanings, needs_journey } = outcome.reply;
    if (!needs_meanings && !needs_journey) return outcome;
    await engine.load(needs_meanings ? "meanings" : "journey");
    return run(job);
  }

  port.onmessage = ({ data: { id, job } }) =>
    run(job).then(
      (outcome) => tell({ id, outcome }),
      (error) => tell({ id, failure: failureOf(error) }),
    );
  try {
    const [isEmpty] = await Promise.all([rows.open(), engine.running()]);
    tell({ id: 0, isEmpty });
  } catch (error) {
    tell({ id: 0, failure: failureOf(error) });
  }
}

/** @param {unknown} error @returns {Failure} */
function failureOf(error) {
  console.warn(error);
  if (!(error instanceof DownloadError)) return "crashed";
  // A browser that lacks an instruction refuses the module as it would a damaged one.
  const isRefused = !self.WebAssembly || error.cause instanceof WebAssembly.CompileError;
  return isRefused ? "unsupported" : "download";
}

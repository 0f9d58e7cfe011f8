/** @import { Failure, Job, Report, StorageFault } from "./types.js" */
import { toJson } from "../backend/json.js";
import { expectedLanguage } from "../backend/language.js";
import { Refusal } from "../backend/refusal.js";
import { locale } from "../core/locale.js";
import { say } from "../core/messages.js";
import { reloadIfReplaced } from "../core/site.js";
import { languageName } from "../ui/languages.js";
import { launch } from "./launch.js";
import { ProgressBar } from "./progress.js";

const LAUNCHES = 4;
const RELAUNCH_MS = 500;

/** The page's side of the engine's Worker. */
export class Client {
  bar = new ProgressBar();
  /** @type {Map<number, (report: Report) => void>} */
  #waiting = new Map();
  #lastId = 0;
  /** @type {Promise<{port: MessagePort, isEmpty: boolean}> | undefined} */
  #started;
  #onFault;

  /** @param {(fault: StorageFault) => void} onFault */
  constructor(onFault) {
    this.#onFault = onFault;
  }

  /** Rejects if this browser cannot run the engine. @param {ReturnType<typeof launch>} [thread] */
  start(thread) {
    this.#started ??= this.#connect(thread ?? launch(expectedLanguage()), 1).catch((error) => {
      this.#started = undefined;
      throw error;
    });
    return this.#started;
  }

  /** @param {unknown} request One of src/device/requests.rs. @param {Omit<Job, "request" | "locale">} [rest] */
  async ask(request, rest) {
    const job = { ...rest, request: toJson(request), locale: locale() };
    const { outcome } = await this.#send({ job });
    if (!outcome) throw errorOf("crashed");
    const { done, refused } = outcome.reply;
    if (!done) throw new Refusal(refused?.kind ?? "other", refused?.error ?? "", refused?.code);
    return { answer: done.answer, file: outcome.file, hasWritten: done.changes.length > 0 };
  }

  /** Resolves once the device has a language's words. @param {string} language */
  async hold(language) {
    await this.#send({ language });
  }

  /** @param {{job: Job} | {language: string}} message */
  async #send(message) {
    const { port } = await this.start();
    const id = ++this.#lastId;
    port.postMessage({ id, ...message });
    const report = await this.#reportOn(id);
    if (report.failure) throw errorOf(report.failure, report.lacks);
    return report;
  }

  /**
   * @param {ReturnType<typeof launch>} thread @param {number} launches
   * @returns {Promise<{port: MessagePort, isEmpty: boolean}>}
   */
  async #connect({ worker, port, died, language }, launches) {
    port.onmessage = ({ data }) => this.#hear(data);
    const report = await Promise.race([this.#reportOn(0), died.then(() => null)]);
    if (report && !report.failure) {
      died.then(() => this.#bury(worker));
      return { port, isEmpty: report.isEmpty === true };
    }
    worker.terminate();
    this.bar.show(null);
    if (report || launches === LAUNCHES) throw errorOf(report?.failure ?? "download");
    // One of its scripts did not arrive.
    await new Promise((resolve) => setTimeout(resolve, RELAUNCH_MS * launches));
    return this.#connect(launch(language), launches + 1);
  }

  /** The next request starts another. @param {Worker} worker */
  #bury(worker) {
    worker.terminate();
    this.#started = undefined;
    for (const id of this.#waiting.keys()) this.#hear({ id, failure: "crashed" });
  }

  /** @param {number} id @returns {Promise<Report>} */
  #reportOn(id) {
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {Report} report */
  #hear(report) {
    if (report.fault) this.#onFault(report.fault);
    if (report.progress !== undefined) this.bar.show(report.progress);
    if (report.id === undefined) return;
    this.#waiting.get(report.id)?.(report);
    this.#waiting.delete(report.id);
  }
}

/** @param {Failure} failure @param {string} [lacks] */
function errorOf(failure, lacks) {
  if (failure === "download") reloadIfReplaced();
  if (lacks)
    return new Refusal("other", say("device_lacks_words", { language: languageName(lacks) }));
  return new Refusal("other", say(`device_failure_${failure}`));
}

/** @import { Progress } from "./types.js" */
import { say } from "../core/messages.js";
import { fill, h } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

/** A shorter wait, such as for a file that is cached, is better left unmarked. */
const PATIENCE_MS = 400;

/** Shows how far a download has got, but only while the player is waiting for it. */
export class ProgressBar {
  #label = h("span", { role: "status" });
  #bar = h("progress");
  #element = h("label", "download", this.#label, this.#bar);
  /** @type {Progress | null} */
  #progress = null;
  #waits = 0;

  /** @param {Progress | null} progress */
  show(progress) {
    this.#progress = progress;
    this.#draw();
  }

  /** @template Result @param {Promise<Result>} awaited What the player is waiting for. */
  async during(awaited) {
    let isLong = false;
    const timer = setTimeout(() => {
      isLong = true;
      this.#waits++;
      loadStyles("device");
      this.#draw();
    }, PATIENCE_MS);
    try {
      return await awaited;
    } finally {
      clearTimeout(timer);
      if (isLong) this.#waits--;
      this.#draw();
    }
  }

  #draw() {
    if (!this.#progress || this.#waits === 0) return this.#element.remove();
    const text = this.#progress.isRetrying ? say("device_retrying") : say("device_downloading");
    if (this.#label.textContent !== text) fill(this.#label, text);
    this.#bar.value = this.#progress.share;
    // A modal dialog covers everything outside it.
    const host = document.querySelector("dialog[open]") ?? document.querySelector("header");
    if (this.#element.parentElement !== host) host?.append(this.#element);
  }
}

// A pupil's way through homework: the code, what is due, the words, and handing the device on.

/** @import { Waiter } from "../backend/homework.js" */
/** @import { PupilHome } from "../generated/api.js" */

import { hasCode, isWrongCode, Pupil, signIn, signOut } from "../backend/homework.js";
import { freeSeat, seated, watchSeat } from "../backend/seat.js";
import { say } from "../core/messages.js";
import { inSite } from "../core/site.js";
import { codeIn, door, failure, noConnection, wrongCodeSentence } from "../homework/door.js";
import { dueList } from "../homework/due.js";
import { ending } from "../homework/ending.js";
import { nextPupilButton } from "../homework/next-pupil.js";
import { playHomework } from "../homework/play.js";
import { SLOW_MS } from "../homework/session.js";
import { closeDialogs } from "../ui/dialog.js";
import { byId, fill, h } from "../ui/dom.js";
import { sentence } from "../ui/notice.js";
import { loadStyles } from "../ui/styles.js";

loadStyles("forms", "sheets", "ending", "homework");

/** It outlasts a screen, as an unsent move does. @type {Pupil | undefined} */
let lastPupil;

/** @param {import("../core/router.js").Visit} visit */
export function mount(visit) {
  // Scanning a card in an open tab comes this way too.
  const code = codeIn(location.hash);
  if (location.hash) history.replaceState(null, "", inSite("/homework"));
  const screen = new Homework(visit);
  if (code) screen.enter(code);
  else screen.resume();
}

class Homework {
  #root = h("div", "homework");
  /** Whose things are on show. @type {Pupil | undefined} */
  #pupil;
  /** Aborted when what is on show gives way. */
  #step = new AbortController();
  #nextPupil = nextPupilButton(
    () => this.#pupil?.hasUnsentMove ?? false,
    () => this.#handOn(),
  );

  /** @param {import("../core/router.js").Visit} visit */
  constructor({ root, signal }) {
    fill(root, this.#root);
    byId("settings").after(this.#nextPupil);
    watchSeat((id) => this.#pupil && this.#pupil.id !== id && this.#handedOnElsewhere(), signal);
    // The browser may keep this page for its Back button, and show it to the next pupil.
    addEventListener("pagehide", () => this.#wipe(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.resume(), { signal });
    signal.addEventListener("abort", () => {
      this.#wipe();
      this.#nextPupil.remove();
    });
  }

  /** Carries on with whoever has the device. */
  resume() {
    const id = seated();
    if (!id) return this.#askForCode();
    const pupil = this.#sit(id);
    this.#run(async (waiter) => {
      const home = await pupil.home(waiter);
      // An entry that the last pupil left in the history opens nothing.
      const open = history.state?.pupil === id && history.state.assignment;
      return () => (open ? this.#play(pupil, home, open) : this.#list(pupil, home));
    });
  }

  /** @param {string} code @param {string} [typed] Unless it was scanned. */
  enter(code, typed) {
    this.#run(async (waiter) => {
      try {
        let home = await signIn(code, waiter);
        // The pupil may have scanned their own card again, with an answer still to send.
        lastPupil = undefined;
        const pupil = this.#sit(home.id);
        if (pupil.hasUnsentMove) home = await pupil.home(waiter);
        return () => this.#list(pupil, home);
      } catch (error) {
        const fault = () => (isWrongCode(error) ? wrongCodeSentence(typed) : sentence(error));
        return () => this.#handOn(fault(), typed);
      }
    });
  }

  /** @param {string} id */
  #sit(id) {
    if (lastPupil?.id !== id) lastPupil = new Pupil(id);
    this.#pupil = lastPupil;
    this.#nextPupil.hidden = false;
    return lastPupil;
  }

  /** @param {Pupil} pupil @param {PupilHome} home @param {string} [note] */
  #list(pupil, home, note) {
    const signal = this.#nextStep();
    history.replaceState(null, "");
    const list = dueList(home, note, (assignment) => {
      // Back then leads to the list. The address stays plain, since it is nobody's to share.
      history[history.state ? "replaceState" : "pushState"]({ pupil: pupil.id, assignment }, "");
      this.#play(pupil, home, assignment);
    });
    this.#show(list.element);
    const refresh = () => pupil.home().then(list.update, (it) => this.#endsScreen(it, signal));
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  }

  /** @param {Pupil} pupil @param {PupilHome} home @param {string} assignment */
  #play(pupil, { name }, assignment) {
    /** @param {import("../generated/api.js").HomeworkView} view @param {boolean} isNews */
    const end = (view, isNews) => {
      this.#nextStep();
      this.#show(ending(view, name, isNews));
    };
    this.#run(async (waiter) => {
      const view = await pupil.open(assignment, waiter);
      if (view.phase === "over") return () => end(view, false);
      return () => {
        const signal = this.#nextStep();
        playHomework(view, {
          pupil,
          name,
          root: this.#root,
          signal,
          onOver: (last) => end(last, true),
          onRefused: (error) => this.#endsScreen(error, signal),
        });
      };
    });
  }

  /** @param {string} [fault] @param {string} [typed] */
  #handOn(fault, typed) {
    freeSeat();
    this.#askForCode(fault, typed);
  }

  #askForCode(fault = "", typed = "") {
    const { showConnection } = this.#showDoor(fault, typed);
    signOut(() => showConnection(false)).then(
      () => showConnection(true),
      () => {},
    );
  }

  /** That tab tells the server. This one must not, or it might sign the next pupil out. */
  #handedOnElsewhere() {
    this.#showDoor("", "");
  }

  /** @param {string} fault @param {string} typed */
  #showDoor(fault, typed) {
    this.#wipe();
    history.replaceState(null, "");
    const form = door(fault, typed, (text) => this.enter(codeIn(text), text));
    this.#show(form.element);
    form.offerFocus();
    return form;
  }

  /**
   * Fetches what comes next, and shows it unless something else has come first.
   * @param {(waiter: Required<Waiter>) => Promise<() => unknown>} load Gives a function that shows it.
   */
  async #run(load) {
    const signal = this.#nextStep();
    const moment = h("p", { class: "moment", role: "status" }, say("homework_moment"));
    const slow = setTimeout(() => signal.aborted || this.#show(moment), SLOW_MS);
    let isStalled = false;
    const onStalled = () => {
      clearTimeout(slow);
      if (!isStalled) this.#show(noConnection());
      isStalled = true;
      this.#nextPupil.hidden = false;
    };
    try {
      const show = await load({ signal, onStalled });
      if (!signal.aborted) show();
    } catch (error) {
      if (!signal.aborted && !this.#explain(error)) this.#show(failure(error, () => this.resume()));
    } finally {
      clearTimeout(slow);
    }
  }

  /** Whether the screen has gone, or goes for this refusal. @param {unknown} error @param {AbortSignal} signal */
  #endsScreen(error, signal) {
    return signal.aborted || this.#explain(error);
  }

  /** Deals with a refusal that ends what was on show. False for any other. @param {unknown} error */
  #explain(error) {
    const pupil = this.#pupil;
    if (hasCode(error, "handed_on")) this.#handedOnElsewhere();
    else if (hasCode(error, "not_signed_in")) this.#handOn(say("homework_code_ended"));
    else if (pupil && hasCode(error, "no_such_assignment", "no_such_game")) {
      this.#run(async (waiter) => {
        const home = await pupil.home(waiter);
        return () => this.#list(pupil, home, say("homework_taken_away"));
      });
    } else return false;
    return true;
  }

  /** @param {HTMLElement} element */
  #show(element) {
    fill(this.#root, element);
    scrollTo(0, 0);
    element.querySelector("h2")?.focus({ preventScroll: true });
  }

  #nextStep() {
    this.#step.abort();
    this.#step = new AbortController();
    closeDialogs();
    return this.#step.signal;
  }

  /** Leaves nothing of the pupil in the page. */
  #wipe() {
    this.#nextStep();
    this.#pupil = undefined;
    this.#nextPupil.hidden = true;
    fill(this.#root);
    fill(byId("announcer"));
  }
}

// Speaks with the device's own voices only, since any other sends the word to its maker.

/** Apple's joke voices, which its systems list first. */
const JOKES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const RATE = 0.8;

/** Android writes "en_GB". @param {string} tag */
const tidy = (tag) => tag.toLowerCase().replaceAll("_", "-");

export class Voice {
  /** @type {SpeechSynthesis | undefined} */
  #speech = window.speechSynthesis;
  #language;

  /** @param {string} language @param {() => void} onChange Voices load late. @param {AbortSignal} signal */
  constructor(language, onChange, signal) {
    this.#language = tidy(language).split("-")[0];
    this.#speech?.addEventListener("voiceschanged", onChange, { signal });
    signal.addEventListener("abort", () => this.#speech?.cancel());
  }

  get isThere() {
    return this.#best() !== undefined;
  }

  /** Safari speaks only once it has been asked to within a tap, and the word comes later. */
  wake() {
    this.speak("", () => {});
  }

  /** @param {string} text @param {() => void} onFailure */
  speak(text, onFailure) {
    const voice = this.#best();
    // With no voice named, the browser would pick one itself.
    if (!voice) return onFailure();
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    utterance.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || onFailure();
    this.#speech?.cancel();
    this.#speech?.speak(utterance);
  }

  /** The pupil's own accent, if the device has it. */
  #best() {
    const accents = navigator.languages.map(tidy);
    /** @param {SpeechSynthesisVoice} voice */
    const merit = (voice) => 2 * Number(accents.includes(tidy(voice.lang))) + Number(voice.default);
    return this.#speech
      ?.getVoices()
      .filter(({ localService, name }) => localService && !JOKES.test(name))
      .filter(({ lang }) => tidy(lang).split("-")[0] === this.#language)
      .sort((a, b) => merit(b) - merit(a))
      .at(0);
  }
}

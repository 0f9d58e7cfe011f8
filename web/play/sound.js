import { player } from "../core/player.js";

/** @type {AudioContext | undefined} */
let audio;

/** @param {number[]} pitches In hertz, one after another. @param {number} seconds For each. */
function play(pitches, seconds) {
  // Browsers refuse sound until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * seconds * 0.5;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export function playTick() {
  if (player.settings.tick_sound) play([880], 0.05);
}

/** @param {boolean} won */
export function playEnd(won) {
  if (player.settings.end_sound) play(won ? [523, 659, 784, 1047] : [440, 349, 294], 0.3);
}

import { player } from "../core/player.js";

const LATEST_MS = 900;
/** Semitones above middle C. Any run of a pentatonic scale is a tune. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

/** @type {AudioContext | undefined} */
let audio;

async function awake() {
  audio ??= new AudioContext();
  await audio.resume();
  return audio;
}

// Safari starts audio only within a tap or a key, and stops it again when the screen is locked.
function wakeIfWanted() {
  const { sound, tick_sound, end_sound } = player.settings;
  if ((sound || tick_sound || end_sound) && audio?.state !== "running") awake().catch(console.warn);
}
for (const type of ["touchend", "click", "keydown"]) addEventListener(type, wakeIfWanted, true);
// Once more after its handlers, since this may be the tap that turns the sound on.
for (const type of ["click", "change"]) addEventListener(type, wakeIfWanted);

/**
 * @param {number[]} pitches In hertz.
 * @param {number} seconds For each. @param {number} [gap] From one's start to the next's.
 */
async function play(pitches, seconds, gap = seconds / 2) {
  // Browsers refuse sound until the player has touched the page.
  if (!navigator.userActivation.hasBeenActive) return;
  const asked = performance.now();
  const audio = await awake().catch(console.warn);
  // Sounds that had to wait for a tap would all come at once.
  if (!audio || performance.now() - asked > LATEST_MS) return;
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * gap;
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
  const { sound, end_sound } = player.settings;
  if (sound || end_sound) play(won ? [523, 659, 784, 1047] : [440, 349, 294], 0.3);
}

/** @param {number[]} steps Up the scale. @param {number} seconds @param {number} [gap] */
export function playNotes(steps, seconds, gap) {
  if (!player.settings.sound) return;
  /** @param {number} step */
  const octaves = (step) => Math.floor(step / SCALE.length) + SCALE[step % SCALE.length] / 12;
  play(
    steps.map((step) => MIDDLE_C * 2 ** octaves(step)),
    seconds,
    gap,
  );
}

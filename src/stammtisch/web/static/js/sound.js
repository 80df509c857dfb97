/** Quiet table sounds, synthesised so that there is nothing to download. */

import { settings } from "./settings.js";

/** Each sound is a few notes: [frequency in Hz, start, length in seconds]. */
const SOUNDS = {
  card: [[170, 0, 0.07]],
  knock: [
    [120, 0, 0.09],
    [110, 0.16, 0.09],
  ],
  call: [
    [392, 0, 0.12],
    [523, 0.1, 0.22],
  ],
  turn: [[659, 0, 0.25]],
  result: [
    [392, 0, 0.2],
    [494, 0.14, 0.2],
    [587, 0.28, 0.45],
  ],
};
const VOLUME = 0.08;

/** @type {AudioContext | undefined} */
let audio;

function wake() {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

// iOS starts sound only during a tap, and a guest who waits makes none when the first card falls.
for (const type of ["click", "keydown"]) {
  addEventListener(type, ({ isTrusted }) => isTrusted && settings.sound && wake(), { capture: true });
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  // Browsers refuse, with a warning, to make sound before the first tap.
  if (!settings.sound || !(audio || navigator.userActivation?.hasBeenActive)) return;
  const speaker = wake();
  for (const [frequency, offset, length] of SOUNDS[name]) {
    const start = speaker.currentTime + offset;
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency });
    const loudness = new GainNode(speaker, { gain: VOLUME });
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

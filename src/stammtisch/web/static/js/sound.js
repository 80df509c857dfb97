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

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  // Browsers refuse, with a warning, to make sound before the first tap.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, offset, length] of SOUNDS[name]) {
    const start = audio.currentTime + offset;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: VOLUME });
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

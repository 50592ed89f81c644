// Quiet sounds, made on the spot.

import { setting } from "./settings.js";

const TUNES = { move: [220], home: [523], refuse: [140], win: [392, 523, 659, 784] };

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} name */
export function playSound(name) {
  if (setting("sound") !== "on" || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  for (const [i, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + i * 0.12;
    const end = start + (name === "win" ? 0.45 : 0.11);
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

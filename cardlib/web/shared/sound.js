// Quiet sounds for a card, a trick and a success. They are made here, so there is nothing to download.

/** @import { TableCore } from "../frames.js" */
import { within } from "./dom.js";
import { store, stored } from "./storage.js";

const KEY = "cardlib.sound";
const VERSION = 1;

/** Each note's pitch in Hz, and its length in seconds. */
const TUNES = {
  card: [[220, 0.05]],
  trick: [
    [392, 0.09],
    [523, 0.16],
  ],
  success: [523, 659, 784].map((pitch) => [pitch, 0.18]),
  chapter: [523, 659, 784, 1047, 784, 1047].map((pitch) => [pitch, 0.22]),
};

let on = stored(KEY)?.on !== false;
/** @type {AudioContext | undefined} */
let audio;

export const sounding = () => on;

/** @param {keyof typeof TUNES} tune */
function play(tune) {
  if (audio?.state !== "running") return;
  let at = audio.currentTime;
  for (const [frequency, length] of TUNES[tune]) {
    const [note, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.07, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
    at += length / 2;
  }
}

function show() {
  for (const each of document.querySelectorAll("[data-sound]")) each.ariaPressed = String(on);
}

/** @param {boolean} wanted */
export function setSound(wanted) {
  on = wanted;
  store(KEY, { version: VERSION, on });
  show();
}

export function installSound() {
  show();
  document.addEventListener("click", (event) => {
    if (within(event, "[data-sound]")) setSound(!on);
    // A browser lets sound begin only during a tap.
    if (!on || !within(event, ".ck:not([data-quiet]) .ck-screen") || !globalThis.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(console.warn);
  });
}

/** Returns what makes the sound, if any, for the change from one frame to the next. @param {HTMLElement} root */
export function soundTrack(root) {
  /** @type {Record<keyof typeof TUNES, string> | undefined} */
  let before;
  /** @param {TableCore} frame @param {boolean} [celebrating] */
  return ({ felt, tone }, celebrating) => {
    const faces = [...felt.seats.flatMap((seat) => seat.played), ...felt.zones.flatMap((zone) => zone.cards)];
    const taken = faces.filter((face) => face.mark === "best" && face.target !== null);
    const [card, trick] = [faces, taken].map((some) => some.map((face) => face.card ?? "").join(""));
    const now = { chapter: celebrating ? "yes" : "", success: tone === "right" ? "yes" : "", trick, card };
    const tunes = /** @type {(keyof typeof TUNES)[]} */ (Object.keys(now));
    const tune = before && tunes.find((each) => now[each] && now[each] !== before?.[each]);
    before = now;
    if (tune && on && !root.hasAttribute("data-quiet")) play(tune);
  };
}

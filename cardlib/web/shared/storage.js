// What the browser keeps: finished steps, and a random name under which the kernel keeps games in progress.
// Tabs share it, so a tab writes only to add something, and always onto what is stored at that moment.

const KEY = "cardlib.progress";
const VERSION = 1;

/** @typedef {{version: number, device: string, done: Record<string, string[]>}} Progress */

/** The name to give a browser that has none. */
const newName = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0"));

/** Steps finished here that are still to be stored. @type {Progress["done"]} */
let unsaved = {};

/** @param {string} key */
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null; // Storage is blocked, or what it holds is not JSON.
  }
}

/** Returns whether it is stored. What a later version wrote is left alone. @param {string} key @param {{version: number, [part: string]: unknown}} value */
export function store(key, value) {
  if (stored(key)?.version > value.version) return false;
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false; // Storage is blocked or full. The next change tries again, and so does leaving the page.
  }
}

/** @returns {Progress | null} */
function progress() {
  const kept = stored(KEY);
  return kept?.version === VERSION && typeof kept.device === "string" && kept.done instanceof Object ? kept : null;
}

function save() {
  const kept = progress() ?? { version: VERSION, device: newName.join(""), done: {} };
  for (const game of Object.keys(unsaved)) kept.done[game] = finished(game);
  if (store(KEY, kept)) unsaved = {};
}

/** Empty if no name can be stored, since a reload could not find a game that was kept under it. @returns {string} */
export function device() {
  if (!progress()) save();
  return progress()?.device ?? "";
}

/** @param {string} game @returns {string[]} */
export function finished(game) {
  const steps = progress()?.done[game];
  return [...new Set([...(Array.isArray(steps) ? steps : []), ...(unsaved[game] ?? [])])];
}

const catchUp = () => Object.keys(unsaved).length > 0 && save();

/** @param {string} game @param {string} step */
export function finish(game, step) {
  if (!finished(game).includes(step)) unsaved[game] = [...(unsaved[game] ?? []), step];
  catchUp();
  announce();
}

/** Tell the dashboard around the widgets which steps are finished. */
function announce() {
  const game = document.documentElement.dataset.game;
  if (game) document.dispatchEvent(new CustomEvent("cardlib:progress", { detail: finished(game) }));
}

export function installStorage() {
  addEventListener("storage", ({ key }) => key === KEY && announce());
  addEventListener("pagehide", catchUp);
  announce();
}

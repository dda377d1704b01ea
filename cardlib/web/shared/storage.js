// What the browser keeps: finished steps, and a random name under which the kernel keeps games in progress.
// Tabs share it, so a tab writes only to add something, and always onto what is stored at that moment.

const KEY = "cardlib.progress";
const ASKED = "cardlib.persist";
const VERSION = 1;

/** @typedef {{version: number, device: string, done: Record<string, string[]>}} Progress */

const randomName = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** What a host knows this page's tables by, even if the browser has no name. */
export const visit = randomName();

/** Steps finished here that are still to be stored, by game. @type {Map<string, string[]>} */
const unsaved = new Map();

/** The keys whose last value was not stored, and why. @type {Map<string, "unstored" | "outdated">} */
const refused = new Map();

/** Why something is not stored, if anything is not. "cardlib:refusal" tells of a change. */
export const refusal = () => [...refused.values()].at(0);

/** @param {string} key */
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null; // Storage is blocked, or what it holds is not JSON.
  }
}

/** @typedef {{version: number, [part: string]: unknown}} Versioned */

/** Returns why not, if it fails. What a later version wrote is left alone. @param {string} key @param {Versioned} value */
function write(key, value) {
  if (stored(key)?.version > value.version) return "outdated";
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    return "unstored"; // Storage is blocked or full. The next change tries again, and so does leaving the page.
  }
}

/** Returns whether it is stored. If not, the page says so. @param {string} key @param {Versioned} value */
export function store(key, value) {
  const why = write(key, value);
  if (why !== refused.get(key)) {
    why ? refused.set(key, why) : refused.delete(key);
    document.dispatchEvent(new Event("cardlib:refusal"));
  }
  if (!why && value.played) askToPersist();
  return !why;
}

/** Call this when there is work to keep. A browser is asked only once not to clear it, since Firefox asks the person. */
export function askToPersist() {
  if (!navigator.storage?.persist || stored(ASKED) || write(ASKED, { version: 1 })) return;
  navigator.storage.persist().catch(console.warn);
}

/** @returns {Progress | null} */
function progress() {
  const kept = stored(KEY);
  return kept?.version === VERSION && typeof kept.device === "string" && kept.done instanceof Object ? kept : null;
}

function save() {
  const kept = progress() ?? { version: VERSION, device: randomName(), done: {} };
  for (const game of unsaved.keys()) kept.done[game] = finished(game);
  if (store(KEY, kept)) unsaved.clear();
}

/** Empty if no name can be stored, since a reload could not find a game that was kept under it. @returns {string} */
export function device() {
  if (!progress()) save();
  return progress()?.device ?? "";
}

/** @param {string} game @returns {string[]} */
export function finished(game) {
  const steps = progress()?.done[game];
  return [...new Set([...(Array.isArray(steps) ? steps : []), ...(unsaved.get(game) ?? [])])];
}

/** @returns {Progress["done"]} */
export function everyFinished() {
  const games = [...Object.keys(progress()?.done ?? {}), ...unsaved.keys()];
  return Object.fromEntries(games.map((game) => [game, finished(game)]));
}

const catchUp = () => unsaved.size > 0 && save();

/** @param {Progress["done"]} done */
export function finishAll(done) {
  for (const [game, steps] of Object.entries(done)) {
    const known = new Set(finished(game));
    if (steps.some((step) => !known.has(step))) unsaved.set(game, [...known, ...steps]);
  }
  const news = unsaved.size > 0;
  catchUp();
  if (news) askToPersist();
  announce();
}

/** @type {(game: string, step: string) => void} */
export const finish = (game, step) => finishAll({ [game]: [step] });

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

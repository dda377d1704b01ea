// What the browser keeps: finished steps, and a random name under which the kernel keeps games in progress.

const KEY = "cardlib.progress";
const VERSION = 1;

/** @typedef {{version: number, device: string, done: Record<string, string[]>}} Progress */

/** What we have if the browser will store nothing, or holds something that we must not overwrite. @type {Progress} */
const inMemory = {
  version: VERSION,
  device: [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join(""),
  done: {},
};

/** @param {(progress: Progress) => void} change */
function update(change) {
  let progress = inMemory;
  let writable = true;
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
    if (stored?.version === VERSION && typeof stored.device === "string" && stored.done instanceof Object) {
      progress = stored;
    }
    writable = !(stored?.version > VERSION);
  } catch {
    // Storage is blocked, or what it holds is not JSON.
  }
  change(progress);
  try {
    if (writable) localStorage.setItem(KEY, JSON.stringify(progress));
  } catch {
    // Storage is blocked or full.
  }
  return progress;
}

export const device = () => update(() => {}).device;

/** @param {Progress} progress @param {string} game */
const stepsIn = (progress, game) => (Array.isArray(progress.done[game]) ? progress.done[game] : []);

/** @param {string} game */
export const finished = (game) =>
  stepsIn(
    update(() => {}),
    game,
  );

/** @param {string} game @param {string} step */
export function finish(game, step) {
  update((progress) => {
    progress.done[game] = [...new Set([...stepsIn(progress, game), step])];
  });
  announce();
}

/** Tell the dashboard around the widgets which steps are finished. */
export function announce() {
  const game = document.documentElement.dataset.game;
  if (game) document.dispatchEvent(new CustomEvent("cardlib:progress", { detail: finished(game) }));
}

// What the browser keeps of practice: for each rule asked, how many right answers it still needs. The kernel checks it.

const KEY = "cardlib.practice";
const VERSION = 1;

/** What we have if the browser will store nothing, or holds something that we must not overwrite. */
const inMemory = /** @type {Record<string, number>} */ ({});

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null; // Storage is blocked, or what it holds is not JSON.
  }
}

/** @returns {Record<string, number>} */
export function recall() {
  const kept = stored();
  return { ...(kept?.version === VERSION && kept.due instanceof Object ? kept.due : {}), ...inMemory };
}

/** @param {Record<string, number>} changes */
export function keep(changes) {
  Object.assign(inMemory, changes);
  if (stored()?.version > VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, due: recall() }));
    for (const rule of Object.keys(inMemory)) delete inMemory[rule];
  } catch {
    // Storage is blocked or full.
  }
}

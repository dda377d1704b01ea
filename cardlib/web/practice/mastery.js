// What the browser keeps of practice: for each rule asked, how many right answers it still needs. The kernel checks it.

const KEY = "cardlib.practice";
const VERSION = 1;

/** Standings that are still to be stored, each with the one that it replaces. */
const unsaved = /** @type {Map<string, {was: number | undefined, now: number}>} */ (new Map());

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null; // Storage is blocked, or what it holds is not JSON.
  }
}

/** @returns {Record<string, number>} */
function storedDue() {
  const kept = stored();
  return kept?.version === VERSION && kept.due instanceof Object ? { ...kept.due } : {};
}

export function recall() {
  const due = storedDue();
  for (const [rule, { was, now }] of unsaved) {
    if (due[rule] === was) due[rule] = now;
    else unsaved.delete(rule); // Another tab has stored a later answer.
  }
  return due;
}

function save() {
  if (!unsaved.size || stored()?.version > VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, due: recall() }));
    unsaved.clear();
  } catch {
    // Storage is blocked or full. The next answer tries again, and so does leaving the page.
  }
}

/** @param {Record<string, number>} changes */
export function keep(changes) {
  const due = storedDue();
  for (const [rule, now] of Object.entries(changes)) unsaved.set(rule, { was: due[rule], now });
  save();
}

addEventListener("pagehide", save);

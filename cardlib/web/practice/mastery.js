// What the browser keeps of practice: a number for each rule asked. The kernel checks it, and says what is learnt.

import { askToPersist, store, stored } from "../shared/storage.js";

const KEY = "cardlib.practice";
const VERSION = 1;

/** Standings that are still to be stored, each with the one that it replaces. */
const unsaved = /** @type {Map<string, {was: number | undefined, now: number}>} */ (new Map());

/** @returns {Record<string, number>} */
function storedDue() {
  const kept = stored(KEY);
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
  if (unsaved.size && store(KEY, { version: VERSION, due: recall() })) unsaved.clear();
}

/** @param {Record<string, number>} changes */
export function keep(changes) {
  const due = storedDue();
  for (const [rule, now] of Object.entries(changes)) unsaved.set(rule, { was: due[rule], now });
  save();
  if (Object.keys(changes).length) askToPersist();
  dispatchEvent(new Event(KEY));
}

/** Hear of each answer on this page, so that no list of rules shows an old count. @param {() => unknown} changed @param {AbortSignal} signal */
export const watch = (changed, signal) => addEventListener(KEY, changed, { signal });

export const installMastery = () => addEventListener("pagehide", save);

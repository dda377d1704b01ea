// Games in progress. They are in this browser's storage, and the worker is told of every change that it did not make.

/** @import { Saves } from "./worker.js" */
import { store } from "../../../web/shared/storage.js";

const PREFIX = "cardlib.game ";

/** What the storage held when the worker was last told, by name. @type {Map<string, string>} */
let told = new Map();

function held() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]));
  } catch {
    return told; // Storage is blocked.
  }
}

/** @returns {Saves} */
export function news() {
  const [before, now] = [told, held()];
  told = now;
  const changed = [...new Set([...before.keys(), ...now.keys()])].filter((name) => before.get(name) !== now.get(name));
  return Object.fromEntries(changed.map((name) => [name, now.get(name) ?? null]));
}

/** A game that another tab has just played on is left alone: the table hears of that with the next tap. @param {Saves} changes */
export function keep(changes) {
  for (const [name, text] of Object.entries(changes)) {
    if (held().get(name) !== told.get(name)) continue;
    if (text === null) {
      localStorage.removeItem(PREFIX + name);
      told.delete(name);
    } else {
      const saved = JSON.parse(text);
      if (store(PREFIX + name, saved)) told.set(name, JSON.stringify(saved));
    }
  }
}

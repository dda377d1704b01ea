// Our rules: the one choice that this browser keeps for each game. Every screen is told of it as it is greeted.

/** @import { Choice } from "../frames.js" */
import { askToPersist, store, stored } from "./storage.js";

const KEY = "cardlib.rules";
const VERSION = 1;

/** @typedef {Pick<Choice, "options" | "shown" | "stamp">} Entry */

/** What could not be stored. It lasts for this page, and goes into a file. @type {Record<string, Entry>} */
let unsaved = {};

/** @returns {Record<string, Entry>} */
function entries() {
  const kept = stored(KEY);
  return { ...(kept?.version === VERSION && kept.games), ...unsaved };
}

/** By game. For one with no entry yet, it is what an earlier release kept for the rules page. */
export function choices() {
  const pages = Object.entries(stored("cardlib.page")?.chosen ?? {});
  const here = pages.filter(([page]) => page.startsWith(`${document.documentElement.lang} `));
  const earlier = [...pages, ...here].map(([page, shown]) => [page.split(" ")[1], shown]);
  const own = Object.entries(entries()).map(([game, entry]) => [
    game,
    { options: entry?.options, stamp: entry?.stamp },
  ]);
  return Object.fromEntries([...earlier, ...own]);
}

/** Tells the dashboard round the screens, and has the screens greeted again if they are behind. */
const announce = () => document.dispatchEvent(new CustomEvent("cardlib:ours", { detail: entries() }));

/** A screen that only repeats a choice brings its words up to date, and never changes it. @param {Choice} choice */
export function keepChoice({ game, options, shown, stamp, made }) {
  const was = entries()[game];
  const entry = { options: made ? options : (was?.options ?? options), shown, stamp };
  if (JSON.stringify(entry) === JSON.stringify(was)) return;
  unsaved[game] = entry;
  if (store(KEY, { version: VERSION, games: entries() })) unsaved = {};
  if (made) askToPersist();
  announce();
}

export function installOurs() {
  addEventListener("storage", ({ key }) => key === KEY && announce());
  addEventListener("hashchange", () => location.hash.startsWith("#ours/") && announce());
  announce();
}

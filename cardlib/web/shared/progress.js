// The browser's share of the progress file: telling a screen all that is kept here, and adding what a file brought.

/** @import { Brought, Download } from "../frames.js" */
import { keep, recall } from "../practice/mastery.js";
import { h } from "./dom.js";
import { choices, keepChoice } from "./ours.js";
import { setSound, sounding } from "./sound.js";
import { device, everyFinished, finishAll, store, stored, visit } from "./storage.js";

const PAGE = "cardlib.page";

/** What a file brought of the places and switches, for as long as they cannot be stored. */
let unsaved = {};

/** A dashboard adds the changes that it could not store. */
function page() {
  const kept = stored(PAGE);
  const detail = { furigana: true, places: {}, ...(kept?.version === 1 && kept), ...unsaved };
  document.dispatchEvent(new CustomEvent("cardlib:page", { detail }));
  return detail;
}

/** Stored or not, as the fields of a request. The screen checks each part. */
export function everything() {
  const { last, places, furigana } = page();
  const kept = { last, places, ours: choices(), done: everyFinished(), switches: { furigana, sound: sounding() } };
  return { kept, mastery: recall(), device: device(), visit };
}

/** @param {Brought} brought */
export function add({ done, due, places, ours, switches, last }) {
  finishAll(done);
  keep(due);
  ours.forEach(keepChoice);
  const was = page();
  const now = {
    ...was,
    version: 1,
    furigana: switches.furigana ?? was.furigana,
    last: last ?? was.last,
    places: { ...was.places, ...places },
  };
  unsaved = store(PAGE, now) ? {} : now;
  if (switches.sound === false) setSound(false);
  if (switches.furigana === false)
    document.querySelector("#furigana[aria-pressed=true]")?.dispatchEvent(new Event("click"));
}

/** @param {Download} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

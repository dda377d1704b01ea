// What the kernel sends once a page: the artwork, the styles, and the words for when it cannot answer.

/** @import { Assets } from "../host.js" */
import { h } from "./dom.js";

/** @type {Assets} */
let assets;
/** @type {Map<string, Element>} */
const drawn = new Map();

/** @param {Assets} given */
export function installKit(given) {
  assets = given;
  const defs = h("div", { "aria-hidden": true, style: "position:absolute;width:0;height:0;overflow:hidden" });
  defs.innerHTML = `<svg>${assets.defs}</svg>`;
  document.head.append(h("style", {}, assets.css));
  document.body.append(defs);
}

/** A card's picture; null is its back. @param {string | null} card */
export function art(card) {
  const name = card ?? "back";
  let picture = drawn.get(name);
  if (!picture) {
    picture = h("span.ck-art", { "data-art": name });
    picture.innerHTML = `<svg viewBox="0 0 100 140" aria-hidden="true">${card ? assets.faces[card] : assets.back}</svg>`;
    drawn.set(name, picture);
  }
  return picture.cloneNode(true);
}

/** @param {string} key @param {string} lang */
export const word = (key, lang) => assets.words[key][lang];

/** Whether this page is one of our dashboards, rather than a notebook editor. */
export const onDashboard = () => document.documentElement.hasAttribute("data-cardlib");

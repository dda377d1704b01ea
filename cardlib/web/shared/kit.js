// What comes once a page, as kit.json: the artwork, and the words for when the host cannot answer.

/** @import { Kit } from "../host.js" */
import { h } from "./dom.js";

/** @type {Kit} */
let kit;
/** @type {Map<string, Element>} */
const drawn = new Map();

/** @param {Kit} given */
export function installKit(given) {
  kit = given;
  const defs = h("div", { "aria-hidden": true, style: "position:absolute;width:0;height:0;overflow:hidden" });
  defs.innerHTML = `<svg>${kit.defs}</svg>`;
  document.body.append(defs);
}

/** A card's picture; null is its back. @param {string | null} card */
export function art(card) {
  const name = card ?? "back";
  let picture = drawn.get(name);
  if (!picture) {
    picture = h("span.ck-art", { "data-art": name });
    picture.innerHTML = `<svg viewBox="0 0 100 140" aria-hidden="true">${card ? kit.faces[card] : kit.back}</svg>`;
    drawn.set(name, picture);
  }
  return picture.cloneNode(true);
}

/** @param {string} key @param {string} lang */
export const word = (key, lang) => kit.words[key][lang];

/** Whether this page is one of our dashboards, rather than a notebook editor. */
export const onDashboard = () => document.documentElement.hasAttribute("data-cardlib");

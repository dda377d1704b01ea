// What comes once a page, as kit.json: the artwork, and the words for when the host cannot answer.

/** @import { Kit } from "../host.js" */
import { h, picture } from "./dom.js";

/** @type {Kit} */
let kit;

/** @param {Kit} given */
export function installKit(given) {
  kit = given;
  const defs = h("div", { "aria-hidden": true, style: "position:absolute;width:0;height:0;overflow:hidden" });
  defs.innerHTML = `<svg>${kit.defs}</svg>`;
  document.body.append(defs);
}

/** A card's picture; null is its back. @param {string | null} card */
export function art(card) {
  const markup = () => `<svg viewBox="0 0 100 140" aria-hidden="true">${card ? kit.faces[card] : kit.back}</svg>`;
  return picture("span.ck-art", card ?? "back", markup);
}

/** @param {string} key @param {string} lang */
export const word = (key, lang) => kit.words[key][lang];

/** Whether this page is one of our dashboards, rather than a notebook editor. */
export const onDashboard = () => document.documentElement.hasAttribute("data-cardlib");

// Building elements, and bringing the page into line with them without disturbing focus or a press in progress.

/** @import { Spans } from "../frames.js" */
/** @typedef {Node | string | false | null | undefined | Child[]} Child */

/**
 * @param {string} tag The tag and its classes, as in "div.ck-seat".
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {Child[]} children Strings become text, never markup.
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || (value === false && !key.startsWith("aria-"))) continue;
    element.setAttribute(key, String(value));
  }
  /** @param {Child} child */
  const add = (child) => (Array.isArray(child) ? child.forEach(add) : child && element.append(child));
  add(children);
  return element;
}

/** @param {string} plain */
export function withSuits(plain) {
  return plain.split(/([♠♥♦♣](?:10|[2-9AJQK])?)/).map((piece, at) => {
    if (at % 2 === 0) return piece;
    // U+FE0E keeps tablets from drawing the suit as an emoji.
    return h(/[♥♦]/.test(piece) ? "span.ck-suit.ck-red" : "span.ck-suit", {}, `${piece[0]}\ufe0e${piece.slice(1)}`);
  });
}

/** Text with its bold and readings. A game word becomes a button for its meaning. @param {Spans} spans */
export function text(spans) {
  /** @type {Child[]} */
  const out = [];
  /** @type {HTMLElement | null} */
  let word = null;
  for (const [piece, bold, reading, term] of spans) {
    const inside = reading ? h("ruby", {}, piece, h("rt", { "aria-hidden": true }, reading)) : withSuits(piece);
    const part = h(bold ? "b" : "span", {}, inside);
    if (term && word?.dataset.term === term) word.append(part);
    else {
      word = term ? h("button.ck-term", { type: "button", "data-term": term }, part) : null;
      out.push(word ?? (bold ? part : inside));
    }
  }
  return out;
}

/** @type {(spans: Spans) => string} */
export const plain = (spans) => spans.map(([piece]) => piece).join("");

/** @param {Node} node */
const identity = (node) =>
  node instanceof HTMLElement
    ? `${node.tagName} ${node.dataset.id ?? node.dataset.key ?? node.classList[0] ?? ""}`
    : node.nodeName;

/** Make `old` look like `fresh`, keeping each element that is in both. @param {Element} old @param {Element} fresh */
export function patch(old, fresh) {
  const kept = old instanceof HTMLDetailsElement ? "open" : "";
  for (const { name } of [...old.attributes]) if (name !== kept && !fresh.hasAttribute(name)) old.removeAttribute(name);
  const sameArt = fresh.hasAttribute("data-art") && old.getAttribute("data-art") === fresh.getAttribute("data-art");
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (sameArt) return;
  if (fresh.hasAttribute("data-art")) return old.replaceChildren(...fresh.childNodes);

  const spare = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((node) => {
    const at = spare.findIndex((candidate) => identity(candidate) === identity(node));
    if (at < 0) return node;
    const [match] = spare.splice(at, 1);
    if (match instanceof Element && node instanceof Element) patch(match, node);
    else if (match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
    return match;
  });
  for (const node of spare) node.remove();
  wanted.forEach((node, at) => {
    if (old.childNodes[at] !== node) old.insertBefore(node, old.childNodes[at] ?? null);
  });
  if (old instanceof HTMLSelectElement && old.selectedIndex !== Number(old.dataset.chosen)) {
    old.selectedIndex = Number(old.dataset.chosen);
  }
  if (old instanceof HTMLInputElement && old.type === "checkbox") old.checked = old.hasAttribute("checked");
  if (old instanceof HTMLInputElement && old.type === "range" && !old.matches(":active")) old.value = old.defaultValue;
}

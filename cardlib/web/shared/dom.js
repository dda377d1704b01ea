// Building elements, and bringing the page into line with them without disturbing focus or a press in progress.

/** @import { Spans } from "../frames.js" */
/** @typedef {Node | string | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @template {Element} E @param {E} element @param {(Attributes | Child)[]} parts Strings become text, never markup. */
function fill(element, parts) {
  for (const part of parts) {
    if (!part) continue;
    if (Array.isArray(part)) fill(element, part);
    else if (typeof part === "string" || part instanceof Node) element.append(part);
    else
      for (const key in part) {
        const value = part[key];
        const absent = value === undefined || value === null || (value === false && !key.startsWith("aria-"));
        if (!absent) element.setAttribute(key, String(value));
      }
  }
  return element;
}

/** @param {string} tag The tag and its classes, as in "div.ck-seat". @param {(Attributes | Child)[]} parts */
export function h(tag, ...parts) {
  const dot = tag.indexOf(".");
  const name = dot < 0 ? tag : tag.slice(0, dot);
  const element = document.createElement(name);
  if (dot >= 0) element.className = tag.slice(dot + 1).replaceAll(".", " ");
  if (name === "button") element.setAttribute("type", "button");
  return fill(element, parts);
}

/** @type {(tag: string, ...parts: (Attributes | Child)[]) => Element} */
export const svg = (tag, ...parts) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), parts);

/** @type {Map<string | null, Node>} */
const pictures = new Map();

/**
 * An empty frame, which `painted` fills. Most are only compared with the page and thrown away.
 * @param {string} tag @param {string} name @param {() => string} markup An SVG element of our own.
 */
export function picture(tag, name, markup) {
  if (!pictures.has(name)) pictures.set(name, Object.assign(h("span"), { innerHTML: markup() }).children[0]);
  return h(tag, { "data-art": name });
}

/** Put in the pictures that it lacks. `patch` does this itself. @template {Element} E @param {E} element */
export function painted(element) {
  for (const frame of element.querySelectorAll("[data-art]:empty")) {
    frame.append(pictures.get(frame.getAttribute("data-art"))?.cloneNode(true) ?? "");
  }
  return element;
}

/** The inside of a table. @type {(heads: Child, rows: Child) => Child} */
export const columns = (heads, rows) => [h("thead", h("tr", heads)), h("tbody", rows)];

/** What an event happened in. @type {(event: Event, selector: string) => HTMLElement | null} */
export const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {string} plain */
export function withSuits(plain) {
  if (!/[♠♥♦♣]/.test(plain)) return [plain];
  return plain.split(/([♠♥♦♣](?:10|[2-9AJQK])?)/).map((piece, at) => {
    if (at % 2 === 0) return piece;
    // U+FE0E keeps tablets from drawing the suit as an emoji.
    return h(/[♥♦]/.test(piece) ? "span.ck-suit.ck-red" : "span.ck-suit", `${piece[0]}\ufe0e${piece.slice(1)}`);
  });
}

/** A line may end after one of these, or before an opening bracket. Under `keep-all`, WebKit has to be told. */
const PAUSE = /[、。！？][、。！？」）]*|[^「（\s](?=[「（])/g;

/** Running text, with its suits and the places where a line may end. @param {string} plain */
export function typeset(plain) {
  const phrases = plain.replace(PAUSE, "$&\u200b").split("\u200b");
  return phrases.flatMap((phrase, at) => (at ? [h("span.ck-pause"), ...withSuits(phrase)] : withSuits(phrase)));
}

/** A line may break on either side of a button, so a word's punctuation is tied to it. @param {Child[]} out */
function tiePunctuation(out) {
  /** @param {Child} part @param {boolean} first @param {RegExp} marks Takes those at one end of a part. */
  const take = (part, first, marks) => {
    const node = part instanceof Element && !part.matches("button") && (first ? part.firstChild : part.lastChild);
    if (!(node instanceof Text)) return null;
    const found = node.data.match(marks)?.[0] ?? "";
    node.data = node.data.replace(marks, "");
    return found && h(/** @type {Element} */ (part).localName, found);
  };
  return out.map((part, at) =>
    part instanceof HTMLButtonElement
      ? h(
          "span.ck-tied",
          take(out[at - 1], false, /[「（“(]+$/),
          part,
          take(out[at + 1], true, /^[.,:;!?)”。、」）！？：]+/),
        )
      : part,
  );
}

/** Text with its bold and readings. A game word becomes a button for its meaning. @param {Spans} spans */
export function text(spans) {
  /** @type {Child[]} */
  const out = [];
  let word = /** @type {HTMLElement | null} */ (null);
  for (const [piece, bold, reading, term] of spans) {
    const inside = reading ? h("ruby", piece, h("rt", { "aria-hidden": true }, reading)) : typeset(piece);
    const part = h(bold ? "b" : "span", inside);
    if (term && word?.dataset.term === term) word.append(part);
    else {
      word = term ? h("button.ck-term", { "data-term": term }, part) : null;
      out.push(word ?? part);
    }
  }
  return tiePunctuation(out);
}

/** @type {(spans: Spans) => string} */
export const plain = (spans) => spans.map(([piece]) => piece).join("");

/** @param {Node} node */
const keyOf = (node) =>
  node instanceof HTMLElement &&
  (node.getAttribute("data-id") ?? node.getAttribute("data-key") ?? node.className.replace(/ .*/, ""));

/** @type {(old: Node, fresh: Node) => boolean} */
const twins = (old, fresh) => old.nodeName === fresh.nodeName && keyOf(old) === keyOf(fresh);

/** A node and those that follow it. @param {ChildNode | null} first */
function from(first) {
  const found = [];
  for (let node = first; node; node = node.nextSibling) found.push(node);
  return found;
}

/**
 * Make `old` look like `fresh`, keeping each element that is in both. One with `data-keeps` also keeps the attributes
 * named there, and one with `data-kept` its children.
 * @param {Element} old @param {Element} fresh
 */
export function patch(old, fresh) {
  mend(old, fresh);
  painted(old);
}

/** These have a state that their attributes do not show. */
const FIELDS = "input, select";

/** @param {Element} old @param {Element} fresh */
function mendAttributes(old, fresh) {
  const kept = old instanceof HTMLDetailsElement ? ["open"] : fresh.getAttribute("data-keeps")?.split(" ");
  for (const name of old.getAttributeNames()) {
    if (!kept?.includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** @param {Element} old @param {Element} fresh */
function mendChildren(old, fresh) {
  let was = old.firstChild;
  let now = fresh.firstChild;
  for (; was && now && twins(was, now); was = was.nextSibling, now = now.nextSibling) mend(was, now);
  if (!was && !now) return;

  const [spare, last] = [from(was), was ? was.previousSibling : old.lastChild];
  const wanted = from(now).map((node) => {
    const at = spare.findIndex((candidate) => twins(candidate, node));
    if (at < 0) return node;
    const [match] = spare.splice(at, 1);
    mend(match, node);
    return match;
  });
  for (const node of spare) node.remove();
  let next = last ? last.nextSibling : old.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}

/**
 * It avoids `attributes`, `childNodes`, `classList` and `dataset`, each of which makes more objects for every element.
 * @param {Node} old @param {Node} fresh
 */
function mend(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh) && !old.matches(FIELDS) && !old.querySelector(FIELDS)) return;
  const art = fresh.getAttribute("data-art");
  if (art !== null && art !== old.getAttribute("data-art")) old.replaceChildren(...from(fresh.firstChild));
  mendAttributes(old, fresh);
  if (art !== null || fresh.hasAttribute("data-kept")) return;
  mendChildren(old, fresh);
  if (old instanceof HTMLSelectElement && old.selectedIndex !== Number(old.dataset.chosen)) {
    old.selectedIndex = Number(old.dataset.chosen);
  }
  if (old instanceof HTMLInputElement && old.type === "checkbox") old.checked = old.hasAttribute("checked");
  if (old instanceof HTMLInputElement && old.type === "range" && !old.matches(":active")) old.value = old.defaultValue;
}

// Cards slide from where they were to where they are, so that one sees what happened.

import { h, painted } from "../../shared/dom.js";
import { art } from "../../shared/kit.js";

const TIMING = { duration: 320, easing: "cubic-bezier(.2,.7,.3,1)" };

/** @typedef {{x: number, y: number, width: number}} Spot The centre of something, measured from the felt's corner. */

/** @param {Element} element @param {Element} felt @returns {Spot} */
function spot(element, felt) {
  const box = element.getBoundingClientRect();
  const origin = felt.getBoundingClientRect();
  return { x: box.left + box.width / 2 - origin.left, y: box.top + box.height / 2 - origin.top, width: box.width };
}

/** @type {(felt: Element, selector: string) => HTMLElement[]} */
const all = (felt, selector) => [.../** @type {NodeListOf<HTMLElement>} */ (felt.querySelectorAll(selector))];

/** Every card on the felt. One that is face down is known by where it lies. @param {Element} felt */
const cardsOn = (felt) =>
  all(felt, ".ck-card").map((element) => {
    const slot = element.parentElement?.dataset.slot;
    const home = slot ?? element.closest("[data-anchor]")?.getAttribute("data-anchor");
    return { element, slot, home, name: element.dataset.card || `back ${home}`, at: spot(element, felt) };
  });

/** @type {(from: Spot, to: Spot) => string} */
const offset = (from, to) => `translate(${from.x - to.x}px, ${from.y - to.y}px)`;

/** Fly a copy of a card that is no longer drawn. @param {Element} felt @param {string | null} card @param {Spot} from @param {Spot} to */
function ghost(felt, card, from, to) {
  const style = `left:${from.x}px;top:${from.y}px;width:${from.width}px`;
  const copy = painted(h("span.ck-ghost", { style, "aria-hidden": true }, art(card)));
  felt.append(copy);
  copy.animate([{}, { transform: `${offset(to, from)} scale(.5)`, opacity: 0.2 }], TIMING).onfinish = () =>
    copy.remove();
}

/** Turn a card up in its slot as the one that replaces it arrives, then bring it out. @param {HTMLElement} card @param {Spot} from @param {Spot} to */
function comeOut(card, from, to) {
  const [there, size] = [offset(from, to), from.width / to.width];
  const [edgeOn, turned] = [`${there} scale(0, ${size})`, `${there} scale(${size})`];
  const frames = { transform: [edgeOn, edgeOn, turned, "none"], offset: [0, 0.3, 0.5, 1], zIndex: [1, 1, 1, 1] };
  card.animate({ ...frames, easing: "ease-out" }, 520);
}

/** Keep a card face down for a breath, then turn it, holding back whatever tells the result. @param {HTMLElement} root @param {HTMLElement} card */
function turnSlowly(root, card) {
  const timing = { duration: 900 };
  const back = painted(h("span.ck-veil", art(null)));
  card.append(back);
  back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.8, 0.8, 1] }, timing).onfinish = () => back.remove();
  const transform = ["none", "rotate(-4deg)", "rotate(4deg) scale(1.08)", "scale(1.12)", "scale(0, 1.12)", "none"];
  card.animate({ transform, offset: [0, 0.2, 0.4, 0.6, 0.8, 1] }, timing);
  const telling = ".ck-prompt p, .ck-say > *, .ck-role, .ck-banner, .ck-tags, .ck-study, .ck-strip, .ck-label";
  for (const element of all(root, telling)) element.animate({ opacity: [0, 0, 1], offset: [0, 0.85, 1] }, timing);
}

/**
 * Make a change to the page, and animate the cards that it moves.
 * @param {HTMLElement} root
 * @param {string | null} drawnFrom The zone from which the other players draw.
 * @param {() => void} change
 */
export function withMotion(root, drawnFrom, change) {
  const felt = root.querySelector(".ck-felt");
  if (!felt || matchMedia("(prefers-reduced-motion: reduce)").matches) return change();
  const before = cardsOn(felt).map((card) => ({ ...card, target: card.element.dataset.target }));
  const counts = new Map(all(felt, "[data-count]").map(({ dataset }) => [dataset.anchor, Number(dataset.count)]));
  const places = new Map(all(root, "[data-slide]").map((element) => [element.dataset.slide, spot(element, felt)]));
  const order = () =>
    all(root, "[data-slide]")
      .map(({ dataset }) => dataset.slide)
      .join();
  const orderBefore = order();
  change();
  if (!felt.isConnected) return;

  // Players who have changed places, and a ladder that has turned over.
  for (const element of order() === orderBefore ? [] : all(root, "[data-slide]")) {
    const from = places.get(element.dataset.slide);
    if (from) element.animate([{ transform: offset(from, spot(element, felt)) }, {}], { ...TIMING, duration: 800 });
  }

  for (const running of felt.getAnimations({ subtree: true })) {
    if (/** @type {KeyframeEffect} */ (running.effect).target?.matches(".ck-card")) running.cancel();
  }
  const anchors = new Map(all(felt, "[data-anchor]").map((element) => [element.dataset.anchor, spot(element, felt)]));
  /** @param {string} name @param {string | null} [home] */
  const claim = (name, home) => {
    const at = before.findIndex((card) => card.name === name && (!home || card.home === home));
    return at < 0 ? undefined : before.splice(at, 1)[0].at;
  };
  // With two packs a card has a twin, so those that have stayed where they were are matched first.
  const after = cardsOn(felt).map((card) => ({ ...card, stayed: card.home ? claim(card.name, card.home) : undefined }));
  for (const { element, slot, name, at, stayed } of after) {
    const was = stayed ?? claim(name);
    const from = was ?? anchors.get(element.dataset.source);
    if (!was && element.dataset.suspense) {
      turnSlowly(root, element);
    } else if (!was && slot && claim(`back ${slot}`)) {
      element.animate([{ transform: "scaleX(0)" }, {}], TIMING);
    } else if (!was && from && element.dataset.source?.startsWith("slot:")) {
      comeOut(element, from, at);
    } else if (from && Math.hypot(from.x - at.x, from.y - at.y) > 2) {
      element.animate([{ transform: `${offset(from, at)} scale(${was ? was.width / at.width : 0.6})` }, {}], TIMING);
    }
  }
  for (const { name, at, target } of before) {
    const to = anchors.get(target);
    if (to) ghost(felt, name.startsWith("back") ? null : name, at, to);
  }
  const stock = anchors.get(drawnFrom ?? undefined);
  for (const { dataset } of all(felt, "[data-count]")) {
    const to = anchors.get(dataset.anchor);
    if (stock && to && Number(dataset.count) > (counts.get(dataset.anchor) ?? Infinity)) ghost(felt, null, stock, to);
  }
}

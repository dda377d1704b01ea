// The ring of face-down cards. To the rules it is a stock; which of its places are empty matters only to the eye.

/** @import { Child } from "../../shared/dom.js" */
/** @import { Ring } from "../../frames.js" */
/** @import { Surface } from "../../host.js" */
import { h, within } from "../../shared/dom.js";

/** Keeps track of the empty places, so that the card that was tapped is the one that goes. @param {Surface} surface */
export function ringMemory({ root, signal }) {
  /** @type {number[]} */
  const gone = [];
  let tapped = -1;
  /** @param {Event} event */
  function note(event) {
    const place = within(event, "button[data-key] [data-place]")?.dataset.place;
    if (place) tapped = Number(place);
  }
  root.addEventListener("pointerdown", note, { signal });
  /** @param {Ring | null} spec */
  return (spec) => {
    if (!spec) return gone;
    gone.length = Math.min(gone.length, spec.size - spec.left);
    while (gone.length < spec.size - spec.left) {
      const free = [...Array(spec.size).keys()].filter((place) => !gone.includes(place));
      gone.push(free.includes(tapped) ? tapped : free[Math.floor(Math.random() * free.length)]);
      tapped = -1;
    }
    return gone;
  };
}

/** @param {Ring} spec @param {number[]} gone @param {Child} middle */
export function ring({ key, size, name }, gone, middle) {
  const places = [...Array(size).keys()].map((place) =>
    h("i", {
      style: `--turn:${(place / size).toFixed(4)}turn`,
      "data-place": place,
      "data-gone": gone.includes(place),
      "data-anchor": place === gone.at(-1) ? "ring" : null,
    }),
  );
  const attributes = { "data-id": "ring", "aria-label": name, "aria-disabled": !key || undefined };
  return h("div.ck-ring", h("button.ck-places", { ...attributes, "data-key": key }, places), middle);
}

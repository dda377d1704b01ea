// An animal for each seat, so that the players can be told apart at a glance.

import { picture } from "../../shared/dom.js";

/** @type {(x: number, y: number, radius: number, colour: string) => string} */
const pair = (x, y, radius, colour) =>
  [20 - x, 20 + x].map((at) => `<circle cx="${at}" cy="${y}" r="${radius}" fill="${colour}"/>`).join("");
/** @type {(colour: string, y?: number, width?: number, height?: number) => string} */
const oval = (colour, y = 23, width = 13, height = 11) =>
  `<ellipse cx="20" cy="${y}" rx="${width}" ry="${height}" fill="${colour}"/>`;
/** @type {(colour: string, path: string) => string} */
const shape = (colour, path) => `<path fill="${colour}" d="${path}"/>`;

const INK = "#33291f";
const EYES = pair(5.5, 21, 1.6, INK);
const NOSE = `${oval(INK, 25, 1.8, 1.3)}<path d="M17 28q3 2.2 6 0" fill="none" stroke="${INK}" stroke-linecap="round"/>`;
const POINTED = "M7 20 8 6l9 7h6l9-7 1 14Z";

const ANIMALS = [
  [
    oval("#d9a566"),
    shape("#8a5a2b", "M13 12C4 11 2 26 7 28c4-2 6-10 6-16Zm14 0c9-1 11 14 6 16-4-2-6-10-6-16Z"),
    EYES,
    NOSE,
  ],
  [
    shape("#c9c4cf", "M12 17C7 1 18-3 18 15h4C22-3 33 1 28 17Z"),
    oval("#dcd8e2", 24, 12, 11),
    pair(8.5, 26, 2, "#f5a9b8"),
    EYES,
    NOSE,
  ],
  [
    pair(7, 13, 5.5, "#6cbf4f"),
    oval("#6cbf4f", 24, 14.5, 10),
    pair(7, 13, 3.4, "#fff"),
    pair(7, 13, 1.7, INK),
    shape("#b8433a", "M12 24h16q-2 6-8 6t-8-6Z"),
  ],
  [shape("#d9641e", POINTED), oval("#f08a35"), shape("#fff", "M7 24q8-2 13 3 5-5 13-3-2 10-13 10T7 24Z"), EYES, NOSE],
  [pair(10, 12, 4.5, "#7d5132"), oval("#99673f", 22, 13, 12), oval("#ecd3ad", 26.5, 5.5, 4.5), EYES, NOSE],
  [shape("#76808f", POINTED), oval("#9aa4b3"), shape("#76808f", "M18 12h4l-2 6Z"), EYES, NOSE],
  [pair(10, 12, 4.5, INK), oval("#fff", 22, 13, 12), pair(6, 21, 3.6, INK), pair(5.5, 20.5, 1.1, "#fff"), NOSE],
  [
    oval("#f7ce3e", 22, 13, 12),
    shape("#f7ce3e", "M17 11q0-7 3-3 4-4 3 3Z"),
    shape("#ee7d22", "m16 25 4-2 4 2-4 4Z"),
    EYES,
  ],
];

/** @param {number} seat */
export function animal(seat) {
  const at = seat % ANIMALS.length;
  const markup = () => `<svg viewBox="0 0 40 40" aria-hidden="true">${ANIMALS[at].join("")}</svg>`;
  return picture("span.ck-animal", `animal ${at}`, markup);
}

// The felt: seats round the edge, cards in the middle, and the hand along the bottom.

/** @import { Card, Chair, Face, Felt, HandCard, Meter, Seat, Strip, Zone } from "../../frames.js" */
/** @import { Child } from "../../shared/dom.js" */
import { button } from "../../shared/controls.js";
import { h, text, withSuits } from "../../shared/dom.js";
import { art } from "../../shared/kit.js";
import { animal } from "./faces.js";
import { pad, slaps } from "./race.js";
import { ring } from "./ring.js";

/** @type {Record<string, string>} */
export const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** A card on the table. @param {Face} spec */
export function face(spec) {
  const tags = [spec.led && h("span.ck-led", spec.led), spec.tag && h("span.ck-tag", spec.tag)];
  return h(
    `${spec.key ? "button" : "span"}.ck-card`,
    {
      role: spec.key ? null : "img",
      "aria-label": spec.name,
      "data-id": spec.card ?? "back",
      "data-key": spec.key,
      "data-card": spec.card ?? "",
      "data-mark": spec.mark || null,
      "data-cited": spec.cited,
      "data-suspense": spec.suspense,
      "data-source": spec.source,
      "data-target": spec.target,
    },
    art(spec.card),
    tags.some(Boolean) && h("span.ck-tags", { "aria-hidden": true }, tags),
  );
}

/** Cards too many to draw in full. @param {Card[]} cards @param {string} kind */
export function minis(cards, kind) {
  const each = cards.map(({ card, name }) => {
    const suit = SYMBOLS[card?.[0] ?? ""];
    return h(
      suit && /[♥♦]/.test(suit) ? "span.ck-mini.ck-red" : "span.ck-mini",
      { role: "img", "aria-label": name },
      h("b", suit ? card?.slice(1) : "JK"),
      `${suit ?? "★"}\ufe0e`,
    );
  });
  return cards.length > 0 && h(`div.${kind}.ck-minis`, each);
}

/** @param {Chair & {role?: string | null}} seat */
const who = (seat) =>
  h(
    "div.ck-who",
    h("span.ck-name", { "aria-current": seat.active || undefined }, seat.name),
    seat.role && h("span.ck-role", seat.role),
    seat.says && h("span.ck-says", withSuits(seat.says)),
    seat.notes.map((note) => h("span.ck-note", note.replace(/[♠♥♦♣]/g, "$&\ufe0e"))),
  );

/** @param {Seat} seat @param {boolean} own Whether this seat's hand is drawn in full below. */
function plate(seat, own) {
  const count = h("span.ck-backs", { role: "img", "aria-label": seat.countName }, art(null), h("b", `${seat.count}`));
  return h(
    "div.ck-plate",
    { "data-anchor": seat.seat, "data-slide": `seat ${seat.seat}`, "data-count": own ? null : seat.count },
    h("div.ck-avatar", animal(seat.seat), !own && seat.count > 0 && !seat.hand && count),
    who(seat),
    !own && seat.hand && minis(seat.hand, "ck-open"),
    minis(seat.shown, "ck-shown"),
  );
}

/** @param {Pick<Seat, "seat" | "played">} seat */
export const played = (seat) => h("div.ck-played", { "data-slot": seat.seat }, seat.played.map(face));

/** Numbered places in rows of five, like a takoyaki pan. @param {Seat} seat */
function pan({ slots }) {
  const each = slots.map(({ key, number, anchor, name, face: card }) => {
    const picture = face(card);
    picture.setAttribute("aria-hidden", "true");
    if (card.card) picture.append(h("b.ck-rank", card.card.slice(1)));
    return h(
      `${key ? "button" : "span"}.ck-slot`,
      { role: key ? null : "img", "aria-label": name, "data-key": key, "data-anchor": anchor },
      picture,
      !card.card && h("b", { "aria-hidden": true }, `${number}`),
    );
  });
  return slots.length > 0 && h("div.ck-pan", each);
}

/** @param {Seat | Chair} seat */
const opponent = (seat) =>
  h(
    "div.ck-seat",
    { "data-id": seat.seat },
    "played" in seat ? [plate(seat, false), played(seat), pan(seat)] : who(seat),
  );

/** @param {Zone} spec */
function zone(spec) {
  const cards = spec.cards.map(face);
  if (spec.key) for (const card of cards) card.setAttribute("aria-hidden", "true");
  return h(
    `${spec.key ? "button" : "div"}.ck-zone`,
    { "data-id": spec.id, "data-key": spec.key, "data-anchor": spec.id },
    h(spec.stacked ? "span.ck-cards.ck-stacked" : "span.ck-cards", { style: `--n:${cards.length}` }, cards),
    h("span.ck-label", text(spec.label)),
    spec.suit && h("span.ck-named", { role: "img", "aria-label": spec.suit.name }, withSuits(SYMBOLS[spec.suit.suit])),
  );
}

/** @param {HandCard} spec @param {Pick<Felt, "picking" | "drawnFrom">} felt */
export const handCard = (spec, felt) =>
  h(
    "button.ck-held",
    {
      "aria-label": spec.name,
      "aria-pressed": felt.picking || spec.picked ? spec.picked : undefined,
      "data-key": spec.key,
      "data-dim": spec.dim,
      "data-flag": spec.flag || null,
    },
    h("span.ck-card", { "data-card": spec.card, "data-source": felt.drawnFrom }, art(spec.card)),
  );

/** @param {Meter} spec */
function meter({ label, value, goal }) {
  const pips = Array.from({ length: goal }, (_, at) => h("i", { "data-full": at < value }));
  const name = h("span", text(label));
  return h("span.ck-meter.ck-badge", name, h("span.ck-pips", { "aria-hidden": true }, pips));
}

/** An order of strength, or another row to glance at. @param {Strip} spec @param {number} row */
export function strip({ label, chips, ordered }, row) {
  const each = chips.map(({ key, text: words, cards, state }) => {
    const attributes = { "data-id": words, "data-slide": `${row} ${words}`, "data-state": state || null };
    const inside = withSuits(words);
    const content = h(state === "off" ? "s" : state === "now" ? "mark" : "span", inside);
    const held = cards.length > 0 && h("b", withSuits(cards.join(" ")));
    return h(`${key ? "button" : "span"}.ck-chip`, { ...attributes, "data-key": key }, content, held);
  });
  const kinds = {
    "data-ordered": ordered,
    "data-ranks": chips.every(({ text: words }) => words.length < 3),
    "data-many": chips.length > 4,
  };
  return h("div.ck-strip", kinds, h("b", withSuits(label)), each);
}

/** How many of the other players sit along each side. @param {number} others */
const perSideOf = (others) => (others < 3 ? 0 : Math.max(1, Math.ceil((others - (others < 10 ? 3 : 4)) / 2)));

/**
 * @param {Felt} felt
 * @param {number[]} gone The places in the ring from which cards have been taken.
 * @param {Child[]} buttons Those that lie on the felt.
 */
export function drawFelt(felt, gone, buttons) {
  const [me, ...seated] = felt.seats;
  const others = [...seated, ...felt.throng];
  // Clockwise from the bottom: up the left side, along the top, and down the right.
  const perSide = felt.roster ? 0 : perSideOf(others.length);
  const top = others.slice(perSide, others.length - perSide);
  const hand = felt.hand.map((card) => handCard(card, felt));
  const cover = felt.cover && h("div.ck-cover", button({ ...felt.cover, primary: true }));
  const badges = felt.badges.map((badge) => h("span.ck-badge", text(badge)));
  const zones = felt.zones.length > 0 && h("div.ck-zones", felt.zones.map(zone));
  const inCorner = felt.plays && (perSide > 0 || felt.zones.every((each) => each.stacked));
  return h(
    "div.ck-felt",
    {
      "data-keeps": "style data-shape data-wide data-aside data-tight data-spare", // fit.js sets these
      "data-top": top.length,
      "data-side": perSide,
      "data-plays": felt.plays,
      "data-crowd": others.length > 7,
      "data-throng": others.length > 14,
      "data-roster": felt.roster,
      "data-handless": felt.handless,
      "data-pads": felt.pads?.length || null,
    },
    h(
      "div.ck-status",
      inCorner && zones,
      h("div.ck-pills", badges, felt.meters.map(meter)),
      h("div.ck-strips", felt.strips.map(strip)),
    ),
    h(
      "div.ck-seats",
      h("div.ck-left.ck-side", others.slice(0, perSide).map(opponent)),
      h("div.ck-top", top.map(opponent)),
      h("div.ck-right.ck-side", others.slice(others.length - perSide).map(opponent)),
      h(
        "div.ck-middle",
        { "data-turning": felt.turning || null },
        felt.ring ? ring(felt.ring, gone, zones) : !inCorner && zones,
        felt.banner && h("div.ck-banner", text(felt.banner)),
        slaps(felt.slaps),
      ),
      h("div.ck-mine.ck-seat", plate(me, hand.length > 0 || me.count === 0), played(me), pan(me)),
    ),
    felt.pads?.map(pad),
    h(felt.handless ? "div.ck-actions" : "div.ck-tray.ck-actions", buttons),
    !felt.handless && h("div.ck-hand", { role: "group", "aria-label": felt.handName }, cover || hand),
  );
}

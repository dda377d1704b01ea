// The felt takes the room that is left. Everything on it is sized from --card, which is made as large as will fit.

const SMALLEST = 26;
/** Below this, seats round the table give way to seats in rows, if that makes the cards clearly larger. */
const CRAMPED = 52;
/** Cards in a row must not be taken for the hand. */
const IN_ROWS = 64;
/** A felt that needs this much of its room is large enough. */
const SNUG = 0.96;
/** Below this, the players' faces are left out. */
const TIGHT = 44;
/** The least of a card in hand that is left to tap. */
const EXPOSED = 34;

/** A felt whose facts get a column. In a lesson they may come with the answer, and the cards should not move then. */
const ASIDE =
  '[data-kind="lesson"] [data-plays]:not([data-roster], [data-side="0"]), :has(.ck-strip, .ck-meter, .ck-status .ck-zones)';

/** @typedef {{shape: string, card: number}} Size */

/** Lay the hand out in even rows. @param {HTMLElement} felt @param {number} card @param {number} width */
export function spread(felt, card, width) {
  const count = felt.querySelectorAll(".ck-held").length;
  const held = Math.round(Math.max(card, Math.min(count > 7 ? 58 : 68, card * 1.3)));
  const spare = width - held - card / 4 - 8;
  const rows = Math.ceil(count / (Math.floor(spare / Math.max(EXPOSED, held * 0.56)) + 1)) || 1;
  const columns = Math.ceil(count / rows) || 1;
  const step = Math.floor(Math.min(held * 1.07, spare / Math.max(columns - 1, 1)));
  return `--held:${held}px;--step:${step}px;--columns:${columns}`;
}

/** How many seats make each of the even rows. @param {HTMLElement} felt @param {number} card @param {number} width */
function seatsInARow(felt, card, width) {
  const count = felt.querySelectorAll(".ck-seat:not(.ck-mine)").length + Number(felt.hasAttribute("data-plays"));
  const ems = width / Math.max(11, 5 + card * 0.112) - (felt.hasAttribute("data-aside") ? 14 : 0);
  const most = Math.max(1, Math.floor(ems / (felt.matches("[data-wide]:not([data-throng])") ? 4.6 : 4)));
  return Math.ceil(count / Math.ceil(count / most)) || 1;
}

/** Returns what fits a room's felt. Within one scene the cards only ever shrink, so that they do not pulse. */
export function feltFitter() {
  let fitted = "";
  /** @type {Size} */
  let size = { shape: "", card: 0 };

  /** @param {HTMLElement} room @param {string} scene */
  return (room, scene) => {
    const felt = room.querySelector(".ck-felt");
    if (!(felt instanceof HTMLElement)) {
      fitted = "";
      return;
    }
    room.removeAttribute("data-scrolls");
    const { clientWidth: width, clientHeight: height } = room;
    const wide = width > height * 1.2;
    const aside = wide && width > 600 && felt.matches(ASIDE);
    felt.toggleAttribute("data-wide", wide);
    felt.toggleAttribute("data-aside", aside);

    /** The share of the room that the felt then needs. @param {string} shape @param {number} card */
    const needs = (shape, card) => {
      if (felt.dataset.shape !== shape) felt.dataset.shape = shape;
      felt.toggleAttribute("data-tight", card < TIGHT);
      const sizes = `--card:${card}px;--across:${seatsInARow(felt, card, width)};${spread(felt, card, width)}`;
      if (felt.getAttribute("style") !== sizes) felt.setAttribute("style", sizes);
      return Math.max(felt.offsetHeight / height, felt.offsetWidth > width ? felt.offsetWidth / width : 0);
    };
    /**
     * Every try lays the felt out, which is slow on a cheap device. Its size is nearly in proportion to a card's, so
     * each try says where to look next.
     * @param {string} shape @param {number} most @returns {Size}
     */
    const largest = (shape, most) => {
      let [low, high, card] = [SMALLEST, most + 1, most];
      for (let tries = 0; ; tries++) {
        const share = needs(shape, card);
        [low, high] = share <= 1 ? [card, high] : [low, card];
        if ((share <= 1 && share > SNUG) || high - low <= 1 + low / 20) return { shape, card: low };
        const guess = Math.floor(card * (0.985 / share) ** 1.25);
        card = tries < 3 && guess > low && guess < high ? guess : Math.floor((low + high) / 2);
      }
    };

    /** @param {number} most @param {boolean} inRows */
    const best = (most, inRows) => {
      const first = largest(inRows ? "rows" : "round", most);
      const clearly = Math.ceil(first.card * 1.12);
      const cramped = !inRows && first.card < CRAMPED && clearly < most;
      const other = cramped && largest("rows", Math.min(most, IN_ROWS));
      return other && (other.card >= clearly || first.card === SMALLEST) ? other : first;
    };

    const { plays, top, side } = felt.dataset;
    const key = [scene, width, height, plays, top, side].join();
    if (key !== fitted || needs(size.shape, size.card) > 1) {
      const most = key === fitted ? size.card - 1 : Math.floor(Math.min(width / 4.3, height / 3.9));
      const inRows = felt.matches("[data-roster], [data-crowd]") || (key === fitted && size.shape === "rows");
      room.toggleAttribute("data-measuring", true);
      for (const spare of [false, true]) {
        felt.toggleAttribute("data-spare", spare); // what can be done without goes only if nothing else fits
        size = best(most, inRows);
        const fits = needs(size.shape, size.card) <= 1;
        room.toggleAttribute("data-scrolls", spare && !fits);
        if (fits) break;
      }
      room.removeAttribute("data-measuring");
    }
    fitted = key;
  };
}

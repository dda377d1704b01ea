// Slaps. They are timed here, from the moment that the card is painted, so that no delay on the way decides anything.

/** @import { Pad, Slap, TableFrame } from "../../frames.js" */
/** @import { Surface } from "../../host.js" */
import { h, within } from "../../shared/dom.js";
import { hasKeyboard } from "../../shared/input.js";
import { sightTimer } from "../../shared/sight.js";

const KEY = "cardlib.race";

/** @typedef {{token: string, shown: number, times?: Record<string, number>}} Run */

/** This tab's latest race at a shared table. It outlasts a reload. @returns {Run | null} */
function lastRun() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Run} run */
function keepRun(run) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(run));
  } catch {
    // Storage is blocked or full: a reload starts the clock again.
  }
}

/** @param {Pad} spec */
export const pad = ({ seat, label, code, keyName, corner }) =>
  h(
    "button.ck-pad",
    { "data-id": `pad ${seat}`, "data-pad": seat, "data-corner": corner, "data-code": code },
    h("b", label),
    h("kbd", keyName),
  );

/** The pile of hands, with the quickest at the bottom. @param {Slap[]} hands */
export function slaps(hands) {
  const each = hands.map(({ name, text, loses, came }, at) =>
    h("li", { "data-loses": loses, "data-came": came, style: `--at:${at}` }, h("i"), h("b", name), h("span", text)),
  );
  return hands.length > 0 && h("ol.ck-slaps", each);
}

/** Runs each race, and sends each slap's milliseconds, by seat. @param {Surface} surface */
export function raceKeeper(surface) {
  const { root, signal } = surface;
  /** @type {{start: number, times: Record<string, number>, timer: number} | null} */
  let race = null;
  let followed = "";
  /** Against other devices a card is new only once, so looking away and back does not start the clock again.
   * @type {Run | null} */
  let run = null;
  const sight = sightTimer(surface, ".ck-zones");

  /** @param {number} limit */
  function start(limit) {
    const current = { start: Infinity, times: {}, timer: 0 };
    race = current;
    for (const slapped of root.querySelectorAll("[data-slapped]")) slapped.removeAttribute("data-slapped");
    requestAnimationFrame(() => {
      if (race !== current) return;
      if (run && !run.shown) keepRun(Object.assign(run, { shown: Date.now() }));
      current.start = performance.now() - (run ? Math.max(0, Date.now() - run.shown) : 0);
      root.setAttribute("data-racing", "");
      current.timer = window.setTimeout(finishRace, limit);
    });
  }

  function stop() {
    clearTimeout(race?.timer);
    race = null;
    root.removeAttribute("data-racing");
  }

  function finishRace() {
    if (!race) return;
    const { times } = race;
    sight.cancel();
    if (run) keepRun(Object.assign(run, { times }));
    surface.act("race", times);
  }

  /** @param {Element | null | undefined} pressed @param {number} when */
  function slap(pressed, when) {
    const seat = pressed instanceof HTMLElement && pressed.dataset.pad;
    if (!seat || !race || when < race.start || seat in race.times) return;
    race.times[seat] = Math.round(when - race.start);
    pressed.toggleAttribute("data-slapped", true);
    if (Object.keys(race.times).length === root.querySelectorAll(".ck-pad").length) finishRace();
  }

  /** The pad that was hit. Somebody playing alone may slap the pile itself. @param {Event} event */
  function padOf(event) {
    return within(event, '[data-pads="1"] .ck-zones') ? root.querySelector(".ck-pad") : within(event, ".ck-pad");
  }
  root.addEventListener("pointerdown", (event) => slap(padOf(event), event.timeStamp), { signal });
  root.addEventListener("click", (event) => event.detail === 0 && slap(padOf(event), event.timeStamp), { signal });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const pressed = hasKeyboard(root) && root.querySelector(`.ck-pad[data-code="${event.code}"]`);
    const elsewhere = !race && document.activeElement?.closest(".ck-panel, .ck-tools");
    if (!pressed || event.ctrlKey || event.metaKey || elsewhere) return;
    event.preventDefault(); // Space would otherwise scroll, or press whatever has the focus
    if (event.type === "keydown" && !event.repeat) slap(pressed, event.timeStamp);
  }
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("keyup", onKey, { signal });

  return {
    /** Call this as each frame is drawn. @param {TableFrame} frame */
    follow({ token, race: limit, shared }) {
      if (limit && token === followed) return;
      followed = limit ? token : "";
      sight.cancel();
      if (!limit) return;
      run = shared ? ([run, lastRun()].find((each) => each?.token === token) ?? { token, shown: 0 }) : null;
      if (run?.times) return surface.send({ key: "race", token, value: run.times });
      if (run) document.querySelector("dialog")?.close();
      sight.set(() => start(limit), stop);
    },
    /** A report may have been lost, so a race that is still open in the next frame is run, or reported, again. */
    forget() {
      if (!race) followed = "";
    },
  };
}

// The page's end of the channel: it puts a screen in each place that is showing, and sorts out whose each frame is.

/** @import { Kit, Message, Port } from "./host.js" */
import { mount } from "./app.js";
import { installMastery } from "./practice/mastery.js";
import { installGlossary } from "./shared/glossary.js";
import { installKit } from "./shared/kit.js";
import { installOurs } from "./shared/ours.js";
import { installSound } from "./shared/sound.js";
import { installSpeech } from "./shared/speech.js";
import { installStorage } from "./shared/storage.js";
import { installUnstored } from "./shared/unstored.js";

const LOOK_MS = 500;
const PATIENCE_MS = 5000;

/** A host calls this once a page, and then `attend` for each line. On the site one module outlives many pages, so none
 * adds a listener to the window or the document as it loads.
 * @param {Kit} kit */
export function install(kit) {
  installKit(kit);
  installGlossary();
  installSpeech();
  installSound();
  installStorage();
  installMastery();
  installUnstored();
  installOurs();
}

/** One place's screen. If it hears nothing it asks for its frame again, ever less often. @param {HTMLElement} place @param {Port} line */
function open(place, line) {
  const screen = place.className.match(/\bck-screen-(\w+)/)?.[1];
  let deadline = 0;

  /** @param {number} patience */
  function wait(patience) {
    deadline = window.setTimeout(() => {
      wait(patience * 2);
      view.unanswered();
      view.greet();
    }, patience);
  }
  /** @type {Port} */
  const port = {
    send(message, buffers) {
      if (!deadline) wait(PATIENCE_MS);
      line.send({ ...message, screen }, buffers);
    },
    alarm: line.alarm,
  };
  const closer = new AbortController();
  const view = mount(place, port, closer.signal);
  view.greet();
  return {
    greet: view.greet,
    behind: view.behind,
    /** @param {Message} message */
    deliver(message) {
      if (message.screen !== screen) return;
      clearTimeout(deadline);
      deadline = 0;
      view.receive(message);
    },
    close() {
      clearTimeout(deadline);
      closer.abort();
    },
  };
}

/** @param {string} mark The class of the places that this line serves. @param {Port} line */
export function attend(mark, line) {
  const places = /** @type {HTMLCollectionOf<HTMLElement>} */ (document.getElementsByClassName(mark));
  /** @type {Map<HTMLElement, ReturnType<typeof open>>} */
  const screens = new Map();
  // A screen is opened once its place takes up room, so that steps on hidden tabs cost nothing.
  const sizes = new ResizeObserver((changes) => {
    catchUp();
    for (const { target } of changes) {
      if (!(target instanceof HTMLElement) || !target.clientWidth || target.querySelector(".ck")) continue;
      requestAnimationFrame(
        () => watched.has(target) && !screens.has(target) && screens.set(target, open(target, line)),
      );
    }
  });
  /** @type {Set<HTMLElement>} */
  const watched = new Set();

  /** @param {HTMLElement} place */
  function leave(place) {
    screens.get(place)?.close();
    screens.delete(place);
    sizes.unobserve(place);
    watched.delete(place);
  }
  function look() {
    for (const place of watched) if (!place.isConnected) leave(place);
    for (const place of places) {
      if (!watched.has(place)) sizes.observe(place);
      watched.add(place);
    }
  }
  /** After a break in the line a message may have been lost, and after a time away another tab may have played on. */
  function again() {
    for (const [place, screen] of screens) if (place.clientWidth && !document.hidden) screen.greet();
  }
  /** Our rules have changed, or a screen that missed that has come into view. It waits for the frame that told of it. */
  function catchUp() {
    queueMicrotask(() => {
      for (const [place, screen] of screens)
        if (place.clientWidth && !document.hidden && screen.behind()) screen.greet();
    });
  }
  const looking = setInterval(look, LOOK_MS);
  document.addEventListener("cardlib:place", look);
  document.addEventListener("cardlib:ours", catchUp);
  document.addEventListener("visibilitychange", again);
  look();

  return {
    /** @param {Message} message */
    deliver(message) {
      for (const screen of screens.values()) screen.deliver(message);
    },
    again,
    close() {
      clearInterval(looking);
      document.removeEventListener("cardlib:place", look);
      document.removeEventListener("cardlib:ours", catchUp);
      document.removeEventListener("visibilitychange", again);
      watched.forEach(leave);
    },
  };
}

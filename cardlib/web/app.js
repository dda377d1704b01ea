// One screen on the page: it draws each frame that the kernel sends, and sends back what the person did.

/** @import { ExploreFrame, PageFrame, PracticeFrame, TableFrame } from "./frames.js" */
/** @import { Assets, Extra, Load, Message, Port } from "./host.js" */
import { h, patch, plain } from "./shared/dom.js";
import { installGlossary, learnTerms } from "./shared/glossary.js";
import { drawHome } from "./home/home.js";
import { keepingFocus, listen } from "./shared/input.js";
import { installKit, word } from "./shared/kit.js";
import { recall } from "./practice/mastery.js";
import { withMotion } from "./table/felt/motion.js";
import { drawPractice, followPractice } from "./practice/practice.js";
import { raceKeeper } from "./table/felt/race.js";
import { ringMemory } from "./table/felt/ring.js";
import { sightTimer } from "./shared/sight.js";
import { announce, device, finish } from "./shared/storage.js";
import { drawTable } from "./table/table.js";

const BEAT_MS = 5000;

/** @type {Load} */
let load;
/** @typedef {typeof import("./page/blocks.js")} Blocks */
/** @type {Promise<Blocks> | undefined} */
let paging;
/** @typedef {typeof import("./explore/explore.js")} Explore */
/** @type {Promise<Explore> | undefined} */
let exploring;

/** @param {Assets} assets @param {Load} loader */
export function install(assets, loader) {
  load = loader;
  installKit(assets);
  installGlossary();
  announce();
}

/** @param {{name: string, text: string}} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {HTMLElement} place @param {Port} port */
export function mount(place, port) {
  const stage = h("div.ck-stage");
  const alarm = h("div.ck-alarm", { role: "alert" });
  const live = h("div.ck-unseen", { role: "status" });
  // JupyterLab would otherwise take the keys for its own shortcuts.
  const root = h("div.ck", { "data-lm-suppress-shortcuts": true }, alarm, stage, live);
  place.append(root);

  let token = "";
  let lang = document.documentElement.lang === "ja" ? "ja" : "en";
  let ticking = 0;
  let ticked = "";
  let sentAt = 0;
  let practising = false;
  /** @type {string[]} */
  let spoken = [];

  const emptyPlaces = ringMemory(root);
  const races = raceKeeper(root, (times) => act("race", times));

  const clock = sightTimer(root);

  /** @param {number | null} delay */
  function tickIn(delay) {
    if (delay === null) return clock.cancel();
    clock.set(
      () => {
        ticking = window.setTimeout(() => act("tick"), delay);
      },
      () => clearTimeout(ticking),
    );
  }

  /** @param {string} problem */
  const raise = (problem) => alarm.replaceChildren(h("p", {}, word(problem, lang)));

  /** @type {ReturnType<Blocks["surround"]> | undefined} */
  let surround;
  let beating = 0;
  let serial = 0;

  /** A class page shows that it is there, and asks for any frame that it has missed. */
  function beat() {
    if (!document.hidden) port.send({ key: "sync", value: serial });
  }

  /** @param {string} key @param {string | number | object} [value] @param {ArrayBuffer[]} [buffers] */
  function act(key, value, buffers) {
    root.ariaBusy = "true";
    sentAt = performance.now();
    port.send({ key, token, value, mastery: practising ? recall() : undefined }, buffers);
  }

  /** @param {Message} message */
  function receive(message) {
    alarm.replaceChildren();
    if (message.kind === "pong" || message.kind === "assets") return;
    root.ariaBusy = "false";
    lang = root.lang = message.lang;
    if (message.kind === "fault") return (port.alarm ?? raise)("fault");
    if (message.kind === "page") return void page(message);
    if (message.kind === "explore") return explore(message);
    if (message.kind === "practice") return practise(message);
    const opened = stage.querySelector(".ck-panel");
    const fresh = h(
      "div.ck-stage",
      {},
      message.kind === "home" ? drawHome(message) : drawTable(message, emptyPlaces(message.felt.ring)),
    );
    const drawnFrom = message.kind === "table" ? message.felt.drawnFrom : null;
    const draw = () => patch(stage, fresh);
    // A card that is to be slapped must be there to read in the very paint that starts the clock.
    keepingFocus(root, message.kind === "table" && message.race ? draw : () => withMotion(root, drawnFrom, draw));
    const panel = stage.querySelector(".ck-panel");
    if (message.kind === "table") {
      if (panel !== opened && !message.done && !message.bar) panel?.scrollIntoView({ block: "nearest" });
      follow(message);
    }
    token = root.dataset.token = message.token;
  }

  /** Cards do not slide from one question to the next. @param {PracticeFrame} frame */
  function practise(frame) {
    keepingFocus(root, () => patch(stage, h("div.ck-stage", {}, drawPractice(frame))));
    followPractice(frame, root, live, practising && frame.token !== token);
    practising = true;
    token = root.dataset.token = frame.token;
  }

  /** Its code and styles come with its first frame. @param {ExploreFrame & Extra} frame */
  async function explore(frame) {
    if (frame.extra && !exploring) {
      document.head.append(h("style", {}, frame.extra.css));
      exploring = /** @type {Promise<Explore>} */ (load(frame.extra.modules, "explore/explore.js"));
    }
    (await exploring)?.showExplore(frame, stage, live);
    root.toggleAttribute("data-ticking", frame.tick !== null);
    if (frame.token !== ticked) tickIn(frame.tick); // one tick a position, however many views of the widget there are
    ticked = frame.token;
    token = root.dataset.token = frame.token;
  }

  /** Parts round a table, or round nothing. Their code comes with the first frame. @param {PageFrame & Extra} frame */
  async function page(frame) {
    if (frame.extra && !paging) {
      document.head.append(h("style", {}, frame.extra.css));
      paging = /** @type {Promise<Blocks>} */ (load(frame.extra.modules, "page/blocks.js"));
    }
    const blocks = await paging;
    if (!blocks) return;
    serial = frame.serial ?? 0;
    surround ??= blocks.surround(root, stage, act);
    if (frame.live) beating ||= window.setInterval(beat, BEAT_MS);
    surround.show(frame);
    if (frame.inner?.kind !== "table") {
      tickIn(null);
      root.removeAttribute("data-ticking");
      races.follow("", null);
    }
    if (frame.inner) receive(frame.inner);
    else stage.replaceChildren();
    surround.fit();
  }

  /** Do what a frame asks for besides being drawn. @param {TableFrame} frame */
  function follow(frame) {
    root.toggleAttribute("data-ticking", frame.tick !== null || Boolean(frame.race));
    races.follow(frame.token, frame.race);
    if (frame.glossary) learnTerms(frame.lang, frame.glossary);
    if (frame.chosen) document.dispatchEvent(new CustomEvent("cardlib:chosen", { detail: frame.chosen }));
    // A bot thinks within its pause, so that a forced move takes as long as a hard one.
    const spent = frame.steady ? performance.now() - sentAt : 0;
    tickIn(frame.tick === null ? null : frame.tick - spent);
    root.dataset.hinted = frame.hinted ?? "";
    if (frame.done) finish(frame.done.game, frame.done.step);
    if (frame.download) download(frame.download);
    const sentences = [...frame.lines.map((line) => plain(line.text)), plain(frame.prompt)];
    const news = sentences.filter((sentence) => !spoken.includes(sentence));
    if (news.length) live.textContent = news.join(" ");
    spoken = sentences;
    if (frame.tone === "wrong" || frame.tone === "hint") {
      if (news.length) stage.querySelector(".ck-say")?.scrollIntoView({ block: "nearest" });
    }
  }

  listen(root, act);
  return {
    receive,
    /** Ask for the frame as it now is. Whatever was sent before may have been lost. */
    greet() {
      ticked = "";
      races.forget();
      port.send({ key: "hello", device: device(), language: navigator.language, mastery: recall() });
    },
    unanswered() {
      if (!port.alarm) raise("rerun");
    },
    close() {
      clock.close();
      races.close();
      surround?.close();
      clearInterval(beating);
      root.remove();
    },
  };
}

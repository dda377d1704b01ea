// A table frame: a lesson step, free play, a review or a seat in a class.

/** @import { Button, Felt, Heading, Panel, TableFrame } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
/** @import { Parts } from "./stage.js" */
import { stepper } from "../play/review.js";
import { button, field, notice, onward } from "../shared/controls.js";
import { h, plain, text, within } from "../shared/dom.js";
import { learnTerms } from "../shared/glossary.js";
import { keepingFocus } from "../shared/input.js";
import { word } from "../shared/kit.js";
import { download } from "../shared/progress.js";
import { ticker } from "../shared/sight.js";
import { soundTrack } from "../shared/sound.js";
import { finish } from "../shared/storage.js";
import { chart } from "./chart.js";
import { drawFelt } from "./felt/felt.js";
import { withMotion } from "./felt/motion.js";
import { raceKeeper } from "./felt/race.js";
import { ringMemory } from "./felt/ring.js";
import { finale } from "./finale.js";
import { contents, sheet } from "./panels.js";
import { overlay, stageKeeper } from "./stage.js";

const LATE_CALL_MS = 400;

/** @param {Heading} spec @param {string} lang */
const heading = (spec, lang) => [
  h("h2", text(spec.title)),
  h("p", text(spec.text)),
  spec.more && h("details", h("summary", word("more", lang)), h("p", text(spec.more))),
];

/**
 * A few buttons go in the bar. Many, or those that stand in for a hand, lie on the felt.
 * @param {Felt} felt
 * @param {boolean} lesson
 * @returns {[Button[], Button[]]} Those for the bar, and the others.
 */
function placed({ actions, handless, sheet: scores }, lesson) {
  if (scores || (lesson && actions.every(({ key }) => key === "next"))) return [actions, []];
  const naming = actions.at(-1)?.key === "cancel";
  const rest = actions.filter(({ key }) => (naming ? key === "cancel" : !/^(count|menu):/.test(key)));
  const main = handless || rest.length > 2 ? [] : rest;
  return [main, actions.filter((each) => !main.includes(each))];
}

/** A lesson's score sheet is long, and so is folded. @param {Panel} panel @param {string} lang */
function underTheWords(panel, lang) {
  const [whole, title] = panel.kind === "sheet" ? ["details", "summary"] : ["div", "b"];
  return h(`${whole}.ck-panel`, { "data-id": panel.kind }, h(title, text(panel.title)), contents(panel, lang));
}

/** @param {TableFrame} frame @param {number[]} gone The empty places of the ring. @returns {Parts} */
function partsOf(frame, gone) {
  const { felt, panel, bar, lang } = frame;
  const lesson = frame.heading !== undefined;
  const [main, lying] = placed(felt, lesson);
  const primary = frame.tools.filter((tool) => tool.primary).map(button);
  const beside = panel && (lesson || ["study", "findings"].includes(panel.kind));
  const closer = panel?.kind === "seating" ? undefined : `panel:${panel?.kind}`;
  return {
    kind: lesson ? "lesson" : bar ? "review" : "play",
    lang,
    core: frame,
    notice: frame.notice && notice(frame.notice),
    lead: frame.heading && heading(frame.heading, lang),
    room: felt.sheet ? h("div.ck-result", { tabindex: 0 }, sheet(felt.sheet)) : drawFelt(felt, gone, lying.map(button)),
    after: [bar && h("div.ck-tools", primary), felt.chart && chart(felt.chart), beside && underTheWords(panel, lang)],
    over: frame.finale
      ? finale(frame.finale, lang)
      : panel && !beside && overlay(panel.kind, panel.title, contents(panel, lang), lang, closer),
    fields: bar && field(bar.field),
    main: bar ? stepper(bar) : [main.map(button), primary, onward(frame.onward, "button.ck-button.ck-primary")],
  };
}

/** @param {Surface} surface @returns {Screen<TableFrame>} */
export function open(surface) {
  const { root, live } = surface;
  const present = stageKeeper(surface);
  const emptyPlaces = ringMemory(surface);
  const races = raceKeeper(surface);
  const tickIn = ticker(surface);
  const sound = soundTrack(root);
  /** @type {string[]} */
  let spoken = [];

  // A call that comes just after its chance has closed must not press the button that has taken its place.
  let [calling, closedAt] = [false, -Infinity];
  /** @param {MouseEvent} event */
  function dropLateCall(event) {
    if (!calling && event.timeStamp - closedAt < LATE_CALL_MS && within(event, ".ck-main")) event.stopPropagation();
  }
  root.addEventListener("click", dropLateCall, { capture: true, signal: surface.signal });

  /** Say what is new to a screen reader. @param {TableFrame} frame */
  function tell({ verdict, lines, prompt, finale: end }) {
    const ending = end ? [end.title, end.can, end.next] : [];
    const sentences = [verdict ?? [], ...lines.map((line) => line.text), prompt, ...ending].map(plain);
    const news = sentences.filter((sentence) => sentence && !spoken.includes(sentence));
    spoken = sentences;
    if (news.length) live.textContent = news.join(" ");
  }

  return {
    forget: races.forget,
    show(frame) {
      // A lesson's page may show another step in the same place.
      const change = () => present(partsOf(frame, emptyPlaces(frame.felt.ring)), plain(frame.heading?.title ?? []));
      // A card that is to be slapped must be there to read in the very paint that starts the clock.
      keepingFocus(root, frame.race ? change : () => withMotion(root, frame.felt.drawnFrom, change));

      const wasCalling = calling;
      calling = Boolean(frame.shared) && frame.felt.actions.some(({ key }) => key.startsWith("interject:"));
      if (wasCalling && !calling) closedAt = performance.now();
      root.toggleAttribute("data-ticking", frame.tick !== null || Boolean(frame.race));
      races.follow(frame);
      // A bot thinks within its pause, so that a forced move takes as long as a hard one.
      tickIn(frame.tick === null ? null : frame.tick - (frame.steady ? surface.sinceAct() : 0));
      root.dataset.hinted = frame.hinted ?? "";
      if (frame.glossary) learnTerms(frame.lang, frame.glossary);
      if (frame.done) finish(frame.done.game, frame.done.step);
      if (frame.download) download(frame.download);
      tell(frame);
      sound(frame, Boolean(frame.finale));
    },
  };
}

// A practice frame: a question with its choices and verdict, or the list of which rules are learnt.

/** @import { Line, PracticeFrame, Question, Report } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
/** @import { Parts } from "../table/stage.js" */
import { button, field, line, notice, onward, tools } from "../shared/controls.js";
import { h, patch, plain, text } from "../shared/dom.js";
import { learnTerms } from "../shared/glossary.js";
import { keepingFocus } from "../shared/input.js";
import { soundTrack } from "../shared/sound.js";
import { finish } from "../shared/storage.js";
import { drawFelt } from "../table/felt/felt.js";
import { overlay, stageKeeper } from "../table/stage.js";
import { keep, recall, watch } from "./mastery.js";

/** The place of the check among the steps of a dashboard. No step's id can be this. */
const CHECK = "_check";

/** The rule that was missed, already open. @param {Line} spec @param {string} lang */
function missedRule(spec, lang) {
  const drawn = h("div.ck-missed", line(spec, lang));
  drawn.querySelector("details")?.toggleAttribute("open");
  return drawn;
}

/** @param {Question} spec @param {PracticeFrame} frame @returns {Parts} */
function question(spec, { picker, report: standing, notice: news, lang }) {
  const { felt, missed, choices } = spec;
  const gone = felt.ring ? Array.from({ length: felt.ring.size - felt.ring.left }, (_, at) => at) : [];
  const said = spec.lines.map((each) => (each.rule?.id === missed?.rule?.id ? { ...each, rule: null } : each));
  const [main, lying] = choices[0]?.key === "check" ? [choices, []] : [[], choices];
  const story = spec.story.map((each) => h("span", text(each), " "));
  return {
    kind: "question",
    lang,
    core: { ...spec, lines: said },
    notice: news && notice(news),
    story: [spec.progress && h("p.ck-progress", text(spec.progress)), h("p.ck-story", story)],
    room: drawFelt(felt, gone, lying.map(button)),
    after: missed && missedRule(missed, lang),
    over: standing && overlay("report", standing.title, [tools(standing.buttons), report(standing)], lang, "report"),
    fields: picker && field(picker),
    main: [...main, ...(spec.next ? [spec.next] : [])].map(button),
  };
}

/** @param {Report} spec */
function report(spec) {
  const groups = spec.groups.map((group) =>
    h(
      "div.ck-standing",
      { "data-id": group.id, role: "group", "aria-label": plain(group.title) },
      h("b", text(group.title)),
      tools(group.rules),
    ),
  );
  return [groups, h("p.ck-help", text(spec.help))];
}

/** How a check ended. @param {Report} spec @param {PracticeFrame} frame */
const result = (spec, { notice: news }) =>
  h(
    "div.ck-panel.ck-report",
    { tabindex: -1 },
    news && notice(news),
    h("div", spec.tally && h("p", text(spec.tally)), h("p.ck-title", text(spec.title))),
    h("div.ck-over-body", { tabindex: 0 }, report(spec)),
    tools(spec.buttons, onward(spec.onward, "button.ck-button")),
  );

/**
 * Do what a frame asks for besides being drawn.
 * @param {PracticeFrame} frame
 * @param {Surface} surface
 * @param {boolean} fresh Whether the learner has just come to a new question or a verdict.
 */
function follow({ table, report: standing, keep: changes, done, lang }, { root, live }, fresh) {
  if (changes) keep(changes);
  if (done) finish(done, CHECK);
  if (table?.glossary) learnTerms(lang, table.glossary);
  const said = table && [table.verdict ?? [], ...table.lines.map((each) => each.text), table.missed?.text ?? []];
  const asked = table ? [...table.story, table.prompt] : [standing?.tally ?? [], standing?.title ?? []];
  const news = (said && table.tone !== "plain" ? said : asked).map(plain).join(" ");
  if (fresh || live.textContent !== news) live.textContent = news;
  if (!fresh) return;
  const target = root.querySelector(table?.next ? "[data-key=next]" : table ? ".ck-talk" : ".ck-report");
  const picking = document.activeElement instanceof HTMLSelectElement;
  if (target instanceof HTMLElement && !picking) target.focus({ preventScroll: true });
}

/** Cards do not slide from one question to the next. @param {Surface} surface @returns {Screen<PracticeFrame>} */
export function open(surface) {
  const present = stageKeeper(surface);
  const sound = soundTrack(surface.root);
  let [token, asked] = ["", ""];
  watch(() => surface.root.querySelector(".ck-report") && surface.act("recount"), surface.signal);
  return {
    extras: () => ({ mastery: recall() }),
    show(frame) {
      const { table, report: standing } = frame;
      if (!table?.verdict) asked = frame.token;
      keepingFocus(surface.root, () => {
        if (table) present(question(table, frame), asked);
        else patch(surface.stage, h("div.ck-stage", standing && result(standing, frame)));
      });
      if (table) sound(table);
      follow(frame, surface, token !== "" && frame.token !== token);
      token = frame.token;
    },
  };
}
